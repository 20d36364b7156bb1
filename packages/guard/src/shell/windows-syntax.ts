// Splits PowerShell and cmd into statements, pipeline stages and words. It knows their quoting and nesting, no more.
import { Unreadable } from '../effects.ts';

export type Piece = { text: string; quote?: '"' | "'" } | { body: Statement[]; isBlock: boolean };
export type Token = Piece[];
export type Stage = Token[];
export type Statement = Stage[];

const MAX_DEPTH = 40;

const GRAMMARS = {
  powershell: {
    skip: /(?:[ \t,]|`\r?\n|<#[\s\S]*?#>|(?<=^|[\s;|({])#.*)+/y,
    end: /\r?\n|;|&&|\|\|/y,
    open: /[$@]?\(|@?\{/y,
    string:
      /@'\r?\n([\s\S]*?)\r?\n'@|@"\r?\n([\s\S]*?)\r?\n"@|'([^']*(?:''[^']*)*)'|"([^"`]*(?:(?:`[\s\S]|"")[^"`]*)*)"/y,
    bare: /(?:\$\{[^}]*\}|`.|[$@](?![({'"])|&(?!&)|[^\s,;|&(){}'"`$@>])+|[$@]/y,
    escape: /`(.)/gs,
  },
  cmd: {
    skip: /(?:[ \t]|\^\r?\n|(?<=^|[\n&(][ \t]*)(?:@?rem\b|::).*)+/iy,
    end: /\r?\n|&&?|\|\|/y,
    open: /(?<=^|[\s&|(])\(/y,
    string: /(?!)()()()|"([^"\n]*)"?/y,
    bare: /(?:\^.|(?<=\S)\([^()\s]*\)|[^\s|&()">^])+|\(/y,
    escape: /\^(.)/gs,
  },
};
const REDIRECT = /[\d*]?>>?(&\d)?/y;

export function parseWindows(source: string, shell: keyof typeof GRAMMARS): Statement[] {
  const grammar = GRAMMARS[shell];
  let at = 0;
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function statements(closer: string | undefined, depth: number): Statement[] {
    if (depth > MAX_DEPTH) throw new Unreadable('it is nested too deeply');
    const all: Statement[] = [];
    let stage: Stage = [];
    let statement: Statement = [stage];
    let token: Token | undefined;
    const add = (piece: Piece) => {
      if (!token || ('isBlock' in piece && piece.isBlock)) {
        token = [];
        stage.push(token);
      }
      token.push(piece);
    };

    while (at < source.length && source[at] !== closer) {
      if (take(grammar.skip)) token = undefined;
      else if (take(grammar.end)) {
        token = undefined;
        // A pipe at the end of a line carries on to the next.
        if (stage.length === 0) continue;
        all.push(statement);
        stage = [];
        statement = [stage];
      } else if (take(/\|/y)) {
        token = undefined;
        stage = [];
        statement.push(stage);
      } else if (!readPiece()) throw new Unreadable(`it has an unmatched ${source[at]}`);
    }
    if (closer && source[at++] !== closer) throw new Unreadable(`a closing ${closer} is missing`);
    return [...all, statement];

    function readPiece(): boolean {
      const redirect = take(REDIRECT);
      if (redirect) {
        if (!redirect[1]) stage.push([{ text: redirect[0].replace(/^[\d*]/, '') }]);
        token = undefined;
        return true;
      }
      const string = take(grammar.string);
      const open = string ? undefined : take(grammar.open)?.[0];
      const bare =
        string || open ? undefined : (take(grammar.bare) ?? (shell === 'cmd' ? take(/[)^]/y) : undefined))?.[0];
      if (string) {
        const literal = string[1] ?? string[3]?.replaceAll("''", "'");
        const text = (string[2] ?? string[4] ?? '').replace(shell === 'cmd' ? /(?!)()/g : grammar.escape, '$1');
        add(literal === undefined ? { text, quote: '"' } : { text: literal, quote: "'" });
      } else if (open)
        add({
          body: statements(open.endsWith('{') ? '}' : ')', depth + 1),
          isBlock: open.endsWith('{') || shell === 'cmd',
        });
      else if (bare) add({ text: bare.replace(grammar.escape, '$1') });
      return Boolean(string || open || bare);
    }
  }
  return statements(undefined, 0);
}
