import { type Infer, schema } from '@keelson/core';

const { text, flag, integer, choice, list, table, object } = schema;

/** The JSON Schema of `Evidence`. */
export const evidence = object(
  {
    command: text(),
    green: flag(),
    at: text(),
    output: text(),
    signature: text('The same for failures that are alike.'),
  },
  {
    folder: text('Where it ran, from the project root. The default is the root.'),
    exitCode: integer(),
    commit: text(),
    tree: text("Git's id for the files as they were, uncommitted ones too."),
    uncommitted: integer(),
  },
);

/** The JSON Schema of `LoopSummary`. */
export const loopSummary = object(
  {
    goal: text(),
    oracle: text(),
    state: choice(['running', 'done', 'not done', 'cancelled']),
    max: integer('How many times a red oracle may send the agent back.', 1),
    failures: integer(),
    started: text(),
    concerns: list(text(), 'How the tests or the oracle were weakened since the start.'),
  },
  {
    evidence,
    session: text('The conversation that it holds.'),
    folder: text('Where the oracle runs, from the project root. The default is the root.'),
    worktree: text('The root of another worktree, to which the conversation has taken the work.'),
    startedBy: choice(['person', 'agent'], 'An agent can cancel only its own. The default is a person.'),
    justification: text('What the agent said after it was told of the concerns.'),
  },
);

// The format requires it, and release 0.1 compares the files with it. The files of a loop's start are now kept whole.
const baseline = object({
  tests: table(object({ tests: integer(), assertions: integer(), skipped: integer() })),
  scripts: table(text(), 'A hash of each file or script that the oracle is made of.'),
});

const own = object({
  version: integer(undefined, 1),
  seconds: integer(),
  repeats: integer(),
  warned: flag(),
  baseline,
});
const loop = {
  ...own,
  properties: { ...own.properties, ...loopSummary.properties },
  required: [...(own.required ?? []), ...(loopSummary.required ?? [])],
};

const lastOracleRun = object(
  { green: flag('After a red run, the memory gate holds back what is learned on that branch.') },
  { version: integer('A file without one is of version 1.', 1), branch: text('Absent on a detached HEAD.') },
);

/** The JSON Schema of `DoneVerdict`. */
export const doneVerdict = object(
  {
    version: integer(undefined, 1),
    state: choice(
      ['done', 'sent back', 'not done', 'red before', 'unchecked'],
      '"red before" is a failure that the conversation did not cause. "unchecked" is a check that could not run.',
    ),
    at: text(),
    session: text(),
    message: text('What the agent or the person was told.'),
    evidence: list(evidence),
    concerns: list(text(), 'How tests or checks were weakened.'),
  },
  { justification: text('What the agent said after it was told of the concerns.') },
);

/** One run of an oracle: its verdict, its output, and the files that it was run on. */
export type Evidence = Infer<typeof evidence>;
/** What the standing definition of done made of a conversation's last try to stop. */
export type DoneVerdict = Infer<typeof doneVerdict>;
export type LastOracleRun = Infer<typeof lastOracleRun>;
/** A loop's goal, state and latest evidence. */
export type LoopSummary = Infer<typeof loopSummary>;
export type Loop = LoopSummary & Infer<typeof own>;

/** The JSON Schemas of the files that this package stores. */
export const schemas = { loop, 'last-oracle-run': lastOracleRun, 'done-verdict': doneVerdict };
