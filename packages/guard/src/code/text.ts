// Takes the strings and comments out of code, so that text in them is never taken for a call.
import { byName } from '../effects.ts';
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';

export type Language = 'python' | 'javascript' | 'ruby' | 'perl' | 'php' | 'elixir';

export interface Literal {
  text: string;
  quote: string;
  /** Whether expressions in it are filled in. */
  isTemplate: boolean;
}

export interface Text {
  language: Language;
  source: string;
  /** Each string is `§` and its index, and each way to name a member is a dot. */
  bare: string;
  strings: Literal[];
  /** How much longer the source is than `bare`, up to each place where that changes. */
  shifts: { at: number; by: number }[];
}

const MAX_SHOWN = 160;

const languages = byName<Language>({
  'node nodejs tsx ts-node vite-node esno jiti zx deno bun': 'javascript',
  'ruby irb': 'ruby',
  perl: 'perl',
  php: 'php',
  'elixir iex': 'elixir',
});

/** R, Julia and Lua write their calls much as Python does. */
export const languageOf = (program: string): Language => languages.get(program) ?? 'python';

// A string that is never closed runs to the end, so that no text is searched twice.
const QUOTED = { double: /"(?:[^"\\\n]|\\[\s\S])*"?/, single: /'(?:[^'\\\n]|\\[\s\S])*'?/ };
const LONG = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/;
const BACKTICKS = /`(?:[^`\\]|\\[\s\S])*`?/;
/** Its expressions may hold other templates, one level deep. */
const TEMPLATE = /`(?:\$\{(?:[^{}`]|`(?:[^`\\]|\\.){0,500}`){0,200}\}|[^`\\]|\\[\s\S])*`?/;
const HASH_COMMENT = /(?<=^|\s)#.*/;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const PATTERN = /(?<=(?:^|[(,=:[!&|?~;]|\bif|\breturn)\s{0,24})\/(?:\[[^\]\n]{1,40}\]|[^/[\\\n]|\\.){1,200}\//;

const hidden = onFirstUse(() => {
  const scripting = anyOf({ LONG, ...QUOTED, BACKTICKS, HASH_COMMENT, PATTERN });
  return {
    python: compile(
      'g',
      anyOf({ string: String.raw`(?:\b[rbfuRBFU]{1,2})?(?:${anyOf({ LONG, ...QUOTED })})`, comment: /#.*/ }),
    ),
    javascript: compile('g', anyOf({ ...QUOTED, TEMPLATE, SLASH_COMMENT, PATTERN, shebang: /^#!.*/ })),
    php: compile('g', anyOf({ ...QUOTED, BACKTICKS, SLASH_COMMENT, HASH_COMMENT })),
    ruby: compile('g', anyOf({ command: /%x[({][^(){}\n]*[)}]/, scripting })),
    perl: compile('g', scripting),
    elixir: compile('g', scripting),
  };
});

function standInFor(given: string, { language, strings }: Text): string {
  const written = given.startsWith('%x') ? `\`${given.slice(3, -1)}\`` : given;
  const [opening, prefix = '', quote] = /^(\w*)("""|'''|["'`])/.exec(written) ?? [];
  if (!opening || !quote) return /^\/[^/*]/.test(written) ? 'RegExp' : '';
  const inner = written.slice(opening.length, written.endsWith(quote) ? -quote.length : undefined);
  const text = inner.replace(/\\([\\'"n])/g, (whole, letter: string) => {
    if (/r/i.test(prefix)) return whole;
    return letter === 'n' ? '\n' : letter;
  });
  const fillsIn = language === 'javascript' ? quote === '`' : !quote.startsWith("'");
  strings.push({ text, quote, isTemplate: language === 'python' ? /f/i.test(prefix) : fillsIn });
  return `§${strings.length - 1}`;
}

/** It keeps the length. PHP and Perl join strings with a dot, and Elixir with `<>`. */
function withDots(bare: string, language: Language): string {
  const joined = language === 'php' || language === 'perl' ? bare.replaceAll('.', '+') : bare.replaceAll('<>', ' +');
  return language === 'python' ? bare : joined.replace(/->|::|[?&]\./g, ' .');
}

/** For an expression that stood inside a string. */
export const bareOf = (expression: string, text: Text): string =>
  withDots(
    expression.replace(hidden()[text.language], (written) => standInFor(written, text)),
    text.language,
  );

export function readText(source: string, language: Language): Text {
  const text: Text = { language, source, bare: '', strings: [], shifts: [] };
  let by = 0;
  const bare = source.replace(hidden()[language], (written: string, offset: number) => {
    const standIn = standInFor(written, text);
    by += written.length - standIn.length;
    text.shifts.push({ at: offset + written.length - by, by });
    return standIn;
  });
  text.bare = withDots(bare, language);
  return text;
}

/** The line of the source that a place in `bare` comes from. */
export function lineAt(place: number, { source, shifts }: Text): string {
  const offset = place + (shifts.findLast(({ at }) => at <= place)?.by ?? 0);
  const before = source
    .slice(Math.max(offset - MAX_SHOWN / 2, 0), offset)
    .split('\n')
    .at(-1);
  return `${before}${source.slice(offset, offset + MAX_SHOWN).split('\n')[0]}`.trim();
}

export const stringsIn = (expression: string, { strings }: Text): string[] =>
  [...expression.matchAll(/§(\d+)/g)].map(([, index]) => strings[Number(index)]?.text ?? '');
