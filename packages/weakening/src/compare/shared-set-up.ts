// Files such as conftest.py, which can change tests that the change has not touched.
import type { Finding } from '@keelson/change';
import { traceOf } from '../checks/trace.ts';
import { without } from '../lists.ts';
import { roleOf } from '../paths.ts';
import type { SourceEdits } from '../source-edits.ts';
import type { Suite } from '../suites/suite.ts';
import { NOTHING, part, positionOf, sourceOf, type Term, term } from '../terms/term.ts';
import { newValue, type Verdict } from './judge.ts';
import { standInsOf } from './mocks.ts';
import type { SuitePair } from './pairs.ts';

const HOLDS_EXPECTED = /expect|want|golden/i;
const ASSERTING = /\b(assert|expect)/;

/** What the file does before a test: the trace of one that is empty, and asks for these fixtures. */
function setUpOf(suite: Suite, fixtures: string[]) {
  const [scope] = suite.scopes;
  const code = term('function', '', [
    term(
      'list',
      '',
      fixtures.map((name) => term('name', name)),
    ),
    term('block'),
  ]);
  return scope
    ? traceOf({ name: '', whole: code, code, scope, marks: [], tables: [], suite }, () => undefined)
    : { checks: [], marks: [], steps: [] };
}

function changedValues({ was, is }: SuitePair, edits: SourceEdits): Verdict[] {
  const valueIn = (code: Term) =>
    code.kind === 'function' ? (part(code, 1).parts.find(({ kind }) => kind === 'return') ?? NOTHING) : code;
  return [...(is.scopes[0]?.definitions ?? [])].flatMap(([name, code]) => {
    const old = was.scopes[0]?.definitions.get(name);
    const isValue = code.kind !== 'function' || (code.tags ?? []).length > 0;
    const verdict =
      old &&
      isValue &&
      HOLDS_EXPECTED.test(name) &&
      sourceOf(old) !== sourceOf(code) &&
      newValue(valueIn(old), valueIn(code), edits);
    return verdict ? { says: `Whatever uses \`${name}\` ${verdict.says}`, at: verdict.at ?? code } : [];
  });
}

export function sharedSetUp(
  pair: SuitePair,
  edits: SourceEdits,
  oldTests: (path: string) => string[] | undefined,
): Finding[] {
  const { was, is } = pair;
  if (was.tests.length + is.tests.length > 0 || roleOf(is.path) !== 'test') return [];
  // No old test can ask for a fixture that is new.
  const fixtures = was.helpers.map(({ name }) => name);
  const [before, after] = [setUpOf(was, fixtures), setUpOf(is, fixtures)];
  const isTested = (name: string) =>
    oldTests(is.path)?.some((text) =>
      text
        .split('\n')
        .some((line) => line.includes(`= ${name}(`) || (line.includes(`${name}(`) && ASSERTING.test(line))),
    );
  const marks = without(after.marks, before.marks, ({ effect }) => effect).filter(
    ({ isConditional }) => was.text || !isConditional,
  );
  const standIns = without(standInsOf(after), standInsOf(before), ({ name }) => name);
  const verdicts: Verdict[] = [
    ...marks.map(({ effect, by }) => ({ says: `The tests that share this set-up are now ${effect}`, at: by })),
    ...standIns
      .filter(({ name }) => name && isTested(name))
      .map(({ name, by }) => ({ says: `The tests of \`${name}\` now run against a stand-in for it`, at: by })),
    ...changedValues(pair, edits),
  ];
  return verdicts.map(({ says, at }) => ({
    file: is.path,
    line: (at && positionOf(at)?.line) ?? 1,
    message: `${says}.`,
  }));
}
