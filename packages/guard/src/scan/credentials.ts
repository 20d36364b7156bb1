// Credentials in text. Each pattern's last group is the secret itself.

interface Shape {
  name: string;
  pattern: RegExp;
  /** For shapes that ordinary text can have too: the value has to look random. */
  needsEntropy?: boolean;
}

const SHAPES: Shape[] = [
  {
    name: 'private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]|[\w-]+: .*){1,40}([A-Za-z\d+/=]{40,}(?:(?:\s|\\[rn]){1,20}[A-Za-z\d+/=]{4,})*)/dg,
  },
  { name: 'AWS access key', pattern: /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg },
  { name: 'GitHub token', pattern: /\b(gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{40,255})\b/dg },
  { name: 'GitLab token', pattern: /\b(gl(?:pat|dt|rt|ptt)-[\w-]{20,255})/dg },
  { name: 'Slack token', pattern: /\b(xox[abeprs]-[A-Za-z\d-]{20,255}|xapp-\d-[A-Za-z\d-]{20,255})/dg },
  {
    name: 'chat webhook',
    pattern:
      /(?:hooks\.slack\.com\/services\/T\w{6,20}\/B\w{6,20}|discord(?:app)?\.com\/api\/webhooks\/\d{10,24})\/([\w-]{20,255})/dg,
  },
  { name: 'Stripe key', pattern: /\b((?:[sr]k_live|whsec)_[A-Za-z\d]{20,255})\b/dg },
  {
    name: 'model provider key',
    pattern: /\b(sk-[\w-]{32,255}|(?:gsk|hf|r8)_[A-Za-z\d]{30,255}|xai-[A-Za-z\d]{40,255})/dg,
    needsEntropy: true,
  },
  { name: 'Google key', pattern: /\b(AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{40,255})/dg },
  {
    name: 'registry token',
    pattern: /\b(npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{40,255}|rubygems_[a-f\d]{48}|dckr_pat_[\w-]{24,255})/dg,
  },
  {
    name: 'service token',
    pattern:
      /\b(SG\.[\w-]{22}\.[\w-]{43}|shp(?:at|ca|pa|ss)_[a-f\d]{32}|do[por]_v1_[a-f\d]{64}|hvs\.[\w-]{24,255}|lin_api_\w{40}|dapi[a-f\d]{32}|sbp_[a-f\d]{40}|AGE-SECRET-KEY-1[A-Z\d]{58}|\d{8,10}:AA[\w-]{33})/dg,
  },
  { name: 'Azure storage key', pattern: /(?:AccountKey|SharedAccessKey)=([A-Za-z\d+/]{40,255}={0,2})/dg },
  { name: 'signed token', pattern: /\b(eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{20,2000})/dg },
  {
    name: 'password in a URL',
    pattern:
      /:\/\/[^\s/:@'"]{0,100}:([^\s/@'"]{6,200})@(?!localhost|127\.0\.0\.1|[\w-]+[:/\s'"]|(?:[\w.-]*\.)?example\.)/dg,
  },
  { name: 'bearer token', pattern: /\b(?:Bearer|Basic) ([\w.~+/-]{24,2000}={0,2})/dg, needsEntropy: true },
  {
    name: 'secret value',
    pattern:
      /(?:secret|token|passw(?:or)?d|pwd|api[_-]?key|(?:access|private|secret|signing|encryption)[_-]?key)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}(?:["']|(?=[\w+/=-]{16,255}[ \t]*$))([^\s"'`]{10,255})(?=["']|[ \t]*$)/dgim,
    needsEntropy: true,
  },
];

const PLACEHOLDER =
  /example|sample|placeholder|change.?(me|this|it)|your[_-]|my[_-]|dummy|fake|redacted|replace|not.?a?.?real|insert|todo|test[_-]|[_-]here|x{5}|0{8}|\*{3}|\.{3}|…|[<>]|\$[{(A-Za-z]|\{\{|^\{|%[s(A-Z]|^(pass(word|wd)?|secret|postgres|admin|root)\d*$/i;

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
  for (const { name, pattern, needsEntropy } of SHAPES) {
    for (const match of text.matchAll(pattern)) {
      const [start = 0, end = 0] = match.indices?.[1] ?? [];
      const value = match[1] ?? '';
      const isPlaceholder = PLACEHOLDER.test(value.slice(0, 64)) || new Set(value.slice(-16)).size < 4;
      if (isPlaceholder || (needsEntropy && !looksRandom(value)) || taken.has(end)) continue;
      taken.add(end);
      found.push({ name, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

// In a command line a password can be anything, so it is known by what comes before it.
const NAMED_VALUE =
  /((?:secret|token|passw(?:or)?d|pwd|api[_-]?key|access[_-]?key|auth)\w{0,20}["']?(?:=|: ?)|--(?:password|pass|token|secret|api-key) |\b(?:Bearer|Basic) |:\/\/[^\s/:@]{0,100}:(?=[^\s/]{1,200}@)|\b(?:mysql\w*|mariadb|sshpass)\b[^|;&\n]{0,200}? -p ?|\bredis-cli\b[^|;&\n]{0,200}? -a |(?:-u|--user) [\w.-]{1,100}:|password (?='))("[^"]*"|'[^']*'|[^\s"'@]+)/gi;

/** The text with every credential, and every value that is named like one, masked. */
export function redact(text: string): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of credentialsIn(text)) {
    if (start >= from) masked += `${text.slice(from, start)}[secret]`;
    from = Math.max(from, end);
  }
  return (masked + text.slice(from)).replace(NAMED_VALUE, (whole, label: string, value: string) =>
    /^"?\$/.test(value) ? whole : `${label}[secret]`,
  );
}
