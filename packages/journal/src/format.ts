// One line of a conversation's journal.
import { type Infer, schema } from '@keelson/core';

const { text, integer, choice, list, object } = schema;

/** What stands in the place of a secret. */
export const MASK = '[secret]';

const entry = object(
  {
    version: integer('The format version of this line.', 1),
    at: text(),
    kind: choice(['prompt', 'change', 'command', 'answer']),
  },
  {
    branch: text('Absent where no branch was checked out.'),
    text: text('The prompt, the command or the answer, masked and cut short.'),
    keep: list(text(), 'For a prompt: what the person said to keep.'),
    files: list(text(), 'The project files that the edit or the command changed.'),
    error: text('For a command that failed: the line of its output that says why.'),
  },
);

/** One thing that happened in a conversation. */
export type JournalEntry = Infer<typeof entry>;

/** The JSON Schema of a line of the journal. */
export const schemas = { journal: entry };
