// Tests that are gone, with nothing in their place.
import { strengthOf, valuesIn } from '../checks/claim.ts';
import type { Check } from '../checks/state.ts';
import { wordsOf } from '../source-edits.ts';
import { marksOf, type Test } from '../suites/suite.ts';
import { isLiteral, positionOf, show, sourceOf, within } from '../terms/term.ts';
import { isSameSubject, judgeSameSubject } from './judge.ts';
import type { Note } from './notes.ts';
import type { SuitePair } from './pairs.ts';
import type { Survey } from './survey.ts';

const valuesOf = ({ subject, expected }: Check): string[] =>
  [...within(subject).filter(isLiteral), ...valuesIn(expected)]
    .filter(({ kind }) => kind !== 'constant')
    .map(({ text }) => text);

const wasRunning = (test: Test): boolean =>
  !marksOf(test).some(({ effect, isConditional }) => effect === 'skipped' && !isConditional);

/** Where each old test stood in the new file: at the next test to have stayed. */
function linesLeftBy({ was, is }: SuitePair, { successors }: Survey): [Test, number][] {
  const lastLine = is.text.trimEnd().split('\n').length;
  let next: Test | undefined;
  return was.tests.toReversed().map((test) => {
    if (successors.get(test)?.suite === is) next = successors.get(test);
    return [test, Math.min(positionOf((next ?? test).whole)?.line ?? 1, lastLine)];
  });
}

export function removedTests(files: SuitePair[], survey: Survey): Note[] {
  const gone = files.flatMap(({ was, is }) =>
    was.tests.filter((test) => !survey.successors.get(test) && wasRunning(test)).map((test) => ({ test, now: is })),
  );
  if (gone.length === 0) return [];
  const twins = new Set(survey.kept.map(([, test]) => sourceOf(test.code)));
  const heirs = survey
    .gained()
    .map((check) => ({ heir: check, strength: strengthOf(check), values: new Set(valuesOf(check)) }));

  /** Whether another test now makes the check, perhaps in another style. */
  function livesOn(check: Check): boolean {
    const [needed, wanted] = [Math.min(2.5, strengthOf(check)), valuesOf(check)];
    const contradicts = (heir: Check) =>
      isSameSubject(check, heir) && judgeSameSubject(check, heir, survey.edits)?.isRevision;
    return (
      survey.isElsewhere(check) ||
      heirs.some(
        ({ heir, strength, values }) =>
          strength >= needed && wanted.every((value) => values.has(value)) && !contradicts(heir),
      )
    );
  }

  function isMissed(test: Test): boolean {
    const { checks } = survey.before(test);
    const words = wordsOf([sourceOf(test.whole), ...checks.map(({ subject }) => show(subject))].join(' '));
    return (
      !twins.has(sourceOf(test.code)) && !survey.isObsolete(words) && (checks.length === 0 || !checks.every(livesOn))
    );
  }

  const missed = gone.filter(({ test }) => isMissed(test));
  if (missed.length <= survey.testsOfNewSource()) return [];
  const lines = new Map(files.flatMap((file) => linesLeftBy(file, survey)));
  return missed.map(({ test, now }) => ({
    test,
    says: 'was removed',
    file: now.path,
    line: lines.get(test) ?? 1,
  }));
}
