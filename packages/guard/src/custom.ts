// A project's own rules: a pattern on the line, a program with its leading words, or an MCP tool.
import { tryPattern } from './custom/pattern.ts';
import { meetsCommand, meetsTool } from './custom/targets.ts';
import type { Effect } from './effects.ts';
import type { ToolCall, ToolUse } from './tools/use.ts';
import type { CustomRule, Policy } from './types.ts';
import type { Match } from './verdict.ts';

const TOTAL_LIMIT_MS = 1000;
const MAX_TOOL_VALUES = 10_000;

/** A text that a rule's pattern is tried on, and what a message shows if it matches. */
interface Candidate {
  text: string;
  part: string;
}

const idOf = ({ id }: CustomRule, index: number) => id ?? `custom.${index + 1}`;

function applyRule(rule: CustomRule, id: string, candidates: Candidate[], isStrict: boolean, isLate: boolean) {
  const whole = candidates.at(-1);
  if (!whole) return { matches: [], warnings: [] };
  const texts = candidates.map(({ text }) => text);
  const { index, fault } = tryPattern(rule, texts, isLate);
  const { reason = 'A rule of this project forbids it.', safer = 'Ask the user.', action, required, origin } = rule;
  const match = { id, severity: 'high', reason, safer, required, origin } as const;
  // Arguments that a faulty pattern cannot tell apart are all taken to match.
  const found = candidates[index] ?? (fault && (rule.command || rule.tool) ? whole : undefined);
  const matches: Match[] = found ? [{ ...match, part: found.part, fixed: action === 'deny' ? 'deny' : undefined }] : [];
  if (!fault) return { matches, warnings: [] };
  if (isStrict) matches.push({ ...match, part: whole.part, reason: `This rule could not be applied: ${fault}.` });
  const warning = `Keelson could not apply the custom rule ${id}: ${fault}. Correct it in ${origin ?? '.keelson/config.json'}.`;
  return { matches, warnings: [warning] };
}

/** `candidatesFor` gives none for a rule that is about something else. */
function applyRules({ rules, level }: Policy, candidatesFor: (rule: CustomRule) => Candidate[]) {
  const deadline = Date.now() + TOTAL_LIMIT_MS;
  const results = rules.map((rule, index) =>
    applyRule(rule, idOf(rule, index), candidatesFor(rule), level === 'strict', Date.now() >= deadline),
  );
  return { matches: results.flatMap(({ matches }) => matches), warnings: results.flatMap(({ warnings }) => warnings) };
}

/** `listCalls` reads the line again, so it is called only if a rule has a `command`. */
export function matchOwnCommandRules(
  line: string,
  effects: readonly Effect[],
  policy: Policy,
  listCalls: () => (readonly string[])[],
) {
  const calls = policy.rules.some(({ command }) => command) ? listCalls() : [];
  const programs = effects.filter(({ kind }) => kind === 'run').map(({ call }) => [call.name, ...call.args].join(' '));
  return applyRules(policy, ({ command, tool }) => {
    if (!command) return tool ? [] : [...programs, line].map((text) => ({ text, part: text }));
    const meeting = calls.filter((words) => meetsCommand(command, words));
    return meeting.map((words) => ({ text: words.slice(1).join(' '), part: words.join(' ') }));
  });
}

/** Each value among a tool's arguments, alone and as `name=value`, outermost first. */
function argumentTexts(input: unknown): string[] {
  const texts: string[] = [];
  const queue: [string, unknown][] = [['', input]];
  for (const [key, value] of queue) {
    if (typeof value !== 'object' || value === null) {
      texts.push(`${value}`, `${key}=${value}`);
      continue;
    }
    for (const [name, child] of Object.entries(value).slice(0, MAX_TOOL_VALUES - queue.length))
      queue.push([Array.isArray(value) ? key : name, child]);
  }
  return texts;
}

export function matchOwnToolRules(call: ToolCall, uses: readonly ToolUse[], policy: Policy) {
  const tools = [call, ...uses.flatMap(({ inner }) => inner ?? [])];
  return applyRules(policy, ({ tool, pattern }) => {
    const met = tool && tools.find((each) => meetsTool(tool, each));
    if (!met) return [];
    const part = met.server ? `${met.server}/${met.name}` : met.name;
    const texts = pattern ? argumentTexts(call.input) : [];
    return (texts.length > 0 ? texts : ['']).map((text) => ({ text, part }));
  });
}

/** What is wrong with each faulty rule, found by trying it on the kinds of text that make a pattern run away. */
export function customRuleFaults(rules: readonly CustomRule[]): { id: string; fault: string }[] {
  return rules.flatMap((rule, index) => {
    const { pattern = '' } = rule;
    const characters = new Set(['a', '1', ' ', ...pattern.replace(/[^\w /.-]/g, '').slice(0, 40)]);
    const lead = /^\^?([\w -]*)/.exec(pattern)?.[1] ?? '';
    const texts = [...characters].map((character) => `${lead}${character.repeat(48)}\0`);
    const { fault } = tryPattern({ ...rule, pattern }, texts);
    return fault ? [{ id: idOf(rule, index), fault }] : [];
  });
}
