// What can be said of a call's actions without the whole guard.
import { type Action, absolutePath } from '@keelson/core';
import { isHarmlessLook, isPlainlyReadOnly, type Setting } from '@keelson/guard';
import { withCommandChecks } from './command-checks.ts';

/** Where the path that an action names really lies. */
export const realPathOf = (path: string, { facts, cwd = facts.root }: Setting): string =>
  facts.realPath(absolutePath(cwd, path));

/** The setting of one action, which may name a folder of its own to run in. */
export function settingFor(action: Action, setting: Setting): Setting {
  const folder = action.kind === 'command' ? action.cwd : undefined;
  return folder ? { ...setting, cwd: realPathOf(folder, setting) } : setting;
}

/** A short cut to `!mayChangeFiles`, which needs no shell parser. */
export function plainlyChangesNothing(action: Action): boolean {
  if (action.kind === 'command') return isPlainlyReadOnly(action.command, action.shell);
  return action.kind === 'read' || action.kind === 'search' || action.kind === 'delegate';
}

/** True only if `enforce` would let the call through with nothing to say, keep or log. `root` has the rules' checks. */
export function onlyLooks(root: string, actions: readonly Action[], setting: Setting): boolean {
  const { policy, warnings } = withCommandChecks(setting.policy ?? {}, root);
  const isHarmless = (action: Action) =>
    action.kind === 'delegate' ||
    (action.kind !== 'tool' && isHarmlessLook(action, { ...settingFor(action, setting), policy }));
  return warnings.length === 0 && actions.every(isHarmless);
}
