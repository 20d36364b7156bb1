// What a timeline stores.
import { type Infer, schema } from '@keelson/core';

const { text, flag, number, integer, choice, list, object } = schema;

const formatVersion = integer('The format version of this file.', 1);
const path = text("Relative to the project's root, with forward slashes.");

const version = object(
  { kind: choice(['file', 'executable', 'link']), id: text("Git's id for a blob of these bytes.") },
  {
    size: integer(),
    permissions: integer(),
    filtered: flag("The bytes are those of git's blob after a checkout's conversions."),
    unkept: flag('The bytes are nowhere, and the id is only a sign of change.'),
  },
);

const entry = object(
  { path },
  {
    now: version,
    committed: version,
    stamp: text('The size and times that the file had when it was read.'),
    ignored: flag(),
    madeBy: text('The conversation that made the file. Nobody else has changed it.'),
  },
);

const repository = object(
  {
    folder: text('Empty for the root, and otherwise with a slash at its end.'),
    within: text("The root's own path in the repository, for a project below its top."),
    gitFolder: text(),
    index: text("The stamp of git's index when the next two were read from it."),
    submodules: list(path),
    unwatched: list(object({ path, committed: version }), 'Files whose changes git was told to overlook.'),
  },
  { head: text('Absent before the first commit.') },
);

const skipped = object({ path, reason: text() });

const state = object(
  {
    version: formatVersion,
    root: text(),
    repositories: list(repository),
    files: list(entry, 'Each file that differs from what is committed.'),
    passedOver: list(path, 'Files and folders that were not looked at.'),
    skipped: list(skipped, 'What is not kept, although no tool would make it again.'),
  },
  { gitFolder: text("The root's repository, when it last had one.") },
);

const change = object(
  { path },
  {
    from: version,
    to: version,
    unsaved: flag('Git did not hold what the file had been.'),
    movedIn: flag('It is an older file, from a place that no checkpoint covers.'),
    unsure: flag('The end of the call was not seen, so a person may have made this change.'),
  },
);

const step = object(
  {
    version: formatVersion,
    id: text(),
    at: text(),
    gitFolders: list(text(), 'The repositories that hold the versions which are not in the store.'),
    changes: list(change),
  },
  {
    host: text(),
    call: text('Absent for changes that were made between calls.'),
    head: object({ from: text(), to: text() }),
  },
);

const snapshot = object({
  version: formatVersion,
  id: text(),
  at: text(),
  before: text(),
  files: list(object({ path, now: version })),
});

const calls = object({
  version: formatVersion,
  open: list(
    object(
      { conversation: text(), host: text(), label: text(), at: number(), sureUntil: number() },
      { files: list(path), step: text('The step that holds its changes so far.') },
    ),
    'Calls that have begun, and have not been seen to end.',
  ),
});

const clean = object({
  version: formatVersion,
  files: list(object({ path, now: version }), 'Unchanged files that git may not give back exactly.'),
});

export type Version = Infer<typeof version>;
export type Entry = Infer<typeof entry>;
export type Repository = Infer<typeof repository>;
export type Skipped = Infer<typeof skipped>;
export type State = Infer<typeof state>;
export type Change = Infer<typeof change>;
export type Step = Infer<typeof step>;
export type StoredSnapshot = Infer<typeof snapshot>;
export type OpenCalls = Infer<typeof calls>;
export type OpenCall = OpenCalls['open'][number];
export type CleanFiles = Infer<typeof clean>;

export const schemas = {
  'checkpoint-state': state,
  'checkpoint-step': step,
  'checkpoint-snapshot': snapshot,
  'checkpoint-calls': calls,
  'checkpoint-clean': clean,
};
