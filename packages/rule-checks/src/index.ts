import type { ChangedFile, Finding } from '@keelson/change';
import type { Problem } from '@keelson/core';

export interface RuleFindings {
  /** Each message quotes its rule. */
  broken: (Finding & { rule: string })[];
  /** Lines that a comment excuses. */
  excused: (Finding & { rule: string; reason: string })[];
  /** Checks that are faulty or could not run. */
  problems: Problem[];
  pending: Finding[];
}

/** Holds the project's rules against what a change adds. */
export async function checkRules(
  _root: string,
  _files: readonly ChangedFile[],
  _options: { midway?: boolean; only?: readonly string[] } = {},
): Promise<RuleFindings> {
  return { pending: [], broken: [], excused: [], problems: [] };
}
