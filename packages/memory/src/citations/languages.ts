// How each kind of file is read.

import { codeOf, implied, type Piece, type Rewrite } from './pieces.ts';
import * as go from './rules/go.ts';
import * as javascript from './rules/javascript.ts';
import { type LineReader, makeLines, markupLines, proseLines, shellLines, unknownLines } from './rules/lines.ts';
import { withoutTrailingCommas } from './rules/operators.ts';
import * as python from './rules/python.ts';
import * as rust from './rules/rust.ts';
import { yamlLines } from './rules/yaml.ts';
import type { Syntax } from './scan.ts';

export interface Language {
  /** Its extensions, and whole file names in lower case. */
  names: string;
  syntax?: Syntax;
  /** Reads a language that has no `syntax`. */
  lines?: LineReader;
  /** Turns indentation into pieces, where it makes the blocks. */
  layOut?(items: Piece[], source: string): Piece[];
  rewrite?: Rewrite;
  /** Whether `'a'` is `"a"`. */
  anyQuotes?: boolean;
  /** Whether `1.0` is `1`. */
  oneNumberType?: boolean;
  /** What ends a declaration, in a language whose symbols can be cited. */
  declarations?: 'semicolons' | 'lines' | 'indentation';
  /** Whether even a method starts with a keyword. */
  declaresByKeyword?: boolean;
  /** What may be open where cited lines start. */
  openings?: string[];
}

// A string or comment that is never closed runs as far as it can, so that no text is searched twice.
const quoted = (quote: string) => String.raw`${quote}[^${quote}\\\n]*(?:\\[^][^${quote}\\\n]*)*${quote}?`;
const long = (quote: string) => String.raw`${quote}(?:[^\\]|\\[^]?)*?(?:${quote}|$)`;
const STRINGS = [quoted('"'), quoted("'")];
const LONG_STRINGS = [long('"""'), long("'''"), ...STRINGS];
const CHARACTER = String.raw`'(?:[^'\\\n]{1,2}|\\.[^'\n]{0,8})'`;
const BLOCK_COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;
const SLASH_COMMENTS = `//.*|${BLOCK_COMMENT}`;
const NUMBER = String.raw`0[xXbBoO]\w+|(?:\d[\d_]*(?:\.(?![.A-Za-z_])[\d_]*)?|(?<![\w.)\]])\.\d[\d_]*)(?:[eE][-+]?\d+)?\w*`;
const WORD = String.raw`[\w$\u0080-\uffff]+`;
const MARKS = String.raw`\.\.[.=]?|\?\.(?!\d)|[=!]==?|[-=]>|::|:=|\+\+|--|(?:<<|>>>?|\*\*|&&|\|\||\?\?|[-+*/%&|^<>])=?`;

function syntaxOf({
  comments = SLASH_COMMENTS,
  strings = STRINGS,
  word = WORD,
  marks = MARKS,
  number = NUMBER,
  nests = false,
}): Syntax {
  const sources = { comment: comments, string: strings.join('|'), number, word, mark: marks };
  return {
    patterns: Object.entries(sources).map(([kind, source]) => [kind as Piece['kind'], new RegExp(source, 'y')]),
    nests,
  };
}

const plainLists: Rewrite = (items) => withoutTrailingCommas(items);

/** A line break counts, unless the line before or after it is plainly unfinished. */
const endedByLines: Rewrite = (given, parent) => {
  const items = withoutTrailingCommas(given);
  if (parent && parent.text !== '{') return items;
  return items.flatMap((piece, index) => {
    const next = items[index + 1];
    const goesOn =
      piece.kind === 'mark' || ['.', '?.', '&&', '||', '?', ':'].includes(codeOf(next)) || next?.text === '{';
    return next?.startsLine && !goesOn ? [piece, implied('end', ';', piece)] : piece;
  });
};

/** A directive of the preprocessor ends with its line, and `#define F(x)` is not `#define F (x)`. */
const withDirectives: Rewrite = (items) => {
  let isInDirective = false;
  return withoutTrailingCommas(items).flatMap((piece, index, all) => {
    const next = all[index + 1];
    isInDirective ||= codeOf(piece) === '#';
    if (!isInDirective) return piece;
    if (codeOf(all[index - 1]) === 'define' && next?.at === piece.end) return [piece, implied('mark', '#', piece)];
    isInDirective = next?.startsLine === false;
    return isInDirective ? piece : [piece, implied('end', ';', piece)];
  });
};

/** Prettier lowers the case of colours and ends each block with a semicolon. `a :hover` is not `a:hover`. */
const styles: Rewrite = (given, parent) => {
  const items = parent && codeOf(given.at(-1)) === ';' ? given.slice(0, -1) : given;
  return items.flatMap((piece, index) => {
    const [before, next] = [items[index - 1], items[index + 1]];
    if (/^#[\da-f]{3,8}$/i.test(codeOf(piece))) return { ...piece, text: piece.text.toLowerCase() };
    const isPseudoClass = piece.text.startsWith(':') && next?.at === piece.end;
    const isAttached = piece.text === '[' || isPseudoClass || (/^[.#]/.test(codeOf(piece)) && before?.kind === 'group');
    const followsName = before && before.kind !== 'mark' && before.text !== '{' && before.end < piece.at;
    return isAttached && followsName ? [implied('mark', ' ', before), piece] : piece;
  });
};

const script = (names: string, jsx: boolean): Language => ({
  names,
  syntax: { ...syntaxOf({ word: `#?${WORD}` }), script: true, jsx },
  rewrite: javascript.rewrite,
  declarations: 'lines',
  anyQuotes: true,
  oneNumberType: true,
  openings: ['/*', '`', ...(jsx ? ['<a><a><a><a>', '<a><a><a><a'] : [])],
});

const LANGUAGES: Language[] = [
  script('js jsx mjs cjs tsx', true),
  script('ts mts cts', false),
  {
    names: 'py pyi pyw bzl',
    syntax: syntaxOf({
      comments: '#.*',
      strings: [`[rRbBuUfFtT]{0,2}(?:${LONG_STRINGS.join('|')})`],
      marks: String.raw`\.\.\.|[=!:]=|->|(?:<<|>>|\*\*|//|[-+*/%&|^<>@])=?`,
    }),
    layOut: python.layOut,
    rewrite: python.rewrite,
    declarations: 'indentation',
    anyQuotes: true,
    openings: ['"""', "'''", 'a = """', "a = '''"],
  },
  {
    names: 'go',
    syntax: syntaxOf({ strings: [...STRINGS, '`[^`]*`?'], marks: String.raw`<-|&\^=?|${MARKS}` }),
    rewrite: go.rewrite,
    declarations: 'lines',
    openings: ['/*', '`'],
  },
  {
    names: 'rs',
    syntax: syntaxOf({
      strings: [String.raw`[bc]?r(#*)"[^]*?(?:"\1|$)`, `[bc]?${long('"')}`, `b?${CHARACTER}`],
      // `a.0` is a field, and `a?.b` has two operators.
      number: String.raw`(?!\.)(?:${NUMBER})`,
      marks: String.raw`(?!\?)(?:${MARKS})`,
      nests: true,
    }),
    rewrite: rust.rewrite,
    declaresByKeyword: true,
    declarations: 'semicolons',
    openings: ['/*', '"', 'r#"'],
  },
  {
    names: 'c h cc cpp cxx hh hpp hxx m mm cs',
    syntax: syntaxOf({
      strings: [String.raw`R"(\w*)\([^]*?(?:\)\1"|$)`, '@"(?:[^"]|"")*"?', long('"""'), quoted('"'), CHARACTER],
    }),
    rewrite: withDirectives,
    declarations: 'semicolons',
    openings: ['/*'],
  },
  {
    names: 'java dart proto',
    syntax: syntaxOf({ strings: LONG_STRINGS }),
    rewrite: plainLists,
    declarations: 'semicolons',
    openings: ['/*', '"""'],
  },
  {
    names: 'php',
    syntax: syntaxOf({ comments: `<\\?php|#(?!\\[).*|${SLASH_COMMENTS}`, strings: [long('"'), long("'")] }),
    rewrite: plainLists,
    declarations: 'semicolons',
    openings: ['/*'],
  },
  {
    names: 'kt kts swift groovy gradle',
    syntax: syntaxOf({ strings: LONG_STRINGS }),
    rewrite: endedByLines,
    declarations: 'lines',
    openings: ['/*', '"""'],
  },
  { names: 'rb toml tf', syntax: syntaxOf({ comments: '#.*', strings: LONG_STRINGS }), rewrite: endedByLines },
  { names: 'sql', syntax: syntaxOf({ comments: `--.*|${BLOCK_COMMENT}`, strings: [quoted('"'), "'[^']*'?"] }) },
  { names: 'json jsonc json5', syntax: syntaxOf({}), rewrite: plainLists, anyQuotes: true },
  {
    names: 'css scss less',
    syntax: syntaxOf({
      comments: `(?<![:(\\w])//.*|${BLOCK_COMMENT}`,
      number: String.raw`-?(?:\d+\.?\d*|\.\d+)[\w%]*`,
      word: String.raw`[-\w.#@$&%\u0080-\uffff]+`,
      marks: '::',
    }),
    rewrite: styles,
    anyQuotes: true,
    oneNumberType: true,
    openings: ['/*'],
  },
  { names: 'yaml yml', lines: yamlLines, openings: ['a: |'] },
  { names: 'sh bash zsh dockerfile', lines: shellLines, openings: ['a <<A'] },
  { names: 'mk makefile gnumakefile', lines: makeLines },
  { names: 'html htm xml svg vue svelte', lines: markupLines },
  { names: 'md mdx mdc markdown', lines: proseLines, openings: ['```'] },
];

const UNKNOWN: Language = { names: '', lines: unknownLines };

export function languageOf(file: string): Language {
  const name = file.toLowerCase().split(/[./]/).at(-1) ?? '';
  return LANGUAGES.find(({ names }) => names.split(' ').includes(name)) ?? UNKNOWN;
}

/** Code that has moved is read by the rules that it was cited under, unless it went between JavaScript's dialects. */
export function languageAfterMove(from: string, to: string): Language {
  const [before, after] = [languageOf(from), languageOf(to)];
  return before.syntax?.script && after.syntax?.script ? after : before;
}
