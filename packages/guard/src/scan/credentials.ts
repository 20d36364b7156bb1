// Finds and masks credentials in text.
import { credentialShapes } from './credential-shapes.ts';
import { anyOf, captured, compile, onFirstUse } from './pattern.ts';

const placeholder = onFirstUse(() =>
  compile(
    'i',
    anyOf({
      madeUp: /example|sample|placeholder|dummy|fake|redacted|not.?a?.?real|test[_-]/,
      toBeFilledIn: /change.?(me|this|it)|your[_-]|my[_-]|replace|insert|todo|[_-]here/,
      blankedOut: /x{5}|0{8}|\*{3}|\.{3}|…/,
      template: /[<>]|\$[{(A-Za-z]|\{\{|^\{|%[s(A-Z]/,
      commonDefault: /^(pass(word|wd)?|secret|postgres|admin|root)\d*$/,
    }),
  ),
);

function looksRandom(value: string): boolean {
  if (!/\d/.test(value) || !/[a-z]/i.test(value) || /^[a-z]+:\/\/|^[./~]/.test(value)) return false;
  // Names and paths are made of words. Random text keeps switching between letters, capitals and digits.
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return new Set(value).size >= 8 && runs.length >= value.length / 3.6;
}

export interface Credential {
  name: string;
  start: number;
  end: number;
}

export function credentialsIn(text: string): Credential[] {
  const found: Credential[] = [];
  const taken = new Set<number>();
  for (const { name, pattern, needsEntropy } of credentialShapes()) {
    for (const match of text.matchAll(pattern)) {
      const [start = 0, end = 0] = match.indices?.[1] ?? [];
      const value = match[1] ?? '';
      const isPlaceholder = placeholder().test(value.slice(0, 64)) || new Set(value.slice(-16)).size < 4;
      if (isPlaceholder || (needsEntropy && !looksRandom(value)) || taken.has(end)) continue;
      taken.add(end);
      found.push({ name, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

// In a command line a password can be anything, so it is known by what comes before it.
const labelledValue = onFirstUse(() => {
  const label = anyOf({
    assignment: /(?:secret|token|passw(?:or)?d|pwd|api[_-]?key|access[_-]?key|auth)\w{0,20}["']?(?:=|: ?)/,
    option: /--(?:password|pass|token|secret|api-key) /,
    header: /\b(?:Bearer|Basic) /,
    userInUrl: /:\/\/[^\s/:@]{0,100}:(?=[^\s/]{1,200}@)/,
    mysqlOrSshpass: /\b(?:mysql\w*|mariadb|sshpass)\b[^|;&\n]{0,200}? -p ?/,
    redis: /\bredis-cli\b[^|;&\n]{0,200}? -a /,
    curlUser: /(?:-u|--user) [\w.-]{1,100}:/,
    sql: /password (?=')/,
  });
  return compile('gi', captured(label), /("[^"]*"|'[^']*'|[^\s"'@]+)/);
});

/** The text with every credential, and every value that is named like one, masked. */
export function redact(text: string): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of credentialsIn(text)) {
    if (start >= from) masked += `${text.slice(from, start)}[secret]`;
    from = Math.max(from, end);
  }
  return (masked + text.slice(from)).replace(labelledValue(), (whole, label: string, value: string) =>
    /^"?\$/.test(value) ? whole : `${label}[secret]`,
  );
}
