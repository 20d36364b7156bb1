// Facts for a language with no grammar here: each line alone, with all of a file in one scope.
import { emptyFacts, ends, type Facts, type Path, variable } from './facts.ts';

const MAX_LINE = 500;
const COMMENT = /^\s*(\/\/|#|\*|--)/;
const SIGNATURE = /^\s*(func|fn|def|function|public|private|protected|pub)\b[^=]*$/;
const STRING = /"(?:[^"\\]|\\.)*"/g;
const INTERPOLATION = /\{[\w.$]+\}|\$\w+/g;
const ASSIGNMENT = /([\w.]+)(?:, *\w+)? *:?=(?![=>])(.*)/;
/** `name(`, `name!(`, or a call with no parentheses at the start of a line. */
const CALL = /([\w.]+)!?\(|^\s*(puts|echo|[\w.]+\.\w+) (?=[\w"])/g;

/** A string of one word may be a key, so it stays. Of any other, only the interpolated names do. */
function namesInString(quoted: string): string {
  return /^"\w+"$/.test(quoted) ? quoted : (quoted.match(INTERPOLATION)?.join(' ') ?? '');
}

/** The line with dots between names and no sigils, so that all languages look alike. */
function plainCode(source: string): string {
  return source.replace(STRING, namesInString).replace(/->|::/g, '.').replace(/[$@]/g, '');
}

/** A getter counts as its property: `user.getEmail` is `user.Email`. */
function pathsIn(code: string): Path[] {
  return [...code.matchAll(/[A-Za-z_]\w*(?:\.\w+)*/g)]
    .map(([name]) => name.replace(/\.get(?=[A-Z])/, '.').split('.'))
    .map(([name = '', ...rest]) => [variable(0, name), ...rest]);
}

function readLine({ flows, calls }: Facts, code: string, line: number): void {
  const [, target = '', value = ''] = ASSIGNMENT.exec(code) ?? [];
  const [to] = pathsIn(target);
  if (to) for (const from of pathsIn(value)) flows.push({ from, to, line });
  for (const call of code.matchAll(CALL)) {
    const id = calls.push({ callee: call[1] ?? call[2] ?? '', line }) - 1;
    const rest = code.slice(call.index + call[0].length);
    for (const from of pathsIn(rest)) flows.push({ from, to: [ends.argument(id, 0)], line });
  }
}

export function factsFromText(text: string): Facts {
  const facts = emptyFacts();
  for (const [index, source] of text.split('\n').entries()) {
    const isCode = source.length <= MAX_LINE && !COMMENT.test(source) && !SIGNATURE.test(source);
    if (isCode) readLine(facts, plainCode(source), index + 1);
  }
  return facts;
}
