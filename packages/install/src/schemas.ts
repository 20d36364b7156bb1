import { type Infer, schema } from '@keelson/core';

const { text, integer, choice, list, object } = schema;

const pending = object(
  {
    version: integer(),
    job: choice(['init', 'sync', 'uninstall']),
    pid: integer('The process that is writing.'),
    changes: list(
      object({ path: text() }, { before: text('Absent for a new file.'), after: text('Absent for a deletion.') }),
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

export const schemas = { 'pending-changes': pending, guarded };
