import { type Infer, schema } from '@keelson/core';

const { text, filled, integer, table, object } = schema;

const preset = object(
  {
    version: integer('The format version of this file.', 1),
    source: filled('The git URL. A relative path starts at the project root.'),
    commit: filled('The commit that the files are from.'),
    hash: filled('The SHA-256 of `files`.'),
    files: table(
      text(),
      'The SHA-256 of each file, by its path in this folder. That of a text is taken with LF line endings.',
    ),
  },
  { ref: filled('The branch, tag or commit that `preset update` follows. The default is HEAD.') },
);

export type Lock = Infer<typeof preset>;

export const schemas = { preset };
