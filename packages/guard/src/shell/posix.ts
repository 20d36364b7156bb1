// Walks a POSIX script as the shell would run it, taking every branch.
import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { type Analysis, type Call, type Scope, subScope, Unreadable } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { unknown } from '../unknown.ts';
import { followBuiltin, setPositionals } from './builtins.ts';
import { openRedirects, writeOutputs } from './redirects.ts';
import { BREAK, type Expansion, expandWord, followSubstitutions, formsOf } from './words.ts';

interface Frame {
  analysis: Analysis;
  source: string;
  scope: Scope;
  stdin: string;
  functions: Map<string, { body: SyntaxNode; source: string; state: 'defined' | 'running' | 'called' }>;
  depth: number;
  /** Inside a branch that may not be taken. */
  maybe?: boolean;
  /** The programs that read the output, in a stage of a pipeline that is not its last. */
  pipedTo?: Call[];
  /** Whether the line goes on if this command fails. */
  unchecked?: boolean;
}

const MAX_DEPTH = 100;
const MAX_ROUNDS = 32;
const DECLARATIONS = /^(export|local|declare|readonly|typeset)$/;

export function followPosix(source: string, scope: Scope, stdin: string, analysis: Analysis): string {
  const text = source.replaceAll('\r\n', '\n').replace(/^\uFEFF/, '');
  const frame: Frame = { analysis, source: text, scope, stdin, functions: new Map(), depth: 0 };
  const output = followScript(parse(text), frame);
  // An agent's shell outlives the line, so a function may be called later.
  for (const [name, { state }] of frame.functions) if (state === 'defined') callFunction(name, undefined, frame);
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
  const { analysis, scope } = frame;
  return {
    scope,
    facts: analysis.facts,
    substitute(script) {
      if (!script) throw new Unreadable('it is nested too deeply');
      return followScript(script, { ...frame, scope: subScope(scope, { captured }), depth: frame.depth + 1 });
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
  outer.analysis.step();
  const frame = { ...outer, depth: outer.depth + 1, unchecked: outer.unchecked && node.type === 'Command' };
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
      return followPipeline(node.commands, frame);
    case 'Subshell':
      return follow(node.body, { ...frame, scope: subScope(frame.scope) });
    case 'BraceGroup':
      return follow(node.body, frame);
    case 'Redirected':
      return withRedirects(node.redirects, frame, textOf(node, frame), (stdin) =>
        follow(node.command, { ...frame, stdin }),
      );
    case 'Function':
      frame.functions.set(node.name.value, { body: node.body, source: frame.source, state: 'defined' });
      return '';
    case 'For':
    case 'Select': {
      const values = node.wordlist?.flatMap((word) => expandWord(word, expansionOf(frame))) ?? [
        unknown(node.name.value),
      ];
      const rounds = values.length > MAX_ROUNDS || values.length === 0 ? [values] : values.map((value) => [value]);
      return rounds
        .map((round) => {
          frame.scope.variables.set(node.name.value, round);
          return follow(node.body, frame);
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

function followPipeline(stages: readonly SyntaxNode[], frame: Frame): string {
  const { effects } = frame.analysis;
  let readers: Call[] = [];
  return stages.reduce((stdin, stage, index) => {
    const scope = stages.length > 1 ? subScope(frame.scope) : frame.scope;
    const next: Call[] = [];
    const start = effects.length;
    const output = follow(stage, { ...frame, scope, stdin, pipedTo: index < stages.length - 1 ? next : frame.pipedTo });
    for (const { kind, call } of effects.slice(start)) if (kind === 'run') readers.push(call);
    readers = next;
    return output;
  }, frame.stdin);
}

const textOf = (node: SyntaxNode, { source }: Frame) => source.slice(node.pos, node.end);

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
  const declares = DECLARATIONS.test(node.name?.value ?? '');
  const shows = /^(echo|printf|curl|wget|cat)$/.test(node.name?.value ?? '');
  const expansion = expansionOf(frame, frame.scope.captured || !shows);
  const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((word) => {
    if (word.type === 'Word') return expandWord(word, expansion);
    assign(word, frame);
    return [];
  });
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const own = node.name && assignments.length > 0 ? { ...frame, scope: subScope(frame.scope) } : frame;
  for (const assignment of assignments) assign(assignment, own);

  return withRedirects(node.redirects, own, text, (stdin, redirected) => {
    const [name, ...args] = words;
    if (name === undefined || declares) return node.redirects.some(({ operator }) => operator === '<') ? stdin : '';
    const pipedTo = redirected ? undefined : frame.pipedTo;
    const from = { text, stdin, scope: own.scope, redirected: redirected || pipedTo !== undefined, pipedTo };
    if (frame.functions.has(name)) {
      const output = callFunction(name, { ...from, name, args }, own);
      if (output !== undefined) return output;
    }
    return followBuiltin(name, args, { ...frame, stdin }) ?? frame.analysis.run(words, from);
  });
}

function callFunction(name: string, call: Call | undefined, frame: Frame): string | undefined {
  const known = frame.functions.get(name);
  if (!known) return undefined;
  if (known.state === 'running') {
    if (call && frame.pipedTo && call.args.length === 0) frame.analysis.effects.push({ kind: 'fork-bomb', call });
    return undefined;
  }
  if (call) setPositionals(frame.scope, call.args);
  known.state = 'running';
  const output = follow(known.body, { ...frame, source: known.source, stdin: call?.stdin ?? '', pipedTo: undefined });
  known.state = 'called';
  return output;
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
