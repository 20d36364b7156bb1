import { schema } from '@keelson/core';

const { text, filled, integer, list, object } = schema;

export const citation = object(
  {
    file: filled('Relative to the project root.'),
    from: integer(undefined, 1),
    to: integer(undefined, 1),
    code: text('The lines as they were when cited.'),
  },
  {
    symbol: filled('The function or class that the lines are, if it was cited by name.'),
    fingerprint: filled('Hashes of the lines as tokens, by which they are known after a formatter has run.'),
    copies: integer('How many times the project held these lines then, if more than once.', 2),
    around: list(text(), 'Hashes of what comes before and after, which tell this copy from the others.'),
  },
);
