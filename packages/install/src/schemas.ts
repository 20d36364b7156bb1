import { type Infer, schema } from '@keelson/core';

const { text, flag, integer, choice, list, object } = schema;

const pending = object(
  {
    version: integer(),
    job: choice(['init', 'sync', 'uninstall']),
    pid: integer('The process that is writing.'),
    changes: list(
      object(
        { path: text() },
        {
          before: text('Absent for a new file.'),
          after: text('Absent for a deletion.'),
          encoding: choice(['base64'], 'Of both sides, where one is not text.'),
          executable: flag('Whether the file gets the run bit or loses it.'),
        },
      ),
      'In the order of writing.',
    ),
  },
  { signature: text('Ties it to one user and one folder.') },
);

export type Pending = Infer<typeof pending>;

const guarded = object(
  { files: list(text(), "Files and folders that can switch a host's hooks off.") },
  { version: integer('The format version of this file. Without one it is 1.', 1) },
);

const ignored = object({
  version: integer('The format version of this file.', 1),
  files: list(text(), 'The ignore lists that the guard enforces.'),
});

export const schemas = { 'pending-changes': pending, guarded, ignored };
