import { count, currentBranch, loadConfig, schema } from '@keelson/core';
import { columns, define, lines } from '../define.ts';
import { memoryOf } from '../memory/shared.ts';
import { snapshotOf } from './dashboard.ts';
import { projectOf } from './project.ts';

const { text, flag, integer, choice, list, object } = schema;

export const status = define({
  name: 'status',
  description: 'Show the hosts, rules, guard and memory of this project.',
  examples: ['status'],
  readOnly: true,
  toolset: 'default',
  input: object({}, { markdown: flag("The dashboard's summary, as Markdown.") }),
  output: object(
    {
      root: text(),
      setUp: flag(),
      profile: text(),
      hosts: list(object({ id: text(), installed: flag(), gaps: list(text()) })),
      rules: object({ count: integer(), state: choice(['in sync', 'out of date', 'edited by hand', 'invalid']) }),
      guard: object({ level: text(), untrusted: list(text()) }),
      memory: object({ records: integer(), inbox: integer(), taskNotes: integer() }),
    },
    { branch: text(), markdown: text() },
  ),
  async run({ markdown }, context) {
    const { root, env, installation } = context;
    const { config, sensitive } = loadConfig(root, env);
    const { isSetUp, plan } = await import('@keelson/install');
    const planned = await plan(projectOf(context));
    const task = (await import('@keelson/memory')).currentTask(root);
    const memory = await memoryOf(context).read((index) => {
      const [records = 0, inbox = 0, taskNotes = 0] = ['records', 'inbox', task?.place ?? ''].map((group) =>
        index.count({ groups: [group] }),
      );
      return { records, inbox, taskNotes };
    });
    const isInvalid = planned.problems.length > 0;
    return {
      root,
      markdown: markdown ? (await import('@keelson/dashboard')).renderMarkdown(await snapshotOf(context)) : undefined,
      setUp: isSetUp(context),
      branch: currentBranch(root),
      profile: config.profile,
      hosts: config.hosts.map((id) => {
        const adapter = installation.adapters.find((candidate) => candidate.id === id);
        return { id, installed: adapter !== undefined, gaps: adapter?.gaps ?? [] };
      }),
      rules: {
        count: planned.rules.length,
        state: isInvalid
          ? 'invalid'
          : planned.conflicts.length > 0
            ? 'edited by hand'
            : planned.drift.length > 0
              ? 'out of date'
              : 'in sync',
      } as const,
      guard: {
        level: config.guard.level,
        untrusted: sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name),
      },
      memory,
    };
  },
  render: ({ root, setUp, branch, profile, hosts, rules, guard, memory, markdown }) =>
    markdown ??
    lines(
      columns([
        ['Project', `${root}${branch ? ` (${branch})` : ''}`],
        [
          'Hosts',
          setUp
            ? hosts.map(({ id, installed }) => (installed ? id : `${id} (no adapter here)`)).join(', ')
            : 'none: run `keelson init`',
        ],
        [
          'Rules',
          `${rules.count}${setUp ? `, ${rules.state}${rules.state === 'in sync' ? '' : ': run `keelson sync`'}` : ''}`,
        ],
        [
          'Guard',
          `${guard.level}, profile ${profile}${guard.untrusted.length > 0 ? `; ignored until \`keelson trust\`: ${guard.untrusted.join(', ')}` : ''}`,
        ],
        [
          'Memory',
          `${count(memory.records, 'record')}, ${count(memory.taskNotes, 'task note')}, ${memory.inbox} in the inbox`,
        ],
      ]),
    ),
});
