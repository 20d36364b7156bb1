// What a test would check if it ran.
import { marksOfTag } from '../suites/marks.ts';
import { scopesOf, type Test } from '../suites/suite.ts';
import type { Table } from '../suites/tables.ts';
import { argumentsOf, NOTHING, nameOf, part, sourceOf, type Term, term, within } from '../terms/term.ts';
import type { Claim } from './claim.ts';
import { throws } from './conditions.ts';
import { record, type State, type Trace, walkRows } from './state.ts';
import { type Bindings, bind, deeper, resolve, resultOf } from './values.ts';
import { walk } from './walk.ts';

const MAX_STATEMENTS = 20_000;
const COLLECTOR = /new SoftAssert(ions)?\(|new\(testing\.T\)|&testing\.T\{\}/;

/** What the runner checks for it: a panic, an exception, or the output of a Go example. */
function declaredClaims({ code, name }: Test, { bindings, language }: State): Claim[] {
  const last = () => resolve(part(code, 1).parts.at(-1) ?? NOTHING, bindings);
  const output =
    language === 'go' && name.startsWith('Example')
      ? sourceOf(code).split(/\/\/ (?:Unordered o|O)utput:/)[1]
      : undefined;
  if (output)
    return [
      {
        subject: term('name', 'output'),
        relation: 'equals',
        expected: term(
          'string',
          output
            .replace(/\/\/|\}$/g, '')
            .replace(/\s+/g, ' ')
            .trim(),
        ),
      },
    ];
  const expecting = code.tags?.find(
    (tag) => nameOf(tag) === 'should_panic' || (nameOf(tag) === 'Test' && marksOfTag(tag)[0]?.effect === 'inverted'),
  );
  return expecting ? throws(last(), argumentsOf(expecting), language) : [];
}

/** Soft assertions, and those that are given a `testing.T` of the test's own making, fail only if it asks them. */
function guardUnreported({ code, suite }: Test, { checks, steps }: Trace): void {
  if (!COLLECTOR.test(sourceOf(code)) || /assertAll\(\)|\.Failed\(\)/.test(suite.text)) return;
  const collector = steps.find((step) => step.kind === 'assign' && COLLECTOR.test(sourceOf(step)));
  for (const check of checks) {
    const isCollected = collector && within(check.at).some(({ text }) => text === part(collector, 0).text);
    if (isCollected || COLLECTOR.test(sourceOf(check.at)))
      check.guards = [...check.guards, { kind: 'caught', by: collector ?? check.at }];
  }
}

/** In Python, a parameter names a fixture, which runs first. */
function bindParameters(test: Test, state: State): void {
  const { bindings } = state;
  for (const { text } of part(test.code, 0).parts) {
    const fixture = state.language === 'python' ? bindings.defined(text) : undefined;
    if (fixture?.tags && !test.scope.setUp.includes(fixture))
      walk(part(fixture, 1), { ...state, bindings: deeper(bindings) });
    bind(
      term('name', text),
      (fixture?.kind === 'function' && resultOf(fixture, [], deeper(bindings))) || term('name', text),
      bindings,
    );
  }
}

/** `shared` looks up the helpers and constants of the change's other test files. */
export function traceOf(test: Test, shared: (name: string) => Term | undefined): Trace {
  const scopes = scopesOf(test.scope);
  const defined = (name: string) =>
    scopes.findLast(({ definitions }) => definitions.has(name))?.definitions.get(name) ?? shared(name);
  const trace: Trace = { checks: [], marks: [], steps: [...(test.code.tags ?? [])] };
  const bindings: Bindings = { local: new Map(), defined, depth: 0 };
  const state: State = { trace, bindings, language: test.suite.language, guards: [], fuel: { left: MAX_STATEMENTS } };
  bindParameters(test, state);
  for (const setUp of scopes.flatMap((scope) => scope.setUp)) {
    const hook = /^before/.test(nameOf(setUp)) ? setUp.parts.at(-1) : setUp;
    if (hook !== test.code) walk(hook?.kind === 'function' ? part(hook, 1) : setUp, state);
  }
  // What the set-up checks is not this test's to lose.
  trace.checks.length = 0;
  const run = ([table, ...rest]: Table[], from: State): void =>
    table ? walkRows(table, from, (row) => run(rest, row)) : void walk(part(test.code, 1), from);
  run([...scopes.flatMap(({ tables }) => tables), ...test.tables], state);
  guardUnreported(test, trace);
  record(declaredClaims(test, state), test.whole, state);
  return trace;
}
