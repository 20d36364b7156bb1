// A project's own rules. A pattern that is broken or slow costs only itself.
import type { CustomRule } from './types.ts';

const TIME_LIMIT_MS = 50;
const TOTAL_LIMIT_MS = 1000;

export interface CustomResult {
  rule: CustomRule;
  id: string;
  /** The text that matched. */
  part?: string;
  fault?: string;
}

export function tryCustomRules(rules: readonly CustomRule[], texts: readonly string[]): CustomResult[] {
  const deadline = Date.now() + TOTAL_LIMIT_MS;
  return rules.map((rule, index) => {
    const id = rule.id ?? `custom.${index + 1}`;
    try {
      const pattern = new RegExp(rule.pattern, rule.flags?.replace(/[gy]/g, ''));
      const find = () => texts.find((text) => pattern.test(text));
      // With no repetition and few choices there is no backtracking to speak of, and the watchdog's thread is saved.
      const isSimple = !/[*+{?]/.test(rule.pattern) && rule.pattern.split('(').length < 6;
      return { rule, id, part: isSimple ? find() : withinTime(find, Date.now() < deadline ? TIME_LIMIT_MS : 5) };
    } catch (error) {
      const isSlow = (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      return { rule, id, fault: isSlow ? `its pattern took more than ${TIME_LIMIT_MS} ms` : (error as Error).message };
    }
  });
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

/** What is wrong with each faulty rule, found by trying it on the kinds of text that make a pattern run away. */
export function customRuleFaults(rules: readonly CustomRule[]): { id: string; fault: string }[] {
  return rules.flatMap((rule, index) => {
    const characters = new Set(['a', '1', ' ', ...rule.pattern.replace(/[^\w /.-]/g, '').slice(0, 40)]);
    const lead = /^\^?([\w -]*)/.exec(rule.pattern)?.[1] ?? '';
    const [result] = tryCustomRules(
      [rule],
      [...characters].map((character) => `${lead}${character.repeat(48)}\0`),
    );
    return result?.fault ? [{ id: rule.id ?? `custom.${index + 1}`, fault: result.fault }] : [];
  });
}
