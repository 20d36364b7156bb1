// The `command` checks of a project's rules. `sync` lists them, so that the guard reads one file and no frontmatter.
import { join } from 'node:path';
import { collecting, describeProblem, layout, type Problem, plainText, readText } from '@keelson/core';
import type { CustomRule, Policy } from '@keelson/guard';

const FILE = layout.checks;

/** A line for another kind of check gives no rule. Undefined for one that is damaged. */
function rulesOf(line: string): CustomRule[] | undefined {
  try {
    const { rule, file, command, quote, required } = JSON.parse(line);
    if (typeof command !== 'string') return [];
    const reason = `The rule in ${file} says: "${quote}"`;
    const safer = 'Do it as the rule says, or ask the user.';
    return [{ id: `rule.${rule}`, command, pattern: '', action: 'deny', reason, safer, required, origin: file }];
  } catch {
    return undefined;
  }
}

/** The policy with those checks among its rules. They only tighten it, so they need no trust. */
export function withCommandChecks<P extends Partial<Policy>>(
  policy: P,
  root: string,
): { policy: P; warnings: string[] } {
  const problems: Problem[] = [];
  const text = collecting(problems, () => readText(join(root, FILE), FILE)) ?? '';
  // Any other line is a conflict marker, and both of its sides are worth having.
  const read = plainText(text)
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map(rulesOf);
  if (read.includes(undefined))
    problems.push({
      file: FILE,
      message: 'A check in this file is damaged, and is off.',
      remedy: 'Run `keelson sync`.',
    });
  const rules = [...(policy.rules ?? []), ...read.flatMap((found) => found ?? [])];
  return { policy: { ...policy, rules }, warnings: problems.map(describeProblem) };
}
