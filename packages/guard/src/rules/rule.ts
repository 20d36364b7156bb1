import type { Call, Effect, FileEffect } from '../effects.ts';
import { type GitCall, gitCall } from '../programs/git.ts';
import type { Facts, Policy, Severity } from '../types.ts';

export interface Scene {
  facts: Facts;
  policy: Policy;
}

export interface RuleInfo {
  id: string;
  severity: Severity;
  reason: string;
  safer: string;
  /** Commands that this rule stops, and near misses that no rule does. They run as tests. */
  stops: string[];
  passes: string[];
}

export interface Rule extends RuleInfo {
  /** Whether going ahead can lose uncommitted work, which makes a snapshot worth taking. */
  risksWork?: boolean;
  matches: Matcher;
}

export type Matcher = (effect: Effect, scene: Scene) => boolean;

export function onFile(kinds: FileEffect['kind'][], test: (effect: FileEffect, scene: Scene) => unknown): Matcher {
  return (effect, scene) => 'path' in effect && kinds.includes(effect.kind) && Boolean(test(effect, scene));
}

export function onGit(test: (git: GitCall, scene: Scene) => unknown): Matcher {
  return (effect, scene) =>
    effect.kind === 'run' && effect.call.name === 'git' && Boolean(test(gitCall(effect.call), scene));
}

/**
 * Matches programs by name, and then by a pattern over their arguments or by a function. The pattern sees each
 * argument between single spaces, with any space inside one turned into `·`, so quoted text never looks like a verb.
 */
export function onCommands(
  table: Record<string, RegExp | ((line: string, call: Call, scene: Scene) => unknown)>,
): Matcher {
  const entries = Object.entries(table);
  return (effect, scene) => {
    if (effect.kind !== 'run') return false;
    const { call } = effect;
    return entries.some(([names, test]) => {
      if (!` ${names} `.includes(` ${call.name} `)) return false;
      const line = ` ${call.args
        .map((arg) => arg.slice(0, 300).replace(/\s/g, '·'))
        .slice(0, 200)
        .join(' ')} `;
      return test instanceof RegExp ? test.test(line) : Boolean(test(line, call, scene));
    });
  };
}

export function either(...matchers: Matcher[]): Matcher {
  return (effect, scene) => matchers.some((matches) => matches(effect, scene));
}

export const ANY = /^/;
