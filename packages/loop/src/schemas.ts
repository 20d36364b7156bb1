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
  { evidence, session: text('The conversation that it holds.') },
);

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

/** One run of an oracle: its verdict, its output, and the files that it was run on. */
export type Evidence = Infer<typeof evidence>;
export type Baseline = Infer<typeof baseline>;
export type LastOracleRun = Infer<typeof lastOracleRun>;
/** A loop's goal, state and latest evidence. */
export type LoopSummary = Infer<typeof loopSummary>;
export type Loop = LoopSummary & Infer<typeof own>;

/** The JSON Schemas of the files that this package stores. */
export const schemas = { loop, 'last-oracle-run': lastOracleRun };
