import { credentialsIn } from './credentials.ts';
import { expressionOf, unsafePatterns } from './unsafe-code.ts';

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
const COMMENT = /^\s*(\/\/|#|\*|\/\*)/;

/** Credentials and unsafe code in the lines that `text` has and `before` had not. */
export function scanText(text: string, file: string, before = ''): ScanFinding[] {
  return [...newCredentials(text, before), ...newUnsafeCode(text, file, before)].sort((a, b) => a.line - b.line);
}

function newCredentials(text: string, before: string): ScanFinding[] {
  const credentials = credentialsIn(text);
  if (credentials.length === 0) return [];
  const known = new Set(credentialsIn(before).map(({ start, end }) => before.slice(start, end)));
  const lines = text.split('\n');
  const findings: ScanFinding[] = [];
  // The credentials come in order, so the lines are counted once for all of them.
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
  return findings;
}

function newUnsafeCode(text: string, file: string, before: string): ScanFinding[] {
  const oldLines = new Set(before.split('\n').map((line) => line.trim()));
  const forCode = unsafePatterns
    .filter(({ files }) => files.test(file))
    .map((unsafe) => ({ ...unsafe, expression: expressionOf(unsafe) }));
  const forComments = forCode.filter(({ countsInComments }) => countsInComments);
  const findings: ScanFinding[] = [];
  for (const [index, source] of text.split('\n').entries()) {
    if (source.length > MAX_CODE_LINE || oldLines.has(source.trim())) continue;
    for (const { id, expression, reason, safer } of COMMENT.test(source) ? forComments : forCode) {
      if (expression.test(source)) findings.push({ rule: id, kind: 'unsafe-code', line: index + 1, reason, safer });
    }
  }
  return findings;
}
