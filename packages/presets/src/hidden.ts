// Characters that a model reads and a reviewer does not see.
import { count, type Problem, plainText } from '@keelson/core';

const UNSEEN = /(?:(?![\t\n])[\p{Cc}\p{Cf}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])+/gu;
/** One of these, after a letter or an emoji that is not ASCII, is how that script is written. */
const JOINS = /^(\uFE0F\u200D|[\u200C\u200D]|\uFE0E|\uFE0F)$/;
const TAG_OFFSET = 0xe0000;
const MAX_SHOWN = 12;
const MAX_LINES = 10;

function spelled(run: string): string {
  const points = [...run].map((sign) => sign.codePointAt(0) ?? 0);
  const names = points.slice(0, MAX_SHOWN).map((point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`);
  // Tag characters mirror ASCII, so they can hold whole sentences.
  const tags = points.filter((point) => point >= TAG_OFFSET + 0x20 && point < TAG_OFFSET + 0x7f);
  const said = tags.map((point) => String.fromCodePoint(point - TAG_OFFSET)).join('');
  const rest = points.length > MAX_SHOWN ? ` and ${points.length - MAX_SHOWN} more` : '';
  return `<${names.join(' ')}${rest}${said && `, reading "${said}"`}>`;
}

/** The text with each hidden character spelled out. It is then safe to print, too. */
export function visible(text: string): string {
  return plainText(text).replace(UNSEEN, (run, at: number, whole: string) =>
    JOINS.test(run) && whole.charCodeAt(at - 1) > 0x7f ? run : spelled(run),
  );
}

/** The lines of a file that hold hidden characters. */
export function hiddenIn(text: string, file: string): Problem[] {
  const [plain, shown] = [plainText(text).split('\n'), visible(text).split('\n')];
  const found = shown.flatMap((line, index) => {
    if (line === plain[index]) return [];
    const start = Math.max(0, line.indexOf('<U+') - 40);
    return { file, line: index + 1, message: `Hidden characters: ${line.slice(start, start + 400).trim()}` };
  });
  const rest = found.length - MAX_LINES;
  return rest > 0
    ? [...found.slice(0, MAX_LINES), { file, message: `Hidden characters in ${count(rest, 'more line')}.` }]
    : found;
}

/** Plain data with each of its texts made `visible`. */
export const allVisible = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? visible(item) : item));
