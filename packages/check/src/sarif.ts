import { posix } from 'node:path';
import { findCheckout, projectPath } from '@keelson/core';
import { type SarifFinding, sarifOf } from '@keelson/guard-project';
import type { CheckFinding, CheckResult } from './result.ts';

const KINDS: Record<CheckFinding['kind'], Pick<SarifFinding, 'reason' | 'safer'>> = {
  drift: { reason: 'A generated file is out of step with its sources.', safer: 'Sync, and commit what is written.' },
  rule: {
    reason: "The change breaks one of the project's rules.",
    safer: 'Follow the rule, or give a reason in a comment.',
  },
  weakened: {
    reason: "The change weakens a test, a check or the guard's policy.",
    safer: 'Restore it, or accept it with a "keelson-allow weakened:" comment or a Keelson-Allow-Weakened trailer.',
  },
  secret: { reason: 'The change adds a credential.', safer: 'Revoke it, and read the new one from the environment.' },
  stale: { reason: 'The code that a record cites has changed.', safer: 'Confirm the record, or amend it.' },
  claim: { reason: 'A document says something that is not so.', safer: 'Correct the document.' },
  oracle: { reason: 'An oracle did not pass.', safer: 'Run its command, and mend what it reports.' },
};

/** A result as SARIF 2.1.0. Code scanning takes paths from the top of the repository, which `root` may be below. */
export function sarifOfCheck(result: CheckResult, { root, version }: { root: string; version?: string }): object {
  const folder = projectPath(findCheckout(root)?.top ?? root, root) ?? '';
  const entryOf = ({ kind, file, line, message }: CheckFinding): SarifFinding => ({
    ...KINDS[kind],
    rule: kind,
    level: 'error',
    file: posix.join(folder, file),
    line,
    message,
  });
  const excused = result.excused.map((finding) => ({ ...entryOf(finding), excuse: finding.reason }));
  return sarifOf([...result.findings.map(entryOf), ...excused], version, result.problems);
}
