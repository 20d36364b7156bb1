// Walks POSIX commands as the shell would run them. On the line itself, every branch is taken.
import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  type Pipeline,
  parse,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { type Analysis, type Call, type Scope, subScope, Unreadable } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { unknown } from '../unknown.ts';
import { followControl, followDecision, followRound, rejoin } from './branches.ts';
import { followBuiltin, positionalsOf } from './builtins.ts';
import { not } from './conditions.ts';
import { type Frame, MAX_ROUNDS, MAX_VALUES, startFlow, subShell } from './frame.ts';
import { callFunction, defineFunction, keepLocals } from './functions.ts';
import { openRedirects, writeOutputs } from './redirects.ts';
import { BREAK, type Expansion, expandWord, fieldsOf, followSubstitutions, formsOf } from './words.ts';

const MAX_DEPTH = 100;
const DECLARATIONS = /^(export|local|declare|readonly|typeset)$/;

/** `source` and `eval` are given the scope of the shell that calls them, and share its functions. */
const functionsIn = new WeakMap<Scope, Frame['functions']>();

export function followPosix(source: string, scope: Scope, stdin: string, analysis: Analysis): string {
  const text = source.replaceAll('\r\n', '\n').replace(/^\uFEFF/, '');
  const functions = functionsIn.get(scope) ?? new Map();
  const flow = analysis.origins.length > 0 ? startFlow() : undefined;
  const frame: Frame = { analysis, source: text, scope, stdin, functions, depth: 0, flow, follow };
  const output = followScript(parse(text), frame);
  rejoin('return', 0, frame);
  for (const trap of flow?.traps ?? []) followScript(parse(trap), { ...frame, source: trap, flow: startFlow() });
  // An agent's shell outlives the line, so a function that the line defines may be called later.
  for (const [name, known] of functions)
    if (!flow && known.state === 'defined' && known.source === text) callFunction(name, undefined, frame);
  return output;
}

function followScript(script: ParsedScript, frame: Frame): string {
  const output = sequence(script.commands, { ...frame, source: script.source ?? frame.source });
  const [error] = script.errors ?? [];
  if (error) throw new Unreadable(`the shell would not parse it (${error.message})`);
  return output;
}

function sequence(nodes: readonly SyntaxNode[], frame: Frame): string {
  return nodes
    .map((node) => follow(node, frame))
    .filter(Boolean)
    .join('\n');
}

function expansionOf(frame: Frame, captured = false): Expansion {
  const { analysis, scope, flow } = frame;
  return {
    scope,
    facts: analysis.facts,
    script: flow && { fail: () => Object.assign(flow, { left: 'exit' }) },
    substitute(script) {
      if (!script) throw new Unreadable('it is nested too deeply');
      return followScript(script, { ...subShell(frame, { captured }), depth: frame.depth + 1 });
    },
    pipeFor(content) {
      const path = `/dev/fd/${analysis.written.size}`;
      analysis.written.set(path, content);
      return path;
    },
  };
}

function follow(node: SyntaxNode, outer: Frame): string {
  if (outer.depth > MAX_DEPTH) throw new Unreadable('it is nested too deeply');
  if (outer.flow?.left) return '';
  outer.analysis.step();
  const frame = { ...outer, depth: outer.depth + 1, unchecked: outer.unchecked && node.type === 'Command' };
  const decided = frame.flow && followDecision(node, { ...frame, flow: frame.flow }, expansionOf(frame, true));
  if (decided !== undefined) return decided;
  switch (node.type) {
    case 'Statement':
      return follow(node.command, { ...frame, unchecked: true });
    case 'Command':
      return followCommand(node, frame);
    case 'CompoundList':
      return sequence(node.commands, frame);
    case 'AndOr':
      return node.commands
        .map((command, index) =>
          follow(command, { ...frame, maybe: frame.maybe || node.operators[index - 1] === '||' }),
        )
        .join('\n');
    case 'Pipeline':
      return followPipeline(node, frame);
    case 'Subshell':
      return follow(node.body, subShell(frame));
    case 'BraceGroup':
      return follow(node.body, frame);
    case 'Redirected':
      return withRedirects(node.redirects, frame, textOf(node, frame), (stdin) =>
        follow(node.command, { ...frame, stdin }),
      );
    case 'Function':
      defineFunction(node.name.value, node.body, frame);
      return '';
    case 'For':
    case 'Select': {
      const values = node.wordlist?.flatMap((word) => expandWord(word, expansionOf(frame))) ??
        positionalsOf(frame.scope) ?? [unknown(node.name.value)];
      if (frame.flow && values.length === 0) return '';
      const rounds = values.length > MAX_ROUNDS || values.length === 0 ? [values] : values.map((value) => [value]);
      return rounds
        .map((round) => {
          frame.scope.variables.set(node.name.value, round);
          return followRound(node.body, frame);
        })
        .join('\n');
    }
    case 'TestUnary':
      for (const path of expandWord(node.operand, expansionOf(frame, true)))
        frame.analysis.tested.add(resolvePath(path, frame.scope));
      return '';
    case 'Word':
    case 'ArithmeticCommand':
    case 'ArithmeticCommandExpansion':
      followSubstitutions(node, expansionOf(frame, true));
      return '';
    default: {
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => void children.push(child));
      return sequence(children, { ...frame, maybe: true });
    }
  }
}

function followPipeline({ commands: stages, prefixes }: Pipeline, frame: Frame): string {
  const { effects } = frame.analysis;
  let readers: Call[] = [];
  const last = stages.reduce((stdin, stage, index) => {
    const own = stages.length > 1 ? subShell(frame) : frame;
    const next: Call[] = [];
    const start = effects.length;
    const output = follow(stage, { ...own, stdin, pipedTo: index < stages.length - 1 ? next : frame.pipedTo });
    for (const { kind, call } of effects.slice(start)) if (kind === 'run') readers.push(call);
    readers = next;
    return output;
  }, frame.stdin);
  if (frame.flow && prefixes.some(({ type }) => type === 'Negation')) frame.flow.succeeded = not(frame.flow.succeeded);
  return last;
}

const textOf = (node: SyntaxNode, { source }: Frame) => source.slice(node.pos, node.end);

/** Whether the line hides a command's errors or has an answer to them, and goes on. */
function isFailureExpected(node: Command, frame: Frame): boolean {
  const [, operator, next = ''] = /^\s*(&&|\|\|)\s*(\S*)/.exec(frame.source.slice(node.end, node.end + 100)) ?? [];
  if (operator === '||') return !/^(exit|return|die|\{)/.test(next);
  return operator === undefined && node.redirects.length > 0 && /(2|&)> ?\/dev\/null/.test(textOf(node, frame));
}

function assign({ name, value, append }: Assignment, frame: Frame, maybe = frame.maybe): void {
  const expansion = expansionOf(frame, true);
  const { variables } = frame.scope;
  const values =
    value.type === 'Word'
      ? formsOf(value, expansion, true)
      : [value.elements.flatMap((word) => expandWord(word, expansion)).join(BREAK)];
  const before = variables.get(name) ?? [];
  const after = append
    ? values.map((added) => `${before[0] ?? ''}${value.type === 'Word' ? '' : BREAK}${added}`)
    : values;
  variables.set(name, [...new Set([...(maybe ? before : []), ...after])]);
}

function followCommand(node: Command, frame: Frame): string {
  const text = textOf(node, frame);
  // With `-p`, or with no name, a declaration lists variables.
  const declares = DECLARATIONS.test(node.name?.value ?? '') && !/^\w+(?: -x)?$|^\w+ -x?p/.test(text);
  const shows = /^(echo|printf|curl|wget|cat)$/.test(node.name?.value ?? '');
  const expansion = expansionOf(frame, frame.scope.captured || !shows);
  if (node.name?.value === 'local') keepLocals(node, frame);
  const forms = [...(node.name ? [node.name] : []), ...node.args].flatMap((word) => {
    if (word.type !== 'Word') assign(word, frame);
    const fields = word.type === 'Word' ? fieldsOf(word, expansion) : [];
    // After a branch of a script, a variable has one of its values, and not all of them at once.
    const isChoice =
      frame.flow && fields.length > 1 && fields.length <= MAX_VALUES && !/\{[^$]*(,|\.\.)/.test(textOf(word, frame));
    return [isChoice ? fields : [fields.flat()]];
  });
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const own = node.name && assignments.length > 0 ? { ...frame, scope: subScope(frame.scope) } : frame;
  for (const assignment of assignments) assign(assignment, own);
  if (frame.flow?.left) return '';

  return withRedirects(node.redirects, own, text, (stdin, redirected) => {
    if (declares || forms.flat(2).length === 0)
      return node.redirects.some(({ operator }) => operator === '<') ? stdin : '';
    const pipedTo = redirected ? undefined : frame.pipedTo;
    const mayFail = isFailureExpected(node, frame);
    const from = { text, stdin, scope: own.scope, redirected: redirected || pipedTo !== undefined, pipedTo, mayFail };
    const count = forms.reduce((most, choices) => Math.max(most, choices.length), 1);
    const runs = Array.from({ length: count }, (_, choice) =>
      forms.flatMap((choices) => choices[choice] ?? choices[0] ?? []),
    );
    const outputs = runs.map((words) => runWords(words, from, frame));
    if (frame.flow && count > 1) frame.flow.succeeded = undefined;
    return outputs.join('\n');
  });
}

function runWords(words: string[], from: Omit<Call, 'name' | 'args'>, frame: Frame): string {
  const [name = '', ...args] = words;
  const { scope, stdin } = from;
  const output = callFunction(name, { ...from, name, args }, { ...frame, scope });
  if (output !== undefined) return output;
  if (frame.flow && followControl(name, args, scope, frame.flow)) return '';
  if (/^(source|\.|eval)$/.test(name)) functionsIn.set(scope, frame.functions);
  return followBuiltin(name, args, { ...frame, stdin }) ?? frame.analysis.run(words, from);
}

function withRedirects(
  redirects: readonly Redirection[],
  frame: Frame,
  text: string,
  body: (stdin: string, redirected: boolean) => string,
): string {
  const { analysis, scope } = frame;
  const call: Call = { name: '', args: [], text, stdin: '', scope };
  const { stdin = frame.stdin, outputs } = openRedirects(redirects, call, expansionOf(frame, scope.captured), analysis);
  const redirected = outputs.some(({ isStdout }) => isStdout);
  const output = body(stdin, redirected);
  writeOutputs(outputs, output, call, analysis);
  return redirected ? '' : output;
}
