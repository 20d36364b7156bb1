import { join } from 'node:path';
import type { BridgeOptions, DelegateOptions, Job } from '@keelson/bridge';
import { modes, schemas } from '@keelson/bridge/schemas';
import { clip, KeelsonError, type OperationContext, type Schema, schema } from '@keelson/core';
import { quoteWord } from '@keelson/guard/quote';
import { advice } from '../advice.ts';
import { columns, define, lines, nothing, section } from '../define.ts';
import { evidenceLines } from './loop.ts';

const { text, filled, flag, integer, choice, list, object } = schema;
const id = filled("A job's id.");
const library = () => import('@keelson/bridge');
const jobOutput = {
  ...schemas.job,
  properties: {
    ...schemas.job.properties,
    warnings: { ...schemas.job.properties?.warnings, items: advice() },
    reason: advice(schemas.job.properties?.reason?.description),
  },
} as Schema<Job>;
const hasFailed = ({ state, verdict }: Job) => state === 'failed' || state === 'cancelled' || verdict?.green === false;

const MAX_LISTED = 20;
const abridged = (paths: string[]): string[] =>
  paths.length > MAX_LISTED ? [...paths.slice(0, MAX_LISTED), `and ${paths.length - MAX_LISTED} more`] : paths;

export function bridgeOf({ root, env, caller, progress, signal, installation }: OperationContext): BridgeOptions {
  return { root, env, caller, progress, signal, adapters: installation.adapters };
}

const beyondPatch = ({ nested = [], notInPatch = [], worktree }: Job) => [
  ...section('The patch has files of these repositories, but not their commits', nested),
  ...section(`Not in the patch, and only in ${worktree}`, abridged(notInPatch)),
];

function describe(job: Job, withAnswer = true): string {
  const next = {
    prepared: `Nothing has run. To start it: keelson bridge run --job ${job.id} --run`,
    running: `Follow it with: keelson bridge status ${job.id}`,
    done: job.patch && job.appliedTree !== job.tree && `To take the changes: keelson bridge apply ${job.id}`,
    failed: job.reason,
    cancelled: undefined,
  }[job.state];
  return lines(
    `${job.id}: ${job.state} (${job.damaged ? 'damaged' : `${job.agent}, ${job.mode}`})`,
    job.state === 'prepared' && section('Command', [job.command.map(quoteWord).join(' ')]),
    job.state === 'prepared' && section('Set-up', job.setup ? [job.setup] : []),
    withAnswer && section('Answer', job.answer ? [job.answer] : []),
    section('Refused', job.refusals ?? []),
    section(`Patch: ${job.patch}`, job.stat ? [job.stat] : []),
    beyondPatch(job),
    section('Changes that did not fit in the prompt', abridged(job.cut ?? [])),
    job.verdict && evidenceLines(job.verdict),
    section('Warnings', job.warnings),
    next && `\n${next}`,
  );
}

const bridgeDetect = define({
  name: 'bridge detect',
  description: 'List the agents that can take a job, and whether each is installed.',
  examples: ['bridge detect'],
  readOnly: true,
  toolset: 'bridge',
  input: nothing,
  output: object({ agents: list(object({ id: text(), command: text(), installed: flag() }, { path: text() })) }),
  run: async (_, context) => ({
    agents: (await library()).detectAgents(bridgeOf(context)).map((agent) => ({
      id: agent.id,
      command: agent.command,
      path: agent.path,
      installed: Boolean(agent.path),
    })),
  }),
  render: ({ agents }) =>
    lines(columns(agents.map((agent) => [agent.id, agent.path ?? `${agent.command} is not installed`]))) ||
    'No adapter here can run its host. Add an agent under bridge.agents.',
});

const runInput = object(
  {},
  {
    agent: filled('From `bridge detect`.'),
    mode: choice(modes, 'The first two only read. The default is review-only.'),
    task: filled(),
    oracle: filled("What to run on the result: an oracle's name or, on the command line, a command."),
    setup: text(
      'On the command line: a command that readies the worktree. The default is bridge.setup, and "" is none.',
    ),
    timeout: integer('Seconds. The default is 3,600.', 1, 86_400),
    personal: flag('Give the worker relevant records from your vault too.'),
    run: flag('Run it, and wait.'),
    background: flag('Run it, and return at once.'),
    job: filled('A prepared job to start.'),
    resume: filled('An ended job to continue with a new --task.'),
  },
);

function startOf(run = false, background = false): DelegateOptions['start'] {
  if (run && background)
    throw new KeelsonError({ message: '--run and --background cannot go together.', remedy: 'Choose one.' });
  if (background) return 'background';
  return run ? 'now' : 'later';
}

const bridgeRun = define({
  name: 'bridge run',
  description:
    'Give a task to another agent, in a worktree of its own. Without --run or --background it is only prepared.',
  examples: [
    'bridge run --agent codex --mode test-fix --task "Fix the date tests" --setup "npm ci" --oracle "npm test" --run',
    'bridge run --resume codex-1a2b3c4d --task "Now add a test" --background',
  ],
  toolset: 'bridge',
  hints: { destructive: true, openWorld: true },
  input: runInput,
  output: jobOutput,
  async run({ run, background, timeout, ...request }, context) {
    // This executable has every adapter, whether it is bundled or named in the config.
    const bin = join(context.installation.folder, 'bin.js');
    return (await library()).delegate({
      ...request,
      ...bridgeOf(context),
      seconds: timeout,
      start: startOf(run, background),
      supervisor: (job) => [process.execPath, bin, 'bridge', 'run', '--job', job, '--run'],
    });
  },
  failed: hasFailed,
  render: describe,
});

function rowOf({ id, state, damaged, verdict, mode, task }: Job): string[] {
  if (damaged) return [id, 'damaged', '', ''];
  return [id, `${state}${verdict?.green === false ? ', red' : ''}`, mode, clip(task, 60)];
}

const bridgeList = define({
  name: 'bridge list',
  description: 'List the jobs, newest first.',
  examples: ['bridge list'],
  readOnly: true,
  toolset: 'bridge',
  input: nothing,
  output: object({ jobs: list(jobOutput) }),
  async run(_, context) {
    const { listJobs } = await library();
    return { jobs: listJobs(context).map(({ answer, earlier, ...job }) => job) };
  },
  render: ({ jobs }) =>
    lines(
      columns(jobs.map(rowOf)),
      section(
        'Damaged',
        jobs.flatMap(({ id, damaged, reason }) => (damaged ? [`${id}: ${reason}`] : [])),
      ),
    ) || 'There are no jobs.',
});

const bridgeStatus = define({
  name: 'bridge status',
  description: "Show a job's state, and the end of its log.",
  examples: ['bridge status codex-1a2b3c4d'],
  readOnly: true,
  toolset: 'bridge',
  positionals: ['id'],
  input: object({ id }),
  output: { ...jobOutput, properties: { ...jobOutput.properties, log: text() } } as Schema<Job & { log: string }>,
  async run(input, context) {
    const { readJob, readJobLog } = await library();
    const { answer: _, ...job } = readJob(context, input.id);
    return { ...job, log: readJobLog(context, job.id).slice(-1500).trim() };
  },
  render: (job) => lines(describe(job, false), section('End of the log', job.log ? [job.log] : [])),
});

const bridgeResult = define({
  name: 'bridge result',
  description: "Show a job's answer, patch and verdict. It exits 1 unless the job is done and not red.",
  examples: ['bridge result codex-1a2b3c4d'],
  readOnly: true,
  toolset: 'bridge',
  positionals: ['id'],
  input: object({ id }),
  output: jobOutput,
  run: async (input, context) => (await library()).readJob(context, input.id),
  failed: (job) => job.state !== 'done' || hasFailed(job),
  render: describe,
});

const bridgeApply = define({
  name: 'bridge apply',
  description: "Apply a job's patch to your working tree, whole or not at all.",
  examples: ['bridge apply codex-1a2b3c4d'],
  positionals: ['id'],
  input: object({ id }, { force: flag('Apply it although the job failed or its oracle was red.') }),
  output: jobOutput,
  run: async (input, context) => (await library()).applyJob(context, input.id, input.force),
  render: (job) => lines(`Applied ${job.id}. Nothing was committed.`, job.stat, beyondPatch(job)),
});

const bridgeCancel = define({
  name: 'bridge cancel',
  description: 'Stop a job, and all that it started.',
  examples: ['bridge cancel codex-1a2b3c4d'],
  toolset: 'bridge',
  hints: { destructive: true, openWorld: false },
  positionals: ['id'],
  input: object({ id }),
  output: jobOutput,
  run: async (input, context) => (await library()).cancelJob(context, input.id),
  failed: ({ state }) => state === 'running',
  render: (job) => `${job.id} is ${job.state}.`,
});

const bridgeCleanup = define({
  name: 'bridge cleanup',
  description: 'Remove ended jobs with their worktrees and branches, unless they have unapplied work.',
  examples: ['bridge cleanup', 'bridge cleanup codex-1a2b3c4d --force'],
  positionals: ['ids'],
  input: object({}, { ids: list(id, 'The default is all.'), force: flag('Discard unapplied work.') }),
  output: object({ removed: list(text()), kept: list(object({ id: text(), reason: advice() })) }),
  run: async ({ ids, force }, context) => (await library()).cleanUpJobs(context, ids, force),
  failed: ({ kept }) => kept.length > 0,
  render: ({ removed, kept }) =>
    lines(
      removed.map((name) => `Removed ${name}.`),
      kept.map((job) => `Kept ${job.id}. ${job.reason}`),
    ) || 'There are no jobs.',
});

export const bridgeOperations = [
  bridgeDetect,
  bridgeRun,
  bridgeList,
  bridgeStatus,
  bridgeResult,
  bridgeApply,
  bridgeCancel,
  bridgeCleanup,
];
