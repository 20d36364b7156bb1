// `with` checks: a change under a rule's paths needs a change to other files too.
import { addedLines, type ChangedFile } from '@keelson/change';
import { globMatcher, scopeMatcher } from '@keelson/core';
import type { RuleCheck } from '@keelson/rules/checks';
import { excuseIn } from './excuses.ts';

export interface Lack {
  file: string;
  line: number;
  /** Why a comment excuses it. */
  reason?: string;
}

/** A file whose mode alone has changed is listed too. */
const differs = ({ from, before, after, unread }: ChangedFile) => Boolean(from || unread) || before !== after;

function excuseAmong(files: readonly ChangedFile[], check: RuleCheck, rules: readonly RuleCheck[]): Lack | undefined {
  for (const file of files.filter(({ after = '' }) => /keelson/i.test(after))) {
    const lines = file.after?.split('\n') ?? [];
    // An excuse that was there before was about an earlier change.
    for (const line of addedLines(file)) {
      const reason = excuseIn(lines[line - 1] ?? '', check, rules)?.reason;
      if (reason) return { file: file.path, line, reason };
    }
  }
  return undefined;
}

export interface Setting {
  rules: readonly RuleCheck[];
  isExempt(path: string): boolean;
  isReported(path: string): boolean;
}

/** The place to report, if the change calls for a companion and has none. */
export function lackOf(check: RuleCheck, files: readonly ChangedFile[], setting: Setting): Lack | undefined {
  const [covers, isCompanion] = [scopeMatcher(check.paths), globMatcher([check.pattern])];
  const changed = files.filter(differs);
  const causes = changed.filter(
    ({ path, from = path }) => (covers(path) || covers(from)) && !isCompanion(path) && !setting.isExempt(path),
  );
  // Deleting the companion is enough only when what it accompanied has gone too.
  const isRemoval = causes.some(({ after }) => after === undefined);
  if (changed.some(({ path, after }) => isCompanion(path) && (after !== undefined || isRemoval))) return undefined;

  const reported = causes.filter(({ path }) => setting.isReported(path));
  const cause = reported.find(({ after }) => after !== undefined) ?? reported[0];
  if (!cause) return undefined;
  const [line = 1] = addedLines(cause);
  return excuseAmong(causes, check, setting.rules) ?? { file: cause.path, line };
}
