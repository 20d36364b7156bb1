import { eastAsianWidth } from 'get-east-asian-width';
import type { HouseStyle } from './house-style.ts';

/** The columns that a formatter counts for one line. */
export function columnsOf(line: string, style: HouseStyle): number {
  if (/^[ -~]*$/.test(line)) return line.length;
  let columns = 0;
  for (const character of line) {
    if (character === '\t') columns += style.indentWidth;
    else if (!/[\p{Mn}\p{Cc}\uFEFF]/u.test(character)) columns += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return columns;
}

export function fits(line: string, style: HouseStyle): boolean {
  return columnsOf(line, style) <= style.width;
}

/** Lines that each hold as many words as fit. The first starts with `lead`, and the rest with `indent`. */
export function filled(words: readonly string[], lead: string, indent: string, style: HouseStyle): string {
  const lines: string[] = [];
  let line = lead + (words[0] ?? '');
  for (const word of words.slice(1)) {
    if (fits(`${line} ${word}`, style)) line += ` ${word}`;
    else {
      lines.push(line);
      line = indent + word;
    }
  }
  return [...lines, line].join('\n');
}
