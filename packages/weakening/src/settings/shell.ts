// The commands of a shell script, and whether the script fails when each of them does.
import {
  type AndOr,
  type Command,
  forEachChild,
  type If,
  type Pipeline,
  parse,
  type Statement,
  type SyntaxNode,
} from 'unbash';

export interface Step {
  words: string[];
  /** Whether its failure, or the step itself, never reaches the script's exit status. */
  isIgnored: boolean;
}

const MESSAGE = /\b(echo|printf)\b[^;&|\n]*/g;
/** Exits badly, calls a helper that does, or notes the failure in a variable. */
const FAILS = /\b(exit|return) +[^0 ]|\bexit *($|[;}])|\b(false|die|fail\w*)\b|\w=(1|\$\?)/m;
/** Variables that make a snapshot library accept whatever it is given. */
const APPROVES_ALL =
  /^(INSTA_FORCE_PASS|(INSTA|SNAPSHOTS?)_UPDATE|UPDATE_(EXPECT|GOLDEN|SNAPSHOT)S?)=["']?(1|true|always|force)/;

/** With `stopsAtFailure`, the script runs as under `set -e`. */
export function stepsOf(script: string, stopsAtFailure = false): Step[] {
  const steps: Step[] = [];
  const shell = { stops: stopsAtFailure || /^#!.* -\w*e/.test(script), pipefail: false, hasExited: false };
  const textOf = ({ pos, end }: SyntaxNode) => script.slice(pos, end);
  const canFail = (node: SyntaxNode) => FAILS.test(textOf(node).replace(MESSAGE, ''));

  function list(statements: readonly Statement[], isIgnored: boolean): void {
    for (const [index, statement] of statements.entries()) {
      const next = statements[index + 1];
      const isHeeded = !next || shell.stops || /\$\?|PIPESTATUS/.test(textOf(next));
      visit(statement.command, isIgnored || !isHeeded || (statement.background === true && !script.includes('wait')));
    }
  }

  function command({ name, args, prefix }: Command, isIgnored: boolean): void {
    if (!name) return;
    const words = [name.value, ...args.map((word) => (word.type === 'Assignment' ? word.text : word.value))];
    const line = words.join(' ');
    if (/^set .*[-+](\w*e\w*\b|o errexit)/.test(line)) shell.stops = !/\+(\w*e|o errexit)/.test(line);
    if (/^set .*pipefail/.test(line)) shell.pipefail = !line.includes('+o pipefail');
    const cannotFail = prefix.some((variable) => APPROVES_ALL.test(textOf(variable)));
    steps.push({ words, isIgnored: shell.hasExited || cannotFail || (isIgnored && name.value !== 'exit') });
  }

  function chain({ commands, operators }: AndOr, isIgnored: boolean): void {
    const rescue = operators.findLastIndex((operator, at) => operator === '||' && isRescue(commands[at + 1]));
    const endsInFailure = operators.at(-1) === '||' && rescue < operators.length - 1;
    for (const [index, part] of commands.entries()) {
      const isUnreached = operators[index - 1] === '||' && /^(true|:)$/.test(textOf(commands[index - 1] ?? part));
      visit(part, index <= rescue || isUnreached || (isIgnored && !endsInFailure));
      if (operators[index] === '&&' && index === 0) noteExit(part);
    }
  }
  const isRescue = (node: SyntaxNode | undefined) => node !== undefined && !canFail(node);

  function branch(node: If, isIgnored: boolean): void {
    const decides = canFail(node);
    visit(node.clause, !decides);
    const isDead = textOf(node.clause).trim().replace(';', '') === 'false';
    for (const part of [node.then, ...node.elif, node.else]) if (part) visit(part, isDead || (isIgnored && !decides));
  }

  function pipeline({ commands }: Pipeline, isIgnored: boolean): void {
    for (const part of commands) visit(part, isIgnored || (part !== commands.at(-1) && !shell.pipefail));
  }

  function noteExit(node: SyntaxNode): void {
    if (/^exit( 0)?$/.test(textOf(node))) shell.hasExited = true;
  }

  function visit(node: SyntaxNode, isIgnored: boolean): void {
    if (node.type === 'Command') command(node, isIgnored);
    else if (node.type === 'TestCommand') steps.push({ words: textOf(node).split(/\s+/), isIgnored });
    else if (node.type === 'CompoundList') list(node.commands, isIgnored);
    else if (node.type === 'AndOr') chain(node, isIgnored);
    else if (node.type === 'If') branch(node, isIgnored);
    else if (node.type === 'Function') visit(node.body, false);
    else if (node.type === 'Pipeline') pipeline(node, isIgnored);
    else forEachChild(node, (child) => void visit(child, isIgnored));
  }

  const statements = parse(script).commands;
  const exit = statements.findIndex((statement) => /^exit( 0)?$/.test(textOf(statement.command)));
  list(exit < 0 ? statements : statements.slice(0, exit + 1), false);
  return steps;
}
