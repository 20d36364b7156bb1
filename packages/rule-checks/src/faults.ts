// What shows only when a check is run: a pattern that is not code, or an expression that runs away.
import { listFiles, type Problem } from '@keelson/core';
import { type RuleCheck, readChecks } from '@keelson/rules/checks';
import { samplesFor } from './coverage.ts';
import { openSearcher, type Searcher } from './search.ts';

export interface CheckFaults {
  /** Patterns that are not code in any language of their rule's paths, and expressions that run away. */
  problems: Problem[];
  /** Checks that cannot run here. */
  warnings: Problem[];
}

export const LANGUAGES = '"code" reads JavaScript, TypeScript, Python, Go, Rust and Java. For others, use "text".';

const NESTED_REPETITION = 'Avoid a repetition inside a repetition, such as (a+)+.';

/** Short lines that nearly match, which is where an expression backtracks most. */
async function runawayOf(check: RuleCheck, searcher: Searcher): Promise<Partial<CheckFaults>> {
  const { file, line, pattern } = check;
  const lead = /^\^?([\w -]*)/.exec(pattern)?.[1] ?? '';
  const lines = [...new Set(`a1 ${pattern}`)].map((character) => `${lead}${character.repeat(40)}\0`);
  for (const text of lines) {
    const { failure } = await searcher.search(check, '', text);
    const message = `This expression cannot get through one short line. ${failure}`;
    if (failure) return { problems: [{ file, line, message, remedy: NESTED_REPETITION }] };
  }
  return {};
}

export async function faultsOf(check: RuleCheck, searcher: Searcher): Promise<Partial<CheckFaults>> {
  const { file, line, pattern } = check;
  if (check.kind !== 'code') return check.kind === 'text' ? runawayOf(check, searcher) : {};
  const samples = samplesFor(check);
  if (samples.length === 0)
    return { warnings: [{ file, line, message: "There is no grammar for this rule's paths.", remedy: LANGUAGES }] };
  for (const sample of samples) {
    const { spans, failure } = await searcher.search(check, sample, '');
    if (spans) return {};
    if (failure) return { warnings: [{ file, line, message: `This check cannot run. ${failure}` }] };
  }
  const message = `\`${pattern}\` is not a piece of code in any language of this rule's paths.`;
  const remedy = 'Write one whole expression or statement, with $NAME for a part and $$$ for several. Or use "text".';
  return { problems: [{ file, line, message, remedy }] };
}

/** Runs each pattern once. The parser is loaded only for a `code` check. */
export async function faultsWhenRun(checks: readonly RuleCheck[]): Promise<CheckFaults> {
  const faults: CheckFaults = { problems: [], warnings: [] };
  const searcher = openSearcher();
  try {
    for (const check of checks) {
      const { problems = [], warnings = [] } = await faultsOf(check, searcher);
      faults.problems.push(...problems);
      faults.warnings.push(...warnings);
    }
    return faults;
  } finally {
    searcher.close();
  }
}

/** The checks of all the project's rules, in any folder, with all that is wrong with them. */
export async function listChecks(root: string): Promise<CheckFaults & { checks: RuleCheck[] }> {
  const { checks, problems } = readChecks(root, listFiles(root));
  const whenRun = await faultsWhenRun(checks);
  return { checks, problems: [...problems, ...whenRun.problems], warnings: whenRun.warnings };
}
