// Decides a script's tests where their values are known. Undefined means that it could go either way.
import type { TestExpression, Word } from 'unbash';
import { byName } from '../effects.ts';
import { hasUnknown } from '../unknown.ts';
import { fitsWildcards } from '../wildcards.ts';
import { BREAK, type Expansion, formsOf } from './words.ts';

export type Truth = boolean | undefined;

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

export function anyTrue(truths: readonly Truth[]): Truth {
  if (truths.includes(true)) return true;
  return truths.includes(undefined) ? undefined : false;
}

/** What all the possible values agree on. */
export const agreed = (truths: readonly Truth[]): Truth => (new Set(truths).size === 1 ? truths[0] : undefined);

/** Several lines may be the outputs of several branches, and a `*` the files that it will find. */
const isExact = (value: string) => !hasUnknown(value) && !value.includes(BREAK) && !/[\n*]/.test(value);

/** Only `*` is worked out. */
export function fitsPattern(value: string, pattern: string): Truth {
  if (pattern === '*') return true;
  if (!isExact(value) || hasUnknown(pattern) || /[?[(]/.test(pattern)) return undefined;
  return fitsWildcards(pattern, value);
}

const numeric =
  (holds: (difference: number) => boolean) =>
  (left: string, right: string): Truth =>
    /^\d+ \d+$/.test(`${left} ${right}`) ? holds(Number(left) - Number(right)) : undefined;

const comparisons = byName<(left: string, right: string) => Truth>({
  '= ==': fitsPattern,
  '!=': (left, right) => not(fitsPattern(left, right)),
  '-eq': numeric((difference) => difference === 0),
  '-ne': numeric((difference) => difference !== 0),
  '-gt': numeric((difference) => difference > 0),
  '-ge': numeric((difference) => difference >= 0),
  '-lt': numeric((difference) => difference < 0),
  '-le': numeric((difference) => difference <= 0),
});

function holdsFor(operator: string, value: string): Truth {
  if (operator === '-z') return not(holdsFor('-n', value));
  if (operator === '-n') return isExact(value) ? value !== '' : undefined;
  // An earlier command may make or remove any file, but none has an empty name.
  return value === '' ? false : undefined;
}

/** The arguments of `test` or `[`. */
export function decideTest(args: readonly string[]): Truth {
  const [first = '', second = '', third = ''] = args;
  if (first === '!' && args.length > 1) return not(decideTest(args.slice(1, 6)));
  if (args.length <= 1) return holdsFor('-n', first);
  if (args.length === 2) return holdsFor(first, second);
  return args.length === 3 ? comparisons.get(second)?.(first, third) : undefined;
}

/** What stands between `[[` and `]]`. `noteFile` is told of each file that is tested for. */
export function decideExpression(test: TestExpression, expansion: Expansion, noteFile: (path: string) => void): Truth {
  const decide = (inner: TestExpression) => decideExpression(inner, expansion, noteFile);
  const values = (word: Word) => formsOf(word, expansion, true);
  switch (test.type) {
    case 'TestUnary': {
      const operands = values(test.operand);
      for (const operand of operands) noteFile(operand);
      return agreed(operands.map((value) => holdsFor(test.operator, value)));
    }
    case 'TestBinary': {
      const [lefts, [right = '', ...others]] = [values(test.left), values(test.right)];
      return others.length > 0 ? undefined : agreed(lefts.map((left) => comparisons.get(test.operator)?.(left, right)));
    }
    case 'TestLogical': {
      const truths = test.operands.map(decide);
      return test.operator === '||' ? anyTrue(truths) : not(anyTrue(truths.map(not)));
    }
    case 'TestNot':
      return test.negations.length % 2 === 1 ? not(decide(test.operand)) : decide(test.operand);
    default:
      return decide(test.expression);
  }
}
