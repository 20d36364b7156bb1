// The values of strings and numbers, however they are spelled.
import { type Term, term } from './term.ts';

const OPENING = /^([a-zA-Z]{0,2})(#*)("""|'''|["'`])/;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const ESCAPED: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '"': '"',
  "'": "'",
  '`': '`',
  '\\': '\\',
};
const NUMBER_SUFFIX = /([iuf](8|16|32|64|128|size)|[lfdn])$/i;

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, braced, wide, narrow, letter) => {
    const code = braced ?? wide ?? narrow;
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? whole);
  });
}

export function stringFrom(source: string, isRaw = false): Term {
  const [opening = '', prefix = '', hashes = '', quote = ''] = OPENING.exec(source) ?? [];
  const inner = source.slice(opening.length, source.length - quote.length - hashes.length);
  // A formatter may indent the lines of a long string along with the code around it.
  const text = inner.replace(/\n[ \t]+/g, '\n');
  return term('string', isRaw || /r/i.test(prefix) ? text : unescaped(text));
}

export function numberFrom(source: string): Term {
  const digits = source.replaceAll('_', '');
  const value = Number(/^0x/i.test(digits) ? digits.replace(/l$/i, '') : digits.replace(NUMBER_SUFFIX, ''));
  return term('number', Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : digits);
}
