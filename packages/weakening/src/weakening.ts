import type { ChangedFile, Finding } from '@keelson/change';

/** Where a change makes tests or checks weaker. `oracles` are the commands whose scripts count as checks. */
export function findWeakening(
  _files: readonly ChangedFile[],
  _options: { oracles?: readonly string[] } = {},
): Finding[] {
  return [];
}

/** What to put back so that a change's source meets the tests as they were. */
export function originalChecks(
  _files: readonly ChangedFile[],
  _options: { oracles?: readonly string[] } = {},
): { whole: string[]; mixed: { path: string; text: string }[] } {
  return { whole: [], mixed: [] };
}
