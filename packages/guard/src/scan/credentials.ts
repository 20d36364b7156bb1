// Finds and masks credentials in text.
import { beforePassword, passwordOptions } from './command-passwords.ts';
import { shapesFor } from './credential-shapes.ts';
import { isSecretName } from './names.ts';
import { anyOf, captured, compile, type Marked, onFirstUse, whereMarked } from './pattern.ts';

const COMMON_DEFAULT = /^(pass(word|wd)?|secret|postgres|admin|root)\d*$/;

const placeholder = onFirstUse(() =>
  compile(
    'i',
    anyOf({
      madeUp: /example|sample|placeholder|dummy|fake|redacted|not.?a?.?real|test[_-]/,
      toBeFilledIn: /change.?(me|this|it)|your[_-]|my[_-]|replace|insert|todo|[_-]here/,
      blankedOut: /x{5}|0{8}|\*{3}|\.{3}|…/,
      template: /[<>]|\$[{(A-Za-z]|\{\{|^\{|%[s(A-Z]/,
      commonDefault: COMMON_DEFAULT,
    }),
  ),
);

function looksRandom(value: string): boolean {
  if (!/[a-z]/i.test(value) || /^[a-z]+:\/\/|^[./~]/.test(value)) return false;
  // Names and paths are made of words. Random text keeps switching between letters, capitals and digits.
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  if (new Set(value).size < 8) return false;
  // Some issuers use letters alone.
  return /\d/.test(value)
    ? runs.length >= value.length / 3.6
    : /^\w{32,}$/.test(value) && runs.length >= value.length / 3.3;
}

/** People choose passwords with words in them. The ones in manuals and tests say what they are. */
function looksLikePassword(value: string): boolean {
  const isMadeUp = /p[a@]ss|pwd|secret|token|test|demo|admin|^\$|^[a-z_-]+(?:123\d*|\d)\W?$/i.test(value);
  const isCode = /^[-./~@(]|^[a-z]+:|\w[([]/.test(value);
  return /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size >= 6 && !isMadeUp && !isCode;
}

const LOOKS = { random: looksRandom, password: looksLikePassword };

export interface Credential {
  name: string;
  start: number;
  end: number;
}

export function credentialsIn(text: string): Credential[] {
  const found: Credential[] = [];
  const taken = new Set<number>();
  for (const { name, pattern, looksLike } of shapesFor(text)) {
    for (const match of text.matchAll(pattern)) {
      const [start = 0, end = 0] = [match.indices?.[1]?.[0], match.indices?.at(-1)?.[1]];
      const value = text.slice(start, end);
      const isPlaceholder = placeholder().test(value.slice(0, 64)) || new Set(value.slice(-16)).size < 4;
      if (isPlaceholder || (looksLike && !LOOKS[looksLike](value)) || taken.has(end) || taken.has(start)) continue;
      taken.add(start).add(end);
      found.push({ name, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const MASK = '[secret]';

/** For a log, a value is masked for its place alone, however plain it looks. */
const labelledValues = whereMarked((): Marked<RegExp>[] => {
  const label = anyOf({
    assignment: /(?:secret|token|passw(?:or)?d|pwd|api[_-]?key|access[_-]?key|auth)\w{0,20}["']?(?:=|: ?)/,
    shortName: /[_.-](?:pass|pw|passphrase|(?:private|signing|encryption|master)[_-]key)=/,
    header: /\b(?:Bearer|Basic) /,
  });
  const value = /("[^"]{0,2000}"|'[^']{0,2000}'|[^\s"']+)/;
  return [
    ['://', () => compile('g', captured(/:\/\/[^\s/:@]{0,100}:/), /([^\s/]{1,200})(?=@)/)],
    ...passwordOptions.map(
      (option): Marked<RegExp> => [option.marks, () => compile('g', captured(beforePassword(option)), /(?!-)/, value)],
    ),
    [
      'secret token pass pw key auth bearer basic',
      // The scheme of an Authorization header is no value: what follows it is.
      () => compile('gi', captured(label), /(?!Bearer |Basic |\[secret\]@)/, value),
    ],
  ];
});

/** The text with every credential, and every value that is named like one, masked. */
export function redact(text: string): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of credentialsIn(text)) {
    if (start >= from) masked += `${text.slice(from, start)}${MASK}`;
    from = Math.max(from, end);
  }
  const mask = (whole: string, label: string, value: string) =>
    /^"?\$|^["']\[secret\]["']$/.test(value) ? whole : `${label}${MASK}`;
  return labelledValues(text).reduce((rest, pattern) => rest.replace(pattern, mask), masked + text.slice(from));
}

/** Of an address, only the password is secret. That does not hold for a webhook's, which is secret as a whole. */
export const isAddress = (name: string, value: string): boolean => value.includes('://') && !/hook/i.test(name);

export const passwordIn = (address: string): string | undefined => /:\/\/[^\s/:@]*:([^\s/]+)@/.exec(address)?.[1];

/** Whether a URL is unfit to be committed. Any password counts, however plain it looks. */
export const holdsCredential = (url: string): boolean => /:\/\/[^/]*:[^/]*@/.test(url) || credentialsIn(url).length > 0;

/** A shorter value, such as `test`, would be found in ordinary words. */
const MIN_VALUE_LENGTH = 8;

/** The text with the value of each secret-named variable masked. Such a value may have no shape to be known by. */
export function redactVariables(text: string, env: Readonly<Record<string, string | undefined>>): string {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => {
    if (!isSecretName(name)) return [];
    return isAddress(name, value) ? (passwordIn(value) ?? []) : value.split(/\r?\n/);
  });
  return secrets
    .filter((secret) => secret.length >= MIN_VALUE_LENGTH && !COMMON_DEFAULT.test(secret))
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}
