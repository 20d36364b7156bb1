// Follows only the branches of a script that its arguments and variables leave open.
import type { AndOr, Case, CompoundList, Elif, SyntaxNode, While } from 'unbash';
import { type Scope, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { positionalsOf } from './builtins.ts';
import { agreed, anyTrue, decideExpression, decideTest, fitsPattern } from './conditions.ts';
import { type Flow, type Frame, MAX_ROUNDS, MAX_VALUES } from './frame.ts';
import { type Expansion, formsOf } from './words.ts';

type ScriptFrame = Frame & { flow: Flow };
type Branch = (frame: ScriptFrame) => string;

const skip: Branch = () => '';
const into =
  (node: SyntaxNode | undefined): Branch =>
  (frame) =>
    node ? frame.follow(node, frame) : '';

/** The values that a variable may have after one of several branches. */
function mergedValues(name: string, scopes: readonly Scope[]): string[] {
  const values = [...new Set(scopes.flatMap(({ variables }) => variables.get(name) ?? [unknown(name)]))];
  if (values.length > MAX_VALUES) return [UNKNOWN_OUTPUT];
  // A script checks for the empty value before it uses one, in more ways than can be followed.
  return values.length > 1 ? values.map((value) => value || unknown(name)) : values;
}

/** Goes on with all that any of several ways to one place may have left. */
function merge(ways: readonly Scope[], scope: Scope): void {
  const changed = ways.flatMap(({ variables }) =>
    [...variables].filter(([name, values]) => values !== scope.variables.get(name)),
  );
  const merged = [...new Map(changed)].map(([name, values]) => ({
    name,
    values: name.startsWith(':') ? values : mergedValues(name, ways),
  }));
  for (const { name, values } of merged) scope.variables.set(name, values);
  const [cwd = scope.cwd, ...others] = new Set(ways.map((way) => way.cwd));
  scope.cwd = others.length > 0 ? unknown('PWD') : cwd;
}

/** Follows branches of which one will run. */
function eitherOf(branches: readonly Branch[], frame: ScriptFrame): string {
  const { scope, flow } = frame;
  const ends = branches.map((branch) => {
    const own: ScriptFrame = { ...frame, scope: subScope(scope), flow: { traps: flow.traps, early: flow.early } };
    return { output: branch(own), scope: own.scope, left: own.flow.left };
  });
  const goingOn = ends.flatMap((end) => (end.left ? [] : [end.scope]));
  for (const { left, scope: way } of ends)
    if (left === 'return' || left === 'break') flow.early.push({ left, scope: way });
  merge(goingOn, scope);
  flow.succeeded = undefined;
  flow.left = goingOn.length > 0 ? undefined : 'exit';
  return ends.flatMap(({ output }) => output || []).join('\n');
}

/** Takes up again the ways that left by `how`, of those after the first `since`. */
export function rejoin(how: 'return' | 'break', since: number, { flow, scope }: Frame): void {
  if (!flow) return;
  if (flow.left === how) flow.left = undefined;
  const early = flow.early.splice(since);
  flow.early.push(...early.filter(({ left }) => left !== how));
  const ways = early.flatMap((way) => (way.left === how ? [way.scope] : []));
  if (ways.length === 0) return;
  if (flow.left === 'return') flow.early.push({ left: flow.left, scope: subScope(scope) });
  merge(flow.left ? ways : [...ways, scope], scope);
  Object.assign(flow, { left: undefined, succeeded: undefined });
}

function followIf([first, ...rest]: readonly Pick<Elif, 'clause' | 'then'>[], last: CompoundList | undefined): Branch {
  if (!first) return into(last);
  return (frame) => {
    frame.follow(first.clause, frame);
    const { succeeded, left } = frame.flow;
    const [taken, passed] = [into(first.then), followIf(rest, last)];
    if (left) return '';
    if (succeeded === undefined) return eitherOf([taken, passed], frame);
    frame.flow.succeeded = undefined;
    return succeeded ? taken(frame) : passed(frame);
  };
}

/** What follows `&&` after a command that does some work is taken to run, since that is what its author expects. */
function followAndOr({ commands, operators }: AndOr, frame: ScriptFrame): string {
  const { flow } = frame;
  let isOpen = false;
  const outputs = commands.map((command, index) => {
    const operator = operators[index - 1];
    if (flow.left) return '';
    if (operator === undefined) return frame.follow(command, frame);
    if (flow.succeeded === (operator === '||')) return '';
    if (flow.succeeded !== undefined) return frame.follow(command, frame);
    isOpen = true;
    const isWork =
      operator === '&&' &&
      command.type === 'Command' &&
      !/^(exit|return|break|continue|exec|)$/.test(command.name?.value ?? '');
    if (!isWork) return eitherOf([into(command), skip], frame);
    const output = frame.follow(command, frame);
    Object.assign(flow, { left: undefined, succeeded: undefined });
    return output;
  });
  if (isOpen) flow.succeeded = undefined;
  return outputs.filter(Boolean).join('\n');
}

function followCase({ word, items }: Case, frame: ScriptFrame, expansion: Expansion): string {
  let open = formsOf(word, expansion, true);
  const branches: Branch[] = [];
  let fallsThrough = false;
  for (const { pattern, body, terminator } of items) {
    const patterns = pattern.flatMap((each) => formsOf(each, expansion, true));
    const fits = open.map((value) => anyTrue(patterns.map((each) => fitsPattern(value, each))));
    const isTaken: boolean = fallsThrough || (fits.length > 0 && agreed(fits) !== false);
    if (isTaken) branches.push(into(body));
    fallsThrough = isTaken && terminator === ';&';
    if (terminator !== ';;&') open = open.filter((_, index) => !fits[index]);
  }
  if (open.length > 0) branches.push(skip);
  const [only, other] = branches;
  if (only && !other) return only(frame);
  return eitherOf(branches, frame);
}

/** A loop goes round again only while it uses up arguments, which is how a script reads its options. */
function followWhile({ kind, clause, body }: While, frame: ScriptFrame): string {
  const { flow, scope } = frame;
  const outputs: string[] = [];
  for (let round = 0; round < MAX_ROUNDS && !flow.left; round += 1) {
    const before = positionalsOf(scope)?.length;
    frame.follow(clause, frame);
    if (flow.left || flow.succeeded === (kind === 'until')) break;
    const isCertain = flow.succeeded !== undefined;
    outputs.push(isCertain ? followRound(body, frame) : eitherOf([(own) => followRound(body, own), skip], frame));
    if (positionalsOf(scope)?.length === before) break;
  }
  flow.succeeded = undefined;
  return outputs.join('\n');
}

/** `break` and `continue` both end the round. The rounds that `break` would skip are followed all the same. */
export function followRound(body: SyntaxNode, frame: Frame): string {
  const since = frame.flow?.early.length ?? 0;
  const output = frame.follow(body, frame);
  rejoin('break', since, frame);
  return output;
}

/** Follows a node that decides what runs. Undefined leaves it to the ordinary walk. */
export function followDecision(node: SyntaxNode, frame: ScriptFrame, expansion: Expansion): string | undefined {
  const { flow, scope, analysis } = frame;
  flow.succeeded = undefined;
  switch (node.type) {
    case 'If':
      return followIf([node, ...node.elif], node.else)(frame);
    case 'AndOr':
      return followAndOr(node, frame);
    case 'Case':
      return followCase(node, frame, expansion);
    case 'While':
      return followWhile(node, frame);
    case 'TestCommand':
      flow.succeeded = decideExpression(node.expression, expansion, (path) =>
        analysis.tested.add(resolvePath(path, scope)),
      );
      return '';
    default:
      return undefined;
  }
}

/** `getopts` is taken to give every option at once. */
function readOptions([, variable = '']: readonly string[], scope: Scope): false | undefined {
  const options = positionalsOf(scope)?.filter((arg) => /^-\w/.test(arg));
  if (options?.length === 0) return false;
  scope.variables.set(variable, options ? [...new Set(options.join('').replaceAll('-', ''))] : [UNKNOWN_OUTPUT]);
  scope.variables.set('OPTARG', [UNKNOWN_OUTPUT]);
  return undefined;
}

/** Notes how a command steers the script, and says whether that is all that it does. */
export function followControl(name: string, args: readonly string[], scope: Scope, flow: Flow): boolean {
  if (name === 'trap') {
    flow.traps.push(...args.filter((arg) => !arg.startsWith('-')).slice(0, 1));
    return true;
  }
  if (name === 'exit' || name === 'return') flow.left = name;
  if (name === 'break' || name === 'continue') flow.left = 'break';
  if (name === 'return' && /^\d+$/.test(args[0] ?? '')) flow.succeeded = args[0] === '0';
  if (name === 'true' || name === 'false') flow.succeeded = name === 'true';
  if (name === 'test' || name === '[') flow.succeeded = decideTest(name === '[' ? args.slice(0, -1) : args);
  if (name === 'getopts') flow.succeeded = readOptions(args, scope);
  return flow.left !== undefined;
}
