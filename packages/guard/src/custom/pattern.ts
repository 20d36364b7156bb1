// The pattern of a project's own rule. One that is broken or slow costs no other rule, and still stops what it can.
import type { CustomRule } from '../types.ts';

const TIME_LIMIT_MS = 50;
/** What is left for each pattern once all of them together have taken too long. */
const LAST_RESORT_MS = 5;

export interface PatternResult {
  /** Which of the texts matched, or -1. */
  index: number;
  fault?: string;
}

function compile({ pattern, flags = '' }: CustomRule): { expression?: RegExp; fault?: string } {
  try {
    return { expression: new RegExp(pattern, flags.replace(/[gy]/g, '')) };
  } catch (error) {
    const fault = (error as Error).message;
    try {
      // Wrong flags, or flags inside the pattern as other languages write them. These three match the most.
      return { expression: new RegExp(pattern.replace(/^\(\?[a-z]+\)/, ''), 'ims'), fault };
    } catch {
      return { fault };
    }
  }
}

/** In place of a pattern that cannot be run: whether a text has the plain words of one of its choices, in order. */
function hasWordsOf(pattern: string): (text: string) => boolean {
  const choices = pattern
    .toLowerCase()
    .replace(/\\\||\\[a-z]|\[[^[\]]*\]|\{[\d,]*\}|\(\?<?[!=][^()]*\)|\w(?=\?)/g, ' ')
    .split('|')
    .map((choice) => choice.match(/[\p{L}\d_]{2,}/gu) ?? []);
  const inOrder = (words: readonly string[], text: string) => {
    let at = 0;
    return words.every((word) => {
      const found = text.indexOf(word, at);
      at = found + word.length;
      return found >= 0;
    });
  };
  return (text) => choices.some((words) => words.length > 0 && inOrder(words, text.toLowerCase()));
}

function withinTime<Result>(work: () => Result, timeout: number): Result {
  const key = Symbol.for('keelson.customRule');
  Reflect.set(globalThis, key, work);
  try {
    return process
      .getBuiltinModule('node:vm')
      .runInThisContext('globalThis[Symbol.for("keelson.customRule")]()', { timeout });
  } finally {
    Reflect.deleteProperty(globalThis, key);
  }
}

export function tryPattern(rule: CustomRule, texts: readonly string[], isLate = false): PatternResult {
  const { expression, fault } = compile(rule);
  const roughly = () => texts.findIndex(hasWordsOf(rule.pattern));
  if (!expression) return { index: roughly(), fault };
  const find = () => texts.findIndex((text) => expression.test(text));
  // With no repetition and few choices there is no backtracking to speak of, and the watchdog's thread is saved.
  const isSimple = !/[*+{?]/.test(rule.pattern) && rule.pattern.split('(').length < 6;
  try {
    return { index: isSimple ? find() : withinTime(find, isLate ? LAST_RESORT_MS : TIME_LIMIT_MS), fault };
  } catch (error) {
    const isSlow = (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    const why = isSlow ? `its pattern took more than ${TIME_LIMIT_MS} ms` : (error as Error).message;
    return { index: roughly(), fault: why };
  }
}
