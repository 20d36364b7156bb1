import { join } from 'node:path';
import { layout, plainText, readText } from '@keelson/core';
import { type Hook, type HookRule, rulesFileOf } from './hook.ts';
import type { Session } from './session.ts';

function hookRules({ root, host }: Hook): HookRule[] {
  return JSON.parse(readText(join(root, layout.hooks, rulesFileOf(host))) ?? '{"rules":[]}').rules;
}

/** The rules that are due and have not been delivered yet. One that does not fit in `room` becomes a pointer. */
export function dueRules(
  hook: Hook,
  session: Session,
  files: readonly string[],
  atStart: boolean,
  room: number,
): string[] {
  const matches = (patterns: string[] | undefined, file: string) =>
    patterns?.some((pattern) => new RegExp(pattern).test(file));
  const isDue = ({ match, except }: HookRule) =>
    match ? files.some((file) => matches(match, file) && !matches(except, file)) : atStart;
  const due = hookRules(hook).filter((rule) => isDue(rule) && session.claim(`rule ${rule.file}`));
  const pointer = ({ file }: HookRule) => `Keelson: the rule in ${file} applies now. Read it.`;
  let left = room - due.reduce((sum, rule) => sum + pointer(rule).length + 2, 0);
  return due.flatMap((rule) => {
    const body = plainText(readText(join(hook.root, rule.file), rule.file) ?? '')
      .replace(/^\s*---[ \t]*\n(?:[\s\S]*?\n)??(?:---|\.\.\.)[ \t]*(\n|$)/, '')
      .trim();
    if (body.length > left) return [pointer(rule)];
    left -= body.length;
    return body ? [`Keelson: this rule applies now (${rule.file}).\n${body}`] : [];
  });
}
