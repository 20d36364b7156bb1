// Reads a POSIX line that has nothing for a shell to expand, which takes no parser. Any other line is refused.

export interface PlainCommand {
  words: string[];
  /** What parts it from the command before it: `&&`, `||`, `;` or `|`. The first has none. */
  after?: string;
}

const MAX_LENGTH = 1000;
const NOT_PLAIN_TEXT = /[^ -~]/;
const QUOTED = /'([^']*)'|"([^"]*)"/g;

/** What a word is made of. Between double quotes, a backslash means itself unless a special character follows. */
const PIECE = /[\w@%+=:,./-]|'[^']*'|"(?:[^"$`\\]|\\[^"$`\\])*"/.source;
const QUIETS_ERRORS = /2>(?:&1|\/dev\/null)/.source;
const SEPARATOR = /&&|\|\|?|;/.source;
const ENDS_WORD = `(?= |${SEPARATOR}|$)`;
const TOKEN = new RegExp(` *(?:${QUIETS_ERRORS}${ENDS_WORD}|(${SEPARATOR})|((?:${PIECE})+)${ENDS_WORD})`, 'gy');

export function plainCommands(line: string): PlainCommand[] | undefined {
  if (line.length > MAX_LENGTH || NOT_PLAIN_TEXT.test(line)) return undefined;
  const commands: PlainCommand[] = [{ words: [] }];
  let read = 0;
  for (const [token, separator, word] of line.matchAll(TOKEN)) {
    read += token.length;
    if (separator) commands.push({ words: [], after: separator });
    if (word) commands.at(-1)?.words.push(word.replace(QUOTED, '$1$2'));
  }
  return read === line.trimEnd().length && commands.every(({ words }) => words.length > 0) ? commands : undefined;
}
