import { type Infer, schema } from '@keelson/core';
import { evidence } from '@keelson/loop/schemas';

const { text, filled, flag, integer, choice, list, object } = schema;

/** The kinds of job. The first two only read. */
export const modes = ['review-only', 'security-pass', 'implementation-worktree', 'backend-task', 'test-fix'] as const;
/** How bad a finding is, worst first. */
export const severities = ['critical', 'high', 'medium', 'low', 'info'] as const;

const finding = object(
  {
    severity: choice(severities),
    title: filled(),
    evidence: filled('What in the code shows it.'),
    confidence: choice(['low', 'medium', 'high']),
  },
  {
    file: filled('Relative to the project root.'),
    line: integer(undefined, 1),
    recommendation: text(),
    lane: text('The kind of problem, such as security.'),
    agents: list(text(), 'After a merge: who reported it.'),
    unverified: text('Why its place could not be found in the project.'),
  },
);

const findings = object(
  {
    agent: filled(),
    scope: text('What was looked at.'),
    findings: list(finding),
    notCovered: list(text(), 'What was not.'),
  },
  { version: integer(undefined, 1) },
);

const job = object(
  {
    version: integer(undefined, 1),
    id: text(),
    agent: text(),
    mode: choice(modes),
    task: text(),
    state: choice(['prepared', 'running', 'done', 'failed', 'cancelled']),
    created: text(),
    command: list(text()),
    seconds: integer('The time limit.'),
    worktree: text(),
    warnings: list(text()),
  },
  {
    oracle: text(),
    oracleFolder: text('Where the oracle runs, from the project root.'),
    setup: text('The command that readies the worktree before the worker starts.'),
    isSetUp: flag('Whether that command has passed in this worktree.'),
    personal: flag("Whether the worker gets records from the user's vault too."),
    against: text('For a blind review: the commit that the changes are compared with.'),
    cut: list(text(), "The files whose changes did not fit in a reviewer's prompt."),
    base: text('The commit that the worker started from, which holds the uncommitted changes too.'),
    branch: text(),
    pid: integer('Of the supervisor, for information only.'),
    mark: text('Marks the processes of the latest run.'),
    finished: text(),
    reason: text('Why it failed.'),
    damaged: flag('Its stored state cannot be read, so only `id`, `state`, `reason` and `worktree` are known.'),
    session: text("The host's conversation."),
    earlier: text('The last task and answer, when it is resumed.'),
    answer: text(),
    refusals: list(text()),
    patch: text("The patch file's path."),
    stat: text(),
    notInPatch: list(text(), 'What the worker left that a patch cannot carry. It is only in the worktree.'),
    nested: list(text(), 'The submodules and nested repositories whose files the patch has, without their commits.'),
    startTree: text('The files that the job began with.'),
    tree: text('What the patch leads to.'),
    leftTree: text('The worktree as the job left it.'),
    appliedTree: text(),
    guarded: flag("Whether the guard's hook was seen to run."),
    unscreened: flag('The guard has yet to judge its task, command and oracle, and does so when it starts.'),
    verdict: evidence,
  },
);

/** A kind of job. */
export type Mode = (typeof modes)[number];
/** A task for another agent, with all that has come of it. */
export type Job = Infer<typeof job>;
/** One problem that a reviewer found. */
export type Finding = Infer<typeof finding>;
/** What a reviewer found, and what it did not look at. */
export type Report = Infer<typeof findings>;

/** The JSON Schemas of a job and of a report. */
export const schemas = { job, findings };
