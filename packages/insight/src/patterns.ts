/** One pattern that matches whatever any of the parts does. The parts' own flags are not used. */
export const anyOf = (parts: readonly RegExp[], flags = ''): RegExp =>
  new RegExp(parts.map(({ source }) => `(?:${source})`).join('|'), flags);

/** One pattern that matches the parts one after another. The parts' own flags are not used. */
export const inOrder = (parts: readonly RegExp[], flags = ''): RegExp =>
  new RegExp(parts.map(({ source }) => `(?:${source})`).join(''), flags);
