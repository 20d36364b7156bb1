// Reads a project's own guard rules so that a slip in one field never lets through what the rule was meant to stop.
import { isRecord } from '../text/json.ts';

type Fields = Record<string, unknown>;
/** Reports a key that means nothing as it is written, and what it was taken for. */
type Warn = (path: string[], meant: string) => void;

const TARGETS = ['pattern', 'command', 'tool'];
const RULE_KEYS = [...TARGETS, 'action', 'flags'];
/** What other tools call a pattern, a command and a tool. They count only in a rule that has none of the three. */
const OTHER_NAMES = new Map([
  ...['regex', 'regexp', 'match', 'matcher'].map((name) => [name, 'pattern'] as const),
  ...['cmd', 'program'].map((name) => [name, 'command'] as const),
  ['mcp', 'tool'],
]);
const DENIES = /^\s*(deny|denied|block|forbid|forbidden|reject)\s*$/i;

const keyFor = (fields: Fields, name: string) => Object.keys(fields).find((key) => key.toLowerCase() === name);

/** Whether one letter is added, missing or wrong, or two neighbours are swapped. */
function isSlipOf(name: string, key: string): boolean {
  const written = key.toLowerCase();
  const first = [...name, ''].findIndex((letter, index) => letter !== (written[index] ?? ''));
  if (first < 0) return false;
  const [rest, writtenRest] = [name.slice(first), written.slice(first)];
  const swapped = `${rest.charAt(1)}${rest.charAt(0)}${rest.slice(2)}`;
  return [rest, rest.slice(1)].includes(writtenRest.slice(1)) || [rest.slice(1), swapped].includes(writtenRest);
}

function renamed(fields: Fields, from: string, to: string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key === from ? to : key, value]));
}

/** Gives `name` to the key that is a slip of it, if no key has that name. */
function respelled(fields: Fields, name: string, path: string[], warn: Warn): Fields {
  const slip = keyFor(fields, name) ? undefined : Object.keys(fields).find((key) => isSlipOf(name, key));
  if (slip === undefined) return fields;
  warn([...path, slip], `"${name}"`);
  return renamed(fields, slip, name);
}

const namesTarget = (rule: Fields) => TARGETS.some((name) => keyFor(rule, name));

function mendedRule(given: Fields, path: string[], warn: Warn): Fields {
  let rule = given;
  for (const name of RULE_KEYS) rule = respelled(rule, name, path, warn);
  for (const key of namesTarget(rule) ? [] : Object.keys(rule)) {
    const name = OTHER_NAMES.get(key.toLowerCase());
    if (!name) continue;
    warn([...path, key], `"${name}"`);
    rule = renamed(rule, key, name);
  }
  // As in `"decision": "deny"` or `"block": true`.
  const denying = Object.keys(rule).find((key) => {
    const said = rule[key] === true ? key : rule[key];
    return typeof said === 'string' && DENIES.test(said) && !/^(id|reason|safer|pattern|command|tool)$/i.test(key);
  });
  if (denying === undefined || keyFor(rule, 'action')) return rule;
  warn([...path, denying], '"action": "deny"');
  return { ...renamed(rule, denying, 'action'), action: 'deny' };
}

/** A misspelt `guard` keeps only its rules, since anything else in it could loosen the guard. */
function withGuard(config: Fields, warn: Warn): Fields {
  const slip = keyFor(config, 'guard') ? undefined : Object.keys(config).find((key) => isSlipOf('guard', key));
  const guard = slip && config[slip];
  if (!isRecord(guard) || !guard.rules || slip === undefined) return config;
  warn([slip], '"guard", for its rules only');
  return { ...renamed(config, slip, 'guard'), guard: { rules: guard.rules } };
}

/** The config with misspelt keys of its rules put right, and the places of the rules that name nothing to stop. */
export function readAsMeant(given: unknown, warn: Warn): { mended: unknown; untargeted: string[][] } {
  const untargeted: string[][] = [];
  const config = isRecord(given) ? withGuard(given, warn) : {};
  const guardKey = keyFor(config, 'guard') ?? '';
  const written = config[guardKey];
  const guard = isRecord(written) ? respelled(written, 'rules', [guardKey], warn) : {};
  const rulesKey = keyFor(guard, 'rules');
  if (rulesKey === undefined) return { mended: given, untargeted };

  const mend = (rule: unknown, ...place: string[]) => {
    if (!isRecord(rule)) return rule;
    const path = [guardKey, rulesKey, ...place];
    const isTargeted =
      TARGETS.some((name) => Object.keys(rule).some((key) => isSlipOf(name, key))) || namesTarget(rule);
    if (!isTargeted) untargeted.push(path);
    return mendedRule(rule, path, warn);
  };
  const rules = guard[rulesKey];
  const mended = Array.isArray(rules) ? rules.map((rule, index) => mend(rule, `${index}`)) : mend(rules);
  return { mended: { ...config, [guardKey]: { ...guard, [rulesKey]: mended } }, untargeted };
}

export const hasTarget = (rule: Fields): boolean => TARGETS.some((name) => rule[name]);

/** A list counts as any of its items. */
function targetText(name: string, value: unknown): string {
  const texts = [value].flat().filter((item) => typeof item === 'string' || typeof item === 'number');
  return texts.filter((text) => `${text}`.trim() !== '').join(name === 'pattern' ? '|' : '\n');
}

/** A rule with a field of the wrong type or value, in the reading that stops the most. */
export function strictestRule(given: unknown): unknown {
  const rule = typeof given === 'string' ? { pattern: given } : given;
  if (!isRecord(rule)) return rule;
  const { action, flags } = rule;
  const fields = Object.entries(rule).map(([key, value]) => [
    key,
    TARGETS.includes(key) ? targetText(key, value) : value,
  ]);
  return {
    ...Object.fromEntries(fields.filter(([, value]) => typeof value === 'string' && value !== '')),
    ...(action !== undefined && action !== 'ask' && { action: 'deny' }),
    ...(flags !== undefined && typeof flags !== 'string' && { flags: 'i' }),
  };
}
