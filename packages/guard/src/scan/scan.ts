import { credentialsIn } from './credentials.ts';
import { unsafePatterns } from './unsafe-code.ts';

export interface ScanFinding {
  rule: string;
  kind: 'credential' | 'unsafe-code';
  /** One-based, in the new text. */
  line: number;
  /** It never quotes the text. */
  reason: string;
  safer: string;
}

export const CREDENTIAL_RULE = {
  id: 'secrets.in-text',
  reason: 'The text holds a credential.',
  safer: 'Read it from the environment or a secret store, and write a placeholder here.',
};

// Longer lines are minified or data, and the patterns are written for code that people read.
const MAX_CODE_LINE = 500;

/** Credentials and unsafe code in the lines that `text` has and `before` had not. */
export function scanText(text: string, file: string, before = ''): ScanFinding[] {
  const lines = text.split('\n');
  const old = new Set(before.split('\n').map((line) => line.trim()));
  const isNew = (line: number) => !old.has(lines[line - 1]?.trim() ?? '');
  const findings: ScanFinding[] = [];

  const credentials = credentialsIn(text);
  const known = new Set(
    credentials.length > 0 ? credentialsIn(before).map(({ start, end }) => before.slice(start, end)) : [],
  );
  let [line, lineEnd] = [1, lines[0]?.length ?? 0];
  for (const { name, start, end } of credentials) {
    while (start > lineEnd) lineEnd += (lines[line++]?.length ?? 0) + 1;
    if (known.has(text.slice(start, end))) continue;
    findings.push({
      rule: CREDENTIAL_RULE.id,
      kind: 'credential',
      line,
      reason: `The text holds a credential (${name}).`,
      safer: CREDENTIAL_RULE.safer,
    });
  }

  const patterns = unsafePatterns.filter(({ files }) => files.test(file));
  for (const [index, source] of lines.entries()) {
    if (source.length > MAX_CODE_LINE) continue;
    for (const { id, pattern, reason, safer } of patterns) {
      const isComment = /^\s*(\/\/|#|\*|\/\*)/.test(source) && !/prompt|hidden/.test(id);
      if (!isComment && pattern.test(source) && isNew(index + 1))
        findings.push({ rule: id, kind: 'unsafe-code', line: index + 1, reason, safer });
    }
  }
  return findings.sort((a, b) => a.line - b.line);
}
