// The mistakes that would make a check match nothing, or everything, as far as they show without a parser.
import { runInNewContext } from 'node:vm';
import { errorMessage, globPattern, type Problem } from '@keelson/core';
import type { CheckKind } from './entries.ts';

type Fault = Pick<Problem, 'message' | 'remedy'>;

const MAX_LENGTH = 2000;
const LEADING_FLAGS = /^\(\?([ims]+)\)/;

const MISTAKES: (Fault & { kind: CheckKind; sign: RegExp })[] = [
  {
    kind: 'code',
    sign: /^\$+\w*$/,
    message: 'This pattern would match all code.',
    remedy: 'Write the code around the variable, as in console.log($$$ARGS).',
  },
  {
    kind: 'code',
    sign: /\$\$\$[a-z]/,
    message: 'A variable of a pattern has to be in capitals.',
    remedy: 'Write it as $$$ARGS.',
  },
  {
    kind: 'code',
    sign: /[(,] ?(\.\.\.|…) ?\)/,
    message: 'Three dots do not stand for any arguments here.',
    remedy: 'Write $$$ARGS.',
  },
  {
    kind: 'text',
    sign: /^\/(\\.|[^\\/])+\/[gimsu]*$/,
    message: 'The slashes around this expression would have to be in the text too.',
    remedy: 'Leave them out, and start with (?i) to ignore letter case. For a real slash, write [/].',
  },
  {
    kind: 'text',
    sign: /\[:[a-z]+:\]\]/,
    message: 'JavaScript has no classes such as [[:space:]].',
    remedy: 'Use \\s, \\d, \\w or a range.',
  },
  {
    kind: 'command',
    sign: /\s(\||\|\||&&)\s|[;,]\s|\n/,
    message: 'A "command" check names one program and its leading words.',
    remedy: 'Give each command an entry of its own.',
  },
  {
    kind: 'with',
    sign: /^(!|\.\.\/)/,
    message: 'A "with" check names files that have to change.',
    remedy: "Write a glob from the project's root.",
  },
];

/** A `text` check as it is run. `^` and `$` are those of a line, and flags may lead it, as `(?i)` does elsewhere. */
export function expressionOf(pattern: string): RegExp {
  const flags = [...new Set(`gm${LEADING_FLAGS.exec(pattern)?.[1] ?? ''}`)].join('');
  const source = pattern.replace(LEADING_FLAGS, '');
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    // Unicode mode refuses needless escapes, such as \- and \#.
    return new RegExp(source, flags);
  }
}

/** Even empty text can keep an expression busy. A search reports that. */
function matchesEmpty(expression: RegExp): boolean {
  try {
    return runInNewContext('expression.test("")', { expression }, { timeout: 200 });
  } catch {
    return false;
  }
}

function expressionFault(pattern: string): Fault | undefined {
  try {
    const expression = expressionOf(pattern);
    if (!expression.unicode && /\\p\{/i.test(pattern)) new RegExp(expression.source, 'u');
    if (!matchesEmpty(expression)) return undefined;
    return { message: 'This expression matches empty text.', remedy: 'Make it need at least one character.' };
  } catch (error) {
    const message = `This is not a regular expression: ${errorMessage(error).split(': ').at(-1)}.`;
    return { message, remedy: 'Put a backslash before a sign that stands for itself, as in \\(.' };
  }
}

function globFault(glob: string): Fault | undefined {
  try {
    globPattern(glob);
    return undefined;
  } catch {
    return { message: 'This is not a glob.', remedy: 'Write one such as docs/**.' };
  }
}

/** What is wrong with the pattern of a check, if anything. */
export function patternFault(kind: CheckKind, pattern: string): Fault | undefined {
  if (pattern.trim() === '') return { message: `This "${kind}" check is empty.`, remedy: 'Give it a pattern.' };
  if (pattern.length > MAX_LENGTH)
    return { message: `This pattern has over ${MAX_LENGTH} characters.`, remedy: 'Split it into several checks.' };
  const mistake = MISTAKES.find((each) => each.kind === kind && each.sign.test(pattern));
  if (mistake) return { message: mistake.message, remedy: mistake.remedy };
  if (kind === 'with') return globFault(pattern);
  return kind === 'text' ? expressionFault(pattern) : undefined;
}
