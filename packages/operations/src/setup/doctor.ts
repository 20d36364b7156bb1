import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  applyChanges,
  count,
  describeProblem,
  findExecutable,
  homeFolder,
  type Infer,
  KeelsonError,
  type LoadedConfig,
  layout,
  loadConfig,
  localFile,
  type OperationContext,
  type Problem,
  schema,
  statOf,
} from '@keelson/core';
import { openIndex, type SearchIndex } from '@keelson/search';
import { define, lines, section } from '../define.ts';
import { memoryOf } from '../memory/shared.ts';
import { liveProblems, liveResults, liveTable, tryHosts } from './live.ts';
import { isSetUp, leftAlone, plan } from './plan.ts';

const { text, flag, integer, choice, list, object } = schema;

const finding = object(
  { level: choice(['error', 'warning', 'fixed']), check: text(), message: text() },
  { file: text(), line: integer(), remedy: text() },
);
type Found = Omit<Infer<typeof finding>, 'check'>;
type Check = (context: OperationContext, loaded: LoadedConfig, fix: boolean) => Promise<Found[]>;

const as = (level: Found['level'], problems: readonly Problem[]) => problems.map((problem) => ({ level, ...problem }));

function isSound(path: string): boolean {
  let index: SearchIndex | undefined;
  try {
    index = openIndex(path);
    return index.isSound();
  } catch {
    return false;
  } finally {
    index?.close();
  }
}

const checks: Record<string, Check> = {
  async config(_, { config, problems, warnings, sensitive }) {
    const faults = (await import('@keelson/guard')).customRuleFaults(config.guard.rules);
    const untrusted = sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name);
    return [
      ...as('error', [
        ...problems,
        ...faults.map(({ id, fault }) => ({
          file: layout.config,
          message: `The custom rule ${id} cannot be applied: ${fault}.`,
          remedy: 'Correct its pattern.',
        })),
      ]),
      ...as('warning', [
        ...warnings,
        ...(untrusted.length > 0
          ? [
              {
                file: layout.config,
                message: `Ignored until trusted: ${untrusted.join(', ')}.`,
                remedy: 'Run `keelson trust`.',
              },
            ]
          : []),
      ]),
    ];
  },

  async files(context, { config, problems }, fix) {
    if (!isSetUp(context))
      return as('error', [{ message: 'Keelson is not set up in this project.', remedy: 'Run `keelson init`.' }]);
    if (problems.length > 0) return [];
    const planned = await plan(context, config);
    const blockers = [...planned.problems, ...planned.conflicts];
    const fixes = fix && blockers.length === 0;
    if (fixes) applyChanges(context.root, planned.changes);
    const drift = planned.changes.map(({ path, before, after }) => ({
      file: path,
      message:
        before === undefined
          ? 'This generated file is missing.'
          : after === undefined
            ? 'This generated file is no longer needed.'
            : 'This file is out of date.',
      remedy: fixes ? undefined : 'Run `keelson sync`.',
    }));
    return [
      ...as('error', blockers),
      ...as(fixes ? 'fixed' : 'error', planned.problems.length > 0 ? [] : drift),
      ...as('warning', [...planned.warnings, ...leftAlone(context, config.hosts)]),
    ];
  },

  async duplicates({ root, installation: { adapters } }, { config: { hosts, hostOptions } }) {
    const reports = (await import('@keelson/rules')).explainRules({ root, adapters, hosts, hostOptions });
    const remedy = 'Run `keelson init` to adopt hand-written text. `keelson rules explain` has the details.';
    return as(
      'warning',
      reports.flatMap(({ name, duplicates }) =>
        duplicates.map((twice) => ({
          message: `${name} gets ${count(twice.lines, 'line')} from both ${twice.files.join(' and ')}.`,
          remedy,
        })),
      ),
    );
  },

  async hooks({ root }, _, fix) {
    const { readLog, clearLog } = await import('@keelson/hooks/guarding');
    const errors = readLog(root, 'errors');
    const last = errors.at(-1);
    if (fix) clearLog(root, 'errors');
    const message = `Hooks hit ${count(errors.length, 'internal error')}. The last, from ${last?.host} at ${last?.at}: ${last?.message}`;
    return last
      ? as(fix ? 'fixed' : 'error', [
          { message, remedy: fix ? undefined : 'Once the cause is mended, clear this with `keelson doctor --fix`.' },
        ])
      : [];
  },

  async hosts({ root, env, installation }, { config }) {
    const { readSettings } = await import('@keelson/rules');
    const installed = installation.adapters.filter(
      ({ id, executable }) => config.hosts.includes(id) && findExecutable(executable, env),
    );
    const noNode =
      config.hosts.length > 0 && !findExecutable('node', env)
        ? [
            {
              message: 'The hooks start `node`, which is not on PATH.',
              remedy: 'Add it to the PATH that your hosts see.',
            },
          ]
        : [];
    return [
      ...as('error', noNode),
      ...as(
        'warning',
        installed.flatMap(
          ({ trustProblems }) => trustProblems?.({ root, env, home: homeFolder(env), read: readSettings }) ?? [],
        ),
      ),
    ];
  },

  async index({ root }, _, fix) {
    const file = `${layout.local}/index.db`;
    if (!statOf(join(root, file)) || isSound(join(root, file))) return [];
    if (fix) for (const ending of ['', '-wal', '-shm']) rmSync(localFile(root, `index.db${ending}`), { force: true });
    return as(fix ? 'fixed' : 'warning', [
      {
        file,
        message: 'The search index is damaged.',
        remedy: fix ? undefined : 'It is only a cache: `keelson doctor --fix` makes a new one.',
      },
    ]);
  },

  async memory(context) {
    const entries = await (await import('@keelson/memory')).listEntries(memoryOf(context), { groups: undefined });
    const files = new Map<string, string>();
    const twins = entries
      .filter(({ place }) => place === 'records')
      .flatMap(({ id, file }) => {
        const other = files.get(id);
        files.set(id, file);
        return other ? [{ file, message: `${other} has the id "${id}" too.`, remedy: 'Change one.' }] : [];
      });
    return as('error', [...entries.flatMap(({ problem }) => problem ?? []), ...twins]);
  },
};

export const doctor = define({
  name: 'doctor',
  description: 'Find what is broken or out of date, and say what each host cannot enforce.',
  examples: ['doctor', 'doctor --fix', 'doctor --live'],
  input: object(
    {},
    {
      fix: flag('Do the repairs that are safe.'),
      live: flag(
        "Run each installed host against a scripted model, in a scratch copy. The project's own hooks and MCP servers start there too.",
      ),
    },
  ),
  output: object(
    { ok: flag(), findings: list(finding), gaps: list(object({ host: text(), gap: text() })) },
    { live: liveResults },
  ),
  async run({ fix = false, live }, context) {
    const loaded = loadConfig(context.root, context.env);
    const found = new Map<string, Infer<typeof finding>>();
    for (const [check, run] of Object.entries(checks)) {
      const results = await run(context, loaded, fix).catch((error) =>
        error instanceof KeelsonError ? as('error', error.problems) : Promise.reject(error),
      );
      for (const result of results) found.set(describeProblem(result), { check, ...result });
    }
    const results = live && isSetUp(context) ? await tryHosts(context, loaded.config) : undefined;
    const findings = [
      ...found.values(),
      ...(results ? liveProblems(results) : []).map((problem) => ({ check: 'live', ...problem })),
    ];
    const adapters = context.installation.adapters.filter(({ id }) => loaded.config.hosts.includes(id));
    return {
      ok: findings.every(({ level }) => level !== 'error'),
      findings,
      live: results,
      gaps: adapters.flatMap(({ id, gaps }) => gaps.map((gap) => ({ host: id, gap }))),
    };
  },
  failed: ({ ok }) => !ok,
  render: ({ ok, findings, gaps, live }) =>
    lines(
      ok ? 'Nothing is broken.' : 'Something needs mending.',
      liveTable(live),
      ...Object.entries({ error: 'Errors', warning: 'Warnings', fixed: 'Fixed' }).map(([level, title]) =>
        section(title, findings.filter((item) => item.level === level).map(describeProblem)),
      ),
      section(
        'Not enforced',
        gaps.map(({ host, gap }) => `${host}: ${gap}`),
      ),
    ),
});
