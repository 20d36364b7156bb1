import { join, resolve } from 'node:path';
import { landingPath, layout, plainText, projectPath, readText, splitFrontmatter, statOf } from '@keelson/core';
import { type Hook, type HookRule, rulesFileOf } from './hook.ts';
import type { Session } from './session.ts';

function hookRules({ root, host }: Hook): HookRule[] {
  const lines = plainText(readText(join(root, layout.hooks, rulesFileOf(host))) ?? '').split('\n');
  // Any other line is a conflict marker, and both of its sides are worth having.
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}

const isInKeelson = (file: string) => file.startsWith(`${layout.state}/`);

/** The file may be any of the team's, and the list comes with a clone, so it must not lead out of the project. */
function bodyOf({ root }: Hook, file: string): string {
  const path = landingPath(resolve(root, file));
  if (projectPath(landingPath(root), path) === undefined) return '';
  return splitFrontmatter(plainText(readText(path, file) ?? ''))
    .body.replace(/^<!-- keelson:start\b[\s\S]*^<!-- keelson:end -->/m, (block) => (isInKeelson(file) ? block : ''))
    .trim();
}

export interface Moment {
  /** The project files that the call touches. */
  files: readonly string[];
  /** The project folder that the host runs in. */
  folder: string | undefined;
  atStart: boolean;
}

function isDue(hook: Hook, rule: HookRule, { files, folder, atStart }: Moment): boolean {
  const { file, match, except, unlessPresent, ifPresent, unlessStartedIn } = rule;
  const matches = (patterns: string[] | undefined, path: string) =>
    patterns?.some((pattern) => new RegExp(pattern).test(path));
  const paths = folder ? [...files, `${folder}/any`] : files;
  if (!(match ? paths.some((path) => matches(match, path) && !matches(except, path)) : atStart)) return false;
  // What one host lacks of the team's files, another may have loaded by itself.
  if (hook.mayBeBorrowed && !isInKeelson(file)) return false;
  if (unlessStartedIn && `${folder}/`.startsWith(`${unlessStartedIn}/`)) return false;
  const isPresent = (path: string) => statOf(join(hook.root, path)) !== undefined;
  return !(unlessPresent && isPresent(unlessPresent)) && (ifPresent?.some(isPresent) ?? true);
}

/** The rules that are due and have not been delivered yet. One that does not fit in `room` becomes a pointer. */
export function dueRules(hook: Hook, session: Session, moment: Moment, room: number): string[] {
  const due = hookRules(hook).filter((rule) => isDue(hook, rule, moment) && session.claim(`rule ${rule.file}`));
  const pointer = ({ file }: HookRule) => `Keelson: the rule in ${file} applies now. Read it.`;
  let left = room - due.reduce((sum, rule) => sum + pointer(rule).length + 2, 0);
  return due.flatMap((rule) => {
    const body = bodyOf(hook, rule.file);
    if (body.length > left) return [pointer(rule)];
    left -= body.length;
    return body ? [`Keelson: this rule applies now (${rule.file}).\n${body}`] : [];
  });
}
