// What is known at a point in a test, and how a statement changes it.
import type { Language } from '@keelson/syntax';
import { type Mark, marksOfCall, marksOfOptions, marksOfTag } from '../suites/marks.ts';
import type { Table } from '../suites/tables.ts';
import { argumentsOf, NOTHING, nameOf, part, show, statementsOf, type Term, term, within } from '../terms/term.ts';
import { isFailure } from './assertions.ts';
import { type Claim, keyOf } from './claim.ts';
import { type Bindings, bind, resolve, variableOf } from './values.ts';

/** What may keep a check from failing its test. */
export interface Guard {
  kind: 'condition' | 'unreachable' | 'caught' | 'unawaited';
  by: Term;
}

export interface Check extends Claim {
  /** The assertion. */
  at: Term;
  guards: Guard[];
  /** How many steps come before it. */
  step: number;
}

export interface Trace {
  checks: Check[];
  marks: Mark[];
  /** The calls, assignments and switches that are not assertions, as they are written. */
  steps: Term[];
}

export interface State {
  trace: Trace;
  language: Language;
  bindings: Bindings;
  guards: Guard[];
  /** What reaching a `fail()` here would mean was untrue. */
  failing?: Claim[];
  /** Statements that may still be stepped through, in all. */
  fuel: { left: number };
}

const WRITES = /^([wW]riteFile(Sync)?|write(String|_text|_bytes)?)$/;
const GOLDEN = /^(?!.*te?mp).*"[^" ]*(golden|approved|expected|snapshot|testdata)/i;
const DEFERS = /^(then|setTimeout|setImmediate|nextTick|spawn)$/;

export const guarded = (state: State, kind: Guard['kind'], by: Term): State => ({
  ...state,
  guards: [...state.guards, { kind, by }],
});

export function record(claims: Claim[], at: Term, { trace, guards }: Pick<State, 'trace' | 'guards'>): void {
  for (const claim of claims) {
    const last = trace.checks.at(-1);
    // To say the same thing twice in a row is to check it once.
    const isRepeat = last?.step === trace.steps.length && last.guards === guards && keyOf(last) === keyOf(claim);
    if (!isRepeat) trace.checks.push({ ...claim, at, guards, step: trace.steps.length });
  }
}

/** Gives each claim the subject that the code itself has, before any value was filled in. */
export const named = (claims: Claim[], written: Claim[]): Claim[] =>
  claims.map((claim, index) => ({ ...claim, written: written[index]?.subject }));

export const fails = (statement: Term): boolean =>
  statement.kind === 'throw' || (statement.kind === 'call' && isFailure(statement));

export function fail(statement: Term, state: State): void {
  // The innermost condition is what is checked, and so no guard of the check.
  if (state.failing) record(state.failing, statement, { ...state, guards: state.guards.slice(0, -1) });
}

export function noteMarks(call: Term, { trace, guards, bindings }: State): void {
  // Under a condition, such as a flag for updating, this is how golden files are kept.
  const write = [call, ...argumentsOf(call)].find((one) => one.kind === 'call' && WRITES.test(nameOf(one)));
  if (guards.length === 0 && write) {
    const [owner, path] = [part(write, 0), part(write, 1)].map((piece) => show(resolve(piece, bindings)));
    const target = nameOf(write).includes('_') ? owner : path;
    if (GOLDEN.test(target ?? '')) trace.marks.push({ effect: 'self-approving', by: write });
  }
  const isSubtest = /^(test|it)$/.test(nameOf(call));
  const options = isSubtest ? argumentsOf(call).filter(({ kind }) => kind === 'list') : [];
  for (const mark of [...marksOfCall(call), ...options.flatMap(marksOfOptions)])
    trace.marks.push({ ...mark, isConditional: mark.isConditional || guards.length > 0 });
}

/** A function may run at any time, and change what it assigns to. */
export function forgetAssigned(code: Term, state: State): void {
  for (const inner of within(code)) if (inner.kind === 'assign' && inner.text !== ':=') forget(part(inner, 0), state);
}

export function forget(target: Term, { bindings }: State): void {
  const name = variableOf(target);
  if (name && bindings.local.has(name)) bindings.local.set(name, term('name', name));
}

/** How a call changes what becomes of a failure in its callbacks. */
export function stateInside(call: Term, state: State, isAwaited: boolean): State {
  const name = nameOf(call);
  const [handler = NOTHING] = argumentsOf(call);
  const isSilent = name === 'catch' && handler.kind === 'function' && !reacts(handler);
  if (isSilent || name === 'catch_unwind') return guarded(state, 'caught', call);
  const signals = () => within(call).some(({ text }) => /^(done|resolve|end)$/.test(text));
  return DEFERS.test(name) && !isAwaited && !signals() ? guarded(state, 'unawaited', call) : state;
}

/** Whether a handler passes a failure on, or checks something of its own. */
export const reacts = (handler: Term): boolean =>
  within(handler).some((inner) => fails(inner) || (inner.kind === 'call' && /^(done|reject)$/.test(nameOf(inner))));

/** Go's loops also give a key, and a row of one cell is that cell where a runner spreads it. */
function valueOfRow(pattern: Term, row: Term, language: Language): Term {
  if (pattern.kind === 'list') {
    if (pattern.text !== 'keyed' && row.kind !== 'pair') return row;
    return term('list', '', row.kind === 'pair' ? row.parts : [term('name', 'index'), row]);
  }
  const isSpread = row.kind === 'list' && (row.tags !== undefined || language === 'javascript');
  return isSpread && row.parts.length === 1 && part(row, 0).kind !== 'pair' ? part(row, 0) : row;
}

/** Runs `body` for each row, or once if the rows are not written out. */
export function walkRows({ pattern, rows }: Table, state: State, body: (state: State) => void): void {
  const table = resolve(rows, state.bindings);
  if (table.kind !== 'list') {
    if (/^(filter|slice)$/.test(nameOf(table)))
      state.trace.marks.push({ effect: 'skipped', by: rows, isConditional: true });
    const bindings = { ...state.bindings, local: new Map(state.bindings.local) };
    for (const variable of within(pattern)) forget(variable, { ...state, bindings });
    body({ ...state, bindings, failing: undefined });
    return;
  }
  for (const row of table.parts) {
    state.fuel.left -= 1;
    if (state.fuel.left < 0) return;
    const bindings = { ...state.bindings, local: new Map(state.bindings.local) };
    bind(pattern, valueOfRow(pattern, row, state.language), bindings);
    state.trace.marks.push(...(row.tags ?? []).flatMap(marksOfTag));
    body({ ...state, bindings, failing: undefined });
  }
}

/** What is expected to throw is the last thing that a block does. */
export function lastAction(body: Term, state: State): Term {
  const last = statementsOf(body).at(-1) ?? body;
  if (last.kind === 'block' && last !== body) return lastAction(last, state);
  return resolve(last.kind === 'assign' ? part(last, 1) : last, state.bindings);
}
