// Programs whose arguments may be commands, or text that is typed into whatever runs in a terminal.
import { parse } from 'unbash';
import { parseArguments } from '../args.ts';
import type { Analysis, Call, Program } from '../effects.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { runScript, runWords } from './hand-on.ts';

/** Text that no shell would take is meant for something else, such as a REPL. */
function runIfShell(text: string, call: Call, analysis: Analysis): void {
  if (!parse(text).errors?.length) runScript(text, 'posix', call, analysis);
}

/** A shell or a database prompt may be listening. A statement counts only if it is ended or shouted, unlike prose. */
function type(text: string, call: Call, analysis: Analysis): void {
  runIfShell(text, call, analysis);
  if (/;\s*$|^[A-Z]{4,} /.test(text)) analysis.effects.push({ kind: 'query', language: 'sql', text, call });
  if (/^db\./.test(text)) analysis.effects.push({ kind: 'query', language: 'mongo', text, call });
  if (/^flush\w+\s*$/i.test(text)) analysis.effects.push({ kind: 'query', language: 'redis', text, call });
}

function typedBy(key: string): string {
  if (key === 'Space') return ' ';
  return /^(Enter|KPEnter|Escape|Tab|Up|Down|[CM]-.)$/.test(key) ? '\n' : key;
}

function runStarted(words: string[], call: Call, analysis: Analysis): void {
  if (words.length > 1) runWords(words, call, analysis);
  else runIfShell(words.join(''), call, analysis);
}

const TMUX_STARTS = /^(new(-session|-window|w)?|split(-window|w)|respawn\S+|run(-shell)?|(display-)?popup)$/;

function followTmuxCommand([verb = '', ...args]: string[], call: Call, analysis: Analysis): void {
  if (/^send(-keys?)?$/.test(verb))
    type(parseArguments(args, '-t -N -c', true).operands.map(typedBy).join(''), call, analysis);
  else if (TMUX_STARTS.test(verb))
    runStarted(parseArguments(args, '-t -s -n -c -e -x -y -F -l -p', true).operands, call, analysis);
}

// These two are steps of their own as well, since they can end sessions.
const tmux: Program = (call, analysis) => {
  const commands: string[][] = [[]];
  for (const word of parseArguments(call.args, '-L -S -f', true).operands) {
    if (word === ';') commands.push([]);
    else commands.at(-1)?.push(word);
  }
  for (const words of commands) followTmuxCommand(words, call, analysis);
  return undefined;
};

const screen: Program = (call, analysis) => {
  const { operands, has } = parseArguments(call.args, '-S -p -c -t -Logfile', true);
  if (!has('-X')) runStarted(operands, call, analysis);
  else if (operands[0] === 'stuff') type(operands[1]?.replace(/\\[nr]|\^M|\r/g, '\n') ?? '', call, analysis);
  return undefined;
};

export const terminals: Record<string, Program> = {
  tmux,
  screen,
  'concurrently hyperfine'(call, analysis) {
    for (const arg of call.args.filter((word) => word.includes(' '))) runIfShell(arg, call, analysis);
    return UNKNOWN_OUTPUT;
  },
};
