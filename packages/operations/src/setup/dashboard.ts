import { basename, join, resolve } from 'node:path';
import { listJobs } from '@keelson/bridge';
import {
  clip,
  collecting,
  currentBranch,
  estimateTokens,
  KeelsonError,
  layout,
  loadConfig,
  localFile,
  mainRoot,
  type OperationContext,
  readText,
  schema,
  writeAtomically,
} from '@keelson/core';
import type { Snapshot } from '@keelson/dashboard';
import { readLoop } from '@keelson/loop';
import { listEntries, statesOf, titleOf } from '@keelson/memory';
import { conceptKey, linksIn } from '@keelson/search';
import { currentStep, openRuns } from '@keelson/workflows';
import { define } from '../define.ts';
import { memoryOf } from '../memory/shared.ts';

const { text, filled, flag, object } = schema;
const MAX_CONCEPTS = 80;
const MAX_BODY = 2000;

async function tokensOf(
  context: OperationContext,
): Promise<{ shared: Snapshot['tokens']; rulesOf(host: string): number }> {
  const [{ explainRules }, { readSkills, readSpecialists }, { bootContext }, { operations }] = await Promise.all([
    import('@keelson/rules'),
    import('@keelson/content'),
    import('@keelson/boot'),
    import('../table.ts'),
  ]);
  const {
    root,
    env,
    installation: { adapters },
  } = context;
  const { config } = loadConfig(root, env);
  const faults = { problems: [], warnings: [] };
  const listing = (items: { name: string; description: string }[]) =>
    estimateTokens(items.map(({ name, description }) => `${name}: ${description}`).join('\n'));
  const toolsets = ['default', ...config.mcp.toolsets];
  const tools = operations.filter(({ toolset }) => toolset && (toolsets.includes(toolset) || toolsets.includes('all')));
  const reports =
    collecting([], () => explainRules({ ...config, root, adapters, known: context.installation.knownHosts })) ?? [];
  return {
    shared: [
      { name: 'Boot context', tokens: (await bootContext(memoryOf(context), { budget: config.budgets.boot })).tokens },
      // A run of JSON's marks costs about one token.
      {
        name: 'MCP tools',
        tokens: estimateTokens(
          JSON.stringify(tools.map(({ name, description, input }) => ({ name, description, input }))).replace(
            /[^\w\s]+/g,
            ',',
          ),
        ),
      },
      { name: 'Skill descriptions', tokens: listing(readSkills(root, config.skills, faults)) },
      { name: 'Specialist descriptions', tokens: listing(readSpecialists(root, config.specialists, faults)) },
    ],
    rulesOf: (host) =>
      estimateTokens(
        [
          ...new Set(
            reports
              .find(({ id }) => id === host)
              ?.files.filter(({ when }) => when === 'always')
              .map(({ file }) => readText(join(root, file), file)),
          ),
        ].join('\n'),
      ),
  };
}

/** The project alone: a page like this gets passed around, so the vault stays out of it. */
export async function snapshotOf(context: OperationContext): Promise<Snapshot> {
  const { root, env, installation } = context;
  const [{ config }, memory, { readLog }, tokens] = [
    loadConfig(root, env),
    memoryOf(context),
    await import('@keelson/guard-project/hook'),
    await tokensOf(context),
  ];
  const entries = (await listEntries(memory, { groups: undefined })).filter(({ place }) => place !== 'archive');
  const states = statesOf(root, entries);
  const loop = readLoop(context);
  return {
    project: basename(mainRoot(root)),
    branch: currentBranch(root),
    at: context.now().toISOString(),
    profile: config.profile,
    level: config.guard.level,
    hosts: installation.adapters
      .filter(({ id }) => config.hosts.includes(id))
      .map(({ id, name, evidence, asks = false, partial = [], gaps }) => ({
        name,
        evidence,
        asks,
        partial,
        gaps,
        ruleTokens: tokens.rulesOf(id),
      })),
    tokens: tokens.shared,
    entries: entries.map((entry, index) => ({
      id: entry.id,
      title: titleOf(entry),
      type: entry.type,
      place: entry.place.split('/')[0] ?? '',
      stale: states[index] === 'stale',
      body: entry.body.length > MAX_BODY ? `${entry.body.slice(0, MAX_BODY)}…` : entry.body,
      file: entry.file,
      date: entry.created?.slice(0, 10),
      cites: entry.citations?.map(({ file, from, to }) => `${file}:${from}-${to}`),
      tags: entry.tags,
      links: entry.body.includes('[[') ? linksIn(entry.body).map(({ name }) => conceptKey(name)) : undefined,
      note: entry.task ?? entry.waiting,
    })),
    graph: await memory.read(({ graph }) => {
      const concepts = graph
        .concepts(MAX_CONCEPTS)
        .map(({ name, documents }) => ({ name, documents, key: conceptKey(name) }));
      const edges = graph.edges(
        concepts.map(({ name }) => name),
        MAX_CONCEPTS ** 2,
      );
      // Each concept keeps its strongest edges, so that none looks alone and the picture stays readable.
      return {
        concepts,
        edges: [
          ...new Set(
            concepts.flatMap(({ name }) => edges.filter(({ from, to }) => from === name || to === name).slice(0, 3)),
          ),
        ],
      };
    }),
    decisions: readLog(root, 'guard')
      .slice(-200)
      .reverse()
      .map(({ at, host, decision, rule, part }) => ({ at, host, decision, rule, part })),
    work: [
      ...(loop
        ? [
            {
              kind: 'loop',
              title: loop.goal,
              state: loop.state,
              detail: [loop.oracle, ...loop.concerns, loop.evidence?.output].filter(Boolean).join('\n'),
            },
          ]
        : []),
      ...listJobs(context).map((job) => ({
        kind: 'job',
        title: clip(job.task, 160),
        state: job.verdict?.green === false ? 'red' : job.state,
        detail: [`${job.id}, ${job.mode}`, job.reason, job.stat].filter(Boolean).join('\n'),
      })),
      ...openRuns(root).map((run) => ({
        kind: run.kind,
        title: run.topic,
        state: 'open',
        detail: [run.id, currentStep(run)?.guidance].filter(Boolean).join('\n'),
      })),
    ],
  };
}

export const dashboard = define({
  name: 'dashboard',
  description: 'Write one offline page that shows the hosts, memory, guard and work in progress.',
  examples: ['dashboard --open', 'dashboard --out keelson.html'],
  input: object(
    {},
    { out: filled(`The default is ${layout.local}/dashboard.html.`), open: flag('Show it in the browser.') },
  ),
  output: object({ path: text() }),
  async run({ out, open }, context) {
    const { renderPage, isPage } = await import('@keelson/dashboard');
    const path = out ? resolve(context.cwd, out) : localFile(context.root, 'dashboard.html');
    const before = readText(path, out, Number.POSITIVE_INFINITY);
    if (before && !isPage(before))
      throw new KeelsonError({
        file: out,
        message: 'This file is not a dashboard, so it was kept.',
        remedy: 'Choose another name.',
      });
    writeAtomically(path, renderPage(await snapshotOf(context)));
    const opener = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
    if (open)
      process
        .getBuiltinModule('node:child_process')
        .spawn(opener, [path], { detached: true, stdio: 'ignore' })
        .on('error', () => context.progress('No browser could be started.'))
        .unref();
    return { path };
  },
  render: ({ path }) => `Wrote ${path}`,
});
