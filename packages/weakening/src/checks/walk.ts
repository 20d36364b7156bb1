// Steps through statements on paper, following branches, loops, helpers and callbacks.
import { clip } from '@keelson/core';
import { marksOfCall } from '../suites/marks.ts';
import {
  argumentsOf,
  linksOf,
  NOTHING,
  nameOf,
  part,
  pathOf,
  show,
  sourceOf,
  statementsOf,
  type Term,
  term,
  within,
} from '../terms/term.ts';
import { claimsOf, isFailure, looksAsserting } from './assertions.ts';
import { type Claim, MAX_QUOTE } from './claim.ts';
import { claimsOfCondition, throws } from './conditions.ts';
import {
  fail,
  fails,
  forget,
  forgetAssigned,
  type Guard,
  guarded,
  lastAction,
  named,
  noteMarks,
  reacts,
  record,
  type State,
  stateInside,
  walkRows,
} from './state.ts';
import { bind, entering, functionNamed, resolve, truthOf, variableOf } from './values.ts';

const CATCHES_ASSERTIONS = /^\[\]$|\b(Assertion\w*|Throwable|Error|BaseException)\b/;
const SWITCHES = /^(match|\w*switch|select)_(expression|statement)$/;
const ARMS = /_(arm|case|default|rule|group)$|^case_clause$/;
const EXITS = /^(process\.exit|sys\.exit|os\._?[eE]xit|System\.exit|(std\.)?process\.exit|exit)$/;

function enter(code: Term, args: Term[], state: State): void {
  if (state.fuel.left > 0) walk(part(code, 1), { ...state, bindings: entering(code, args, state.bindings) });
}

/** Follows the functions that a call is given, as whatever takes them will most likely run them. */
function walkCallbacks(of: Term, state: State): void {
  const code = of.kind === 'function' ? of : functionNamed(of, state.bindings);
  if (code) {
    enter(code, [], { ...state, failing: undefined });
    forgetAssigned(code, state);
    return;
  }
  const isNamed = (of.kind === 'call' || of.kind === 'pair') && variableOf(part(of, 0)) !== undefined;
  for (const inner of of.parts.slice(isNamed ? 1 : 0)) {
    // As in `Promise.all([expect(a).resolves.toBe(b)])`.
    if (of.kind === 'list' && looksAsserting(inner)) walkAssertion(inner, state, true);
    else walkCallbacks(inner, state);
  }
}

function walkAssertion(call: Term, state: State, isAwaited: boolean): void {
  const isPromised = linksOf(call).some(({ name }) => /^(resolves|rejects|throwsAsync)$/.test(name));
  const claims = named(claimsOf(resolve(call, state.bindings), state.language), claimsOf(call, state.language));
  record(claims, call, isPromised && !isAwaited ? guarded(state, 'unawaited', call) : state);
  const isCaught = claims.some(({ relation, isNegated }) => relation === 'throws' && !isNegated);
  // A second function, as in `assert.throws(act, check)`, is given the error.
  const checksError = state.language === 'javascript' && part(call, 2).kind === 'function';
  walkCallbacks(call, isCaught && !checksError ? guarded(state, 'caught', call) : state);
}

function walkCall(call: Term, state: State, isAwaited: boolean): unknown {
  const { bindings, trace } = state;
  const [first = NOTHING] = argumentsOf(call);
  const helper = functionNamed(part(call, 0), bindings);
  const name = nameOf(call);
  noteMarks(call, state);
  if (helper) {
    enter(
      helper,
      argumentsOf(call).map((argument) => resolve(argument, bindings)),
      { ...state, failing: undefined },
    );
    return forgetAssigned(call, state);
  }
  if (isFailure(call)) return fail(call, state);
  // Rust's assertions are macros, and its `expect` is no assertion.
  if (looksAsserting(call) && (state.language !== 'rust' || call.text === '!'))
    return walkAssertion(call, state, isAwaited);
  if (name === 'forEach' && first.kind === 'function')
    return walkRows({ pattern: part(part(first, 0), 0), rows: part(part(call, 0), 0) }, state, (row) =>
      walk(part(first, 1), row),
    );
  if (/^(unwrap|expect)(_err)?$/.test(name)) {
    const subject = resolve(part(part(call, 0), 0), bindings);
    record([{ subject, relation: 'succeeds', isNegated: name.endsWith('_err') }], call, state);
  }
  trace.steps.push(call);
  return walkCallbacks(call, stateInside(call, state, isAwaited));
}

/** Returns the guard that a branch which leaves early puts on what follows. */
function walkIf(statement: Term, state: State): Guard | undefined {
  const condition = resolve(part(statement, 0), state.bindings);
  const truth = truthOf(condition);
  const branches = [true, false].map((outcome) => {
    const branch = part(statement, outcome ? 1 : 2);
    if (truth === outcome) return walk(branch, state);
    const claimsIn = (of: Term) => claimsOfCondition(of, !outcome, state.language);
    const failing = named(claimsIn(condition), claimsIn(part(statement, 0)));
    // A row of a table takes one branch, which says nothing against the other.
    const isChosenByRow = truth !== undefined && truthOf(part(statement, 0)) === undefined;
    if (isChosenByRow || branch === NOTHING) return undefined;
    const inner = guarded(state, truth === undefined ? 'condition' : 'unreachable', statement);
    const exit = walk(branch, { ...inner, failing });
    const isReported = statementsOf(branch).some((step) => fails(step) || marksOfCall(step).length > 0);
    return exit && truth === undefined && !isReported ? ({ kind: 'condition', by: statement } as const) : undefined;
  });
  return branches.find(Boolean);
}

function walkTry(statement: Term, state: State): void {
  const [body = NOTHING, ...rest] = statement.parts;
  const catches = rest.filter(({ kind }) => kind === 'catch');
  const steps = statementsOf(body);
  const expectsError = catches.length > 0 && fails(steps.at(-1) ?? NOTHING);
  const catchesAll = (types: string) => CATCHES_ASSERTIONS.test(types) || /\bException\b/.test(types);
  const silent = catches.find((clause) => catchesAll(show(part(clause, 0))) && !reacts(clause));
  const action = expectsError ? term('block', '', steps.slice(0, -1)) : body;
  walk(action, silent && !expectsError ? guarded(state, 'caught', silent) : state);
  const types = catches.map((clause) => part(clause, 0));
  if (expectsError) record(throws(lastAction(action, state), types, state.language), statement, state);
  for (const clause of rest) {
    const isCatch = clause.kind === 'catch';
    const inner = isCatch && !expectsError ? guarded(state, 'condition', clause) : state;
    walk(isCatch ? part(clause, 1) : clause, { ...inner, failing: isCatch ? [] : undefined });
  }
}

function walkWith(statement: Term, state: State): Guard | undefined {
  const [managers, body] = [part(statement, 0).parts, part(statement, 1)];
  const expecting = managers.find((manager) => /^(raises|warns|assert(Raises|Warns)\w*)$/.test(nameOf(manager)));
  const catching = expecting ?? managers.find((manager) => nameOf(manager) === 'suppress');
  state.trace.steps.push(...managers);
  const exit = walk(body, catching ? guarded(state, 'caught', catching) : state);
  if (!expecting) return exit;
  const expected = argumentsOf(resolve(expecting, state.bindings));
  record(throws(lastAction(body, state), expected, state.language), expecting, state);
  return undefined;
}

function walkAssignment(statement: Term, state: State): void {
  const [target, value] = [part(statement, 0), part(statement, 1)];
  state.trace.steps.push(statement);
  if (value.kind === 'function' && variableOf(target)) {
    bind(target, value, state.bindings);
    forgetAssigned(value, state);
    return;
  }
  const call = value.kind === 'await' ? part(value, 0) : value;
  const onlyUnwraps = state.language === 'rust' && /^(unwrap|expect)$/.test(nameOf(call));
  if (call.kind === 'call' && !onlyUnwraps) walkCall(call, state, true);
  else walkCallbacks(call, state);
  const isKnown = /^:?=$/.test(statement.text) && value !== NOTHING;
  if (isKnown) bind(target, resolve(value, state.bindings), state.bindings);
  else forget(target, state);
}

/** Returns a guard if what follows the statement may not be reached. */
function step(statement: Term, state: State, isAwaited = false): Guard | undefined {
  const first = part(statement, 0);
  switch (statement.kind) {
    case 'block':
      return walk(statement, state);
    case 'if':
      return walkIf(statement, state);
    case 'with':
      return walkWith(statement, state);
    case 'await':
      return step(first, state, true);
    case 'return':
      step(first, state, true);
      return { kind: 'unreachable', by: statement };
    case 'call':
      walkCall(statement, state, isAwaited);
      return EXITS.test(pathOf(statement)) && show(part(statement, 1)) === '0'
        ? { kind: 'unreachable', by: statement }
        : undefined;
    case 'member':
      return void (looksAsserting(statement) && walkAssertion(statement, state, isAwaited));
    case 'assign':
      return void walkAssignment(statement, state);
    case 'function':
      state.trace.steps.push(statement);
      return void (statement.text
        ? bind(term('name', statement.text), statement, state.bindings)
        : enter(statement, [], state));
    case 'loop':
      return void walkRows({ pattern: first, rows: part(statement, 1) }, state, (row) => walk(part(statement, 2), row));
    case 'try':
      return void walkTry(statement, state);
    case 'throw':
      noteMarks(first, state);
      return void fail(statement, state);
    default:
      return walkOther(statement, state);
  }
}

/** An arm that fails checks that the value is not of its case. */
function walkArms(statement: Term, state: State): void {
  const pieces = statement.parts.flatMap((piece) => (/_(block|body)$/.test(piece.text) ? piece.parts : piece));
  const value = pieces.findLast((piece) => !ARMS.test(piece.text)) ?? term('name', 'select');
  const subject = resolve(value, state.bindings);
  state.trace.steps.push(statement);
  for (const piece of pieces) {
    const [head = ''] = sourceOf(piece).split(/ =>| ->|:?\n/, 1);
    const matcher = `into \`${clip(head, MAX_QUOTE)}\``;
    const failing: Claim[] = [{ subject, relation: 'passes', matcher, isNegated: true }];
    step(piece, ARMS.test(piece.text) ? { ...state, failing } : state);
  }
}

function walkOther(statement: Term, state: State): Guard | undefined {
  if (statement.kind === 'operator' && statement.text === '&&') return walkIf(statement, state);
  const recovers =
    statement.text === 'defer_statement' && within(statement).some((inner) => nameOf(inner) === 'recover');
  if (recovers && !reacts(statement)) return { kind: 'caught', by: statement };
  if (SWITCHES.test(statement.text)) return void walkArms(statement, state);
  const inner = statement.text === 'go_statement' ? guarded(state, 'unawaited', statement) : state;
  for (const child of statement.parts) step(child, inner);
  return undefined;
}

export function walk(body: Term, start: State): Guard | undefined {
  let state = start;
  let exit: Guard | undefined;
  for (const statement of statementsOf(body)) {
    state.fuel.left -= 1;
    if (state.fuel.left < 0) break;
    const guard = step(statement, state);
    if (guard) state = guarded({ ...state, failing: undefined }, guard.kind, guard.by);
    exit ??= guard;
  }
  return exit;
}
