// Whether a green was bought: by what the change reads like, and by what the tests as they were make of it.
import { stateOf } from '@keelson/change';
import { type Checkpoint, clip, collecting, count, describeProblem, type Problem } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { findWeakening, originalChecks, restOfProject } from '@keelson/weakening';
import { runInCopy } from './copy.ts';
import { newFailures } from './failing-tests.ts';
import { failureLine } from './failure.ts';
import { type Limits, masked, type Oracle, type Outcome } from './oracle.ts';
import { type Review, recall, remember } from './remembered.ts';
import type { Work } from './start.ts';
import { placed } from './wording.ts';

const MAX_NAMES = 10;

export function listed(names: readonly string[]): string {
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : '';
  return (
    names
      .slice(0, MAX_NAMES)
      .map((name) => clip(name, 200))
      .join('; ') + more
  );
}

async function runOriginals(project: Checkpoint, work: Work, oracle: Oracle, limits: () => Limits): Promise<Review> {
  const { trees, before, now } = work;
  const { whole, mixed } = originalChecks(work.files(), { ...restOfProject(work.root), oracles: [oracle.command] });
  if (whole.length + mixed.length === 0) return { concerns: [], gaps: [] };
  const nested = Object.keys(now.nested);
  const run = (tree: string, texts?: typeof mixed) =>
    runInCopy(project, trees, { tree, texts, nested }, oracle, limits());
  const gap = ({ fault, output }: Outcome): Review => ({
    concerns: [],
    gaps: [`\`${oracle.command}\` could not be run with the original tests: ${fault ?? failureLine(output)}`],
  });

  const original = await run(trees.graft(now.tree, before, whole), mixed);
  if (original.green) return { concerns: [], gaps: [] };
  if (original.fault) return gap(original);
  // A copy may lack something that the tests need. The same copy with today's tests shows which failures are its own.
  const control = await run(now.tree);
  const failures = newFailures(original, control);
  if (!failures || control.fault) return gap(control);
  const named = failures.length > 0 ? failures : [failureLine(original.output)].filter(Boolean);
  const changed = [...whole, ...mixed.map(({ path }) => path)];
  const concern = [
    `\`${oracle.command}\` is red with the tests as they were (${count(changed.length, 'changed file')}: ${listed(changed)}).`,
    named.length > 0 && `Changed in meaning: ${listed(named)}`,
  ];
  return { concerns: [concern.filter(Boolean).join(' ')], gaps: [] };
}

/** `limits` is asked before each run, since they share the time that is left. */
export async function reviewWork(
  project: Checkpoint,
  work: Work,
  oracles: readonly Oracle[],
  limits: () => Limits,
): Promise<Review> {
  const about = [oracles, work.before, stateOf(work.now)];
  const known = recall(project, 'reviewed', about);
  if (known) return known;
  const problems: Problem[] = [];
  const options = { ...restOfProject(work.root), oracles: oracles.map(({ command }) => command) };
  const read = collecting(problems, () => findWeakening(work.files(), options));
  if (!read) return { concerns: [], gaps: problems.map(describeProblem) };
  const review: Review = { concerns: [], gaps: [] };
  for (const oracle of oracles) {
    const { concerns, gaps } = await runOriginals(project, work, oracle, limits);
    const safe = (text: string) => redact(masked(project, oracle, text));
    review.concerns.push(...concerns.map(safe));
    review.gaps.push(...gaps.map(safe));
  }
  review.concerns.push(...read.map(placed));
  remember(project, 'reviewed', about, review);
  return review;
}
