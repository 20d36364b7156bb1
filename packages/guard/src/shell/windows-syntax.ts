// Splits PowerShell and cmd into statements, pipeline stages and words. It knows their quoting and nesting, no more.
import { Unreadable } from '../effects.ts';

export type Piece = { text: string; quote?: '"' | "'" } | { body: Statement[]; isBlock: boolean; isTable?: boolean };
export type Token = Piece[];
export type Stage = Token[];
export type Statement = Stage[];

interface Grammar {
  /** Space, comments and continued lines. */
  skip: RegExp;
  /** The end of a statement. */
  end: RegExp;
  /** An opening bracket. */
  open: RegExp;
  /** Whether the bracket holds commands, and not a value. */
  isBlock(bracket: string): boolean;
  /** Each pattern's group is the text, and `read` undoes the escapes in it. */
  strings: { pattern: RegExp; quote: '"' | "'"; read?(text: string): string }[];
  /** Text without quotes. */
  bare: RegExp;
  readBare(text: string): string;
}

interface Reader {
  grammar: Grammar;
  source: string;
  at: number;
}

const MAX_DEPTH = 40;
const REDIRECT = /[\d*]?(>>?)(&\d)?/y;
const PIPE = /\|/y;

const withoutBackticks = (text: string) => text.replace(/`(.)/gs, '$1');
const withoutEscapes = (text: string) => text.replace(/`(.)|"(")/gs, '$1$2');

const GRAMMARS: Record<'powershell' | 'cmd', Grammar> = {
  powershell: {
    skip: /(?:[ \t,]|`\r?\n|<#[\s\S]*?#>|(?<=^|[\s;|({])#.*)+/y,
    end: /\r?\n|;|&&|\|\|/y,
    open: /[$@]?\(|@?\{/y,
    isBlock: (bracket) => bracket.endsWith('{'),
    strings: [
      { pattern: /@'\r?\n([\s\S]*?)\r?\n'@/y, quote: "'" },
      { pattern: /@"\r?\n([\s\S]*?)\r?\n"@/y, quote: '"', read: withoutBackticks },
      { pattern: /'([^']*(?:''[^']*)*)'/y, quote: "'", read: (text) => text.replaceAll("''", "'") },
      { pattern: /"([^"`]*(?:(?:`[\s\S]|"")[^"`]*)*)"/y, quote: '"', read: withoutEscapes },
    ],
    bare: /(?:\$\{[^}]*\}|`.|[$@](?![({'"])|&(?!&)|[^\s,;|&(){}'"`$@>])+|[$@]/y,
    readBare: withoutBackticks,
  },
  cmd: {
    skip: /(?:[ \t]|\^\r?\n|(?<=^|[\n&(][ \t]*)(?:@?rem\b|::).*)+/iy,
    end: /\r?\n|&&?|\|\|/y,
    open: /(?<=^|[\s&|(])\(/y,
    isBlock: () => true,
    strings: [{ pattern: /"([^"\n]*)"?/y, quote: '"' }],
    bare: /(?:\^.|(?<=\S)\([^()\s]*\)|[^\s|&()">^])+|[()^]/y,
    readBare: (text) => text.replace(/\^(.)/gs, '$1'),
  },
};

/** PowerShell takes the quotes and dashes of a word processor for its own. */
function withPlainMarks(source: string): string {
  return source
    .replace(/[\u201C-\u201E]/g, '"')
    .replace(/[\u2018-\u201B]/g, "'")
    .replace(/(?<=\s)[\u2013-\u2015](?=[a-z])/gi, '-');
}

export function parseWindows(source: string, shell: keyof typeof GRAMMARS): Statement[] {
  const plain = shell === 'powershell' ? withPlainMarks(source) : source;
  return readStatements({ grammar: GRAMMARS[shell], source: plain, at: 0 }, undefined, 0);
}

function peek({ source, at }: Reader, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

function take(reader: Reader, pattern: RegExp): RegExpExecArray | null {
  const match = peek(reader, pattern);
  if (match) reader.at = pattern.lastIndex;
  return match;
}

function readStatements(reader: Reader, closer: string | undefined, depth: number): Statement[] {
  if (depth > MAX_DEPTH) throw new Unreadable('it is nested too deeply');
  const statements: Statement[] = [];
  let stages: Stage[] = [];
  for (;;) {
    const stage = readStage(reader, closer, depth);
    const endsStatement = take(reader, reader.grammar.end);
    // A pipe at the end of a line carries on to the next.
    if (endsStatement && stage.length === 0) continue;
    stages.push(stage);
    if (endsStatement) {
      statements.push(stages);
      stages = [];
    } else if (!take(reader, PIPE)) break;
  }
  if (closer && reader.source[reader.at++] !== closer) throw new Unreadable(`a closing ${closer} is missing`);
  return [...statements, stages];
}

function isAtEndOfStage(reader: Reader, closer: string | undefined): boolean {
  const next = reader.source[reader.at];
  return next === undefined || next === closer || next === '|' || peek(reader, reader.grammar.end) !== null;
}

/** A switch needs no space after it, as in `rd /s /q"old files"`. */
function isSwitchBeforeString([first, second]: Token, next: Piece): boolean {
  return !second && first !== undefined && 'text' in first && /^(\/[a-z])+$/i.test(first.text) && 'quote' in next;
}

/**
 * In PowerShell an argument that starts with a string ends with it, unless a member or an index follows. A backslash
 * escapes nothing, so `cmd /c "rd /s /q \"a b\""` does not delete `a b`, but the root of the drive.
 */
function isAfterWholeString([first, second]: Token, next: Piece, { grammar }: Reader): boolean {
  const isMember = 'text' in next && !next.quote && /^[.[]/.test(next.text);
  return grammar === GRAMMARS.powershell && !second && first !== undefined && 'quote' in first && !isMember;
}

function readStage(reader: Reader, closer: string | undefined, depth: number): Stage {
  const stage: Stage = [];
  let token: Token | undefined;
  while (!isAtEndOfStage(reader, closer)) {
    if (take(reader, reader.grammar.skip) || readRedirect(reader, stage)) {
      token = undefined;
      continue;
    }
    const piece = readPiece(reader, depth);
    const isBlock = 'isBlock' in piece && piece.isBlock;
    if (!token || isBlock || isSwitchBeforeString(token, piece) || isAfterWholeString(token, piece, reader)) {
      token = [];
      stage.push(token);
    }
    token.push(piece);
  }
  return stage;
}

/** Adds `>` or `>>` to the stage as a word of its own. One that only joins two streams, like `2>&1`, is dropped. */
function readRedirect(reader: Reader, stage: Stage): boolean {
  const [, operator, otherStream] = take(reader, REDIRECT) ?? [];
  if (operator && !otherStream) stage.push([{ text: operator }]);
  return operator !== undefined;
}

function readPiece(reader: Reader, depth: number): Piece {
  const { grammar } = reader;
  for (const { pattern, quote, read } of grammar.strings) {
    const text = take(reader, pattern)?.[1];
    if (text !== undefined) return { text: read?.(text) ?? text, quote };
  }
  const bracket = take(reader, grammar.open)?.[0];
  if (bracket) {
    const body = readStatements(reader, bracket.endsWith('{') ? '}' : ')', depth + 1);
    return { body, isBlock: grammar.isBlock(bracket), isTable: bracket === '@{' };
  }
  const bare = take(reader, grammar.bare)?.[0];
  if (!bare) throw new Unreadable(`it has an unmatched ${reader.source[reader.at]}`);
  return { text: grammar.readBare(bare) };
}
