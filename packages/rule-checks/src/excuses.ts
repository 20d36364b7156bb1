// Comments that excuse a line, such as `// keelson-allow no-console: this is the command's output`.
import { posix } from 'node:path';
import type { RuleCheck } from '@keelson/rules/checks';

type Named = Pick<RuleCheck, 'rule' | 'file'>;

export interface Excuse {
  reason: string;
  /** Where it starts in its line. */
  column: number;
  /** Whether the line is only a comment, and so speaks for the next one too. */
  isAlone: boolean;
}

const MAX_LINE = 2000;
const MARKER = /keelson[-_: ]{0,2}(?:allow|ignore|disable|skip|excuse)(?:[-_ ](?:next[-_ ])?line)?(?![\w-])/i;
const OPENS_COMMENT = /\/\/|\/\*|#|<!--|--|;|%|\(\*|^\s*(\*|rem\b|::)/i;
const CLOSES_COMMENT = /(\*\/|-->|[#%]\}|--%>|\*\)).*$/;
// An apostrophe after a letter, or a Rust lifetime, opens no string.
const STRING = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<![\w&<])'(?:[^'\\]|\\.)*'/g;
const NAME = /^["'`<]?([\p{L}\d_./-]*[\p{L}\d_])["'`>]?/u;

export const spellingFor = ({ rule }: Named): string => `keelson-allow ${rule}: <reason>`;

const plain = (name: string) => name.normalize('NFC').toLowerCase().replace(/[\s_]/g, '-');

/** A rule goes by its name or its file, with or without the folder. */
function namesOf({ rule, file }: Named): string[] {
  return [file, rule, posix.basename(file), posix.basename(rule)].map(plain).sort((a, b) => b.length - a.length);
}

/** What follows the name of one of these rules at the start of `text`. */
function afterName(text: string, rules: readonly Named[]): string | undefined {
  const bare = text.replace(/^["'`<]/, '').normalize('NFC');
  const isAtStart = (name: string) => plain(bare).startsWith(name) && !/^-?[\p{L}\d_/]/u.test(bare.slice(name.length));
  const name = rules.flatMap(namesOf).find(isAtStart);
  return name && bare.slice(name.length).replace(/^["'`>]/, '');
}

/** The reason, if the words after the marker name this rule or none. */
function reasonFor(words: string, rule: Named, rules: readonly Named[]): string | undefined {
  let rest = words.replace(/^[\s:=([]+/, '');
  const named: string[] = [];
  for (let next = afterName(rest, rules); next !== undefined; next = afterName(rest, rules)) {
    named.push(rest);
    rest = next.replace(/^\s*,?\s*/, '');
  }
  if (named.length > 0 && !named.some((text) => afterName(text, [rule]) !== undefined)) return undefined;
  // One word alone, or before a colon, is the name of some other rule.
  if (named.length === 0 && /^([:)\]]|\s+--?\s|\s*$)/.test(rest.replace(NAME, '')) && NAME.test(rest)) return undefined;
  const reason = rest.replace(/^[\s:,)\]—–-]+/, '').trim();
  return /\p{L}|\d/u.test(reason) && !/^<.*>$/.test(reason) ? reason : undefined;
}

/** The excuse for `rule` in a line. `rules` are all that it could name, that one too. */
export function excuseIn(line: string, rule: Named, rules: readonly Named[]): Excuse | undefined {
  if (line.length > MAX_LINE || !MARKER.test(line)) return undefined;
  const code = line.replace(STRING, (string) => '_'.repeat(string.length));
  const marker = MARKER.exec(code);
  const lead = code.slice(0, marker?.index);
  const opening = OPENS_COMMENT.exec(lead);
  if (!marker || !opening) return undefined;
  const words = line.slice(marker.index + marker[0].length).replace(CLOSES_COMMENT, '');
  const reason = reasonFor(words, rule, rules);
  const isAlone = /^[\s{<]*$/.test(lead.slice(0, opening.index));
  return reason ? { reason, column: marker.index, isAlone } : undefined;
}
