// A host's own file tool, as the effects that a command would have.
import type { Analysis, Effect, FileEffect, Scope } from './effects.ts';
import { touch } from './programs/touch.ts';
import type { Facts } from './types.ts';

/** What a file tool is about to do. */
export type FileAction =
  | { kind: 'read' | 'delete'; path: string }
  /** `text` takes the place of `replaces`, or of the whole file when that is absent. */
  | { kind: 'write'; path: string; text: string; replaces?: string }
  /**
   * Prints the lines that match `pattern`, a regular expression, from the file or folder at `path`. `glob` chooses
   * the files. It leaves out those that git ignores, unless the glob names them or `seesIgnored` is set.
   */
  | { kind: 'search'; path: string; glob?: string; pattern?: string; seesIgnored?: boolean };

export const expanded = (path: string, { home }: Facts): string => path.replace(/^~(?=\/)/, () => home);

export function effectsOf(action: FileAction, scope: Scope, analysis: Analysis): Effect[] {
  const paths = [expanded(action.path, analysis.facts)];
  const call = { name: '', args: [], text: `${action.kind} ${action.path}`, stdin: '', scope };
  if (action.kind === 'search') {
    const { pattern = '', glob = '', seesIgnored, path } = action;
    // Hosts take several globs in one text. A comma inside braces parts none.
    const globs = (glob.match(/(?:\{[^{}]*\}|[^\s,])+/g) ?? []).map((one) => `--glob=${one}`);
    const options = ['--hidden', ...(seesIgnored ? ['--no-ignore'] : []), ...globs];
    analysis.run(['rg', ...options, '--', pattern, ...paths], { ...call, text: `search ${path} for ${pattern}` });
  } else if (action.kind === 'write') {
    const kinds: FileEffect['kind'][] = action.replaces === undefined ? ['edit', 'overwrite'] : ['edit'];
    for (const kind of kinds) touch(analysis, kind, paths, call, { onlyIfExists: true });
  } else touch(analysis, action.kind, paths, call, { recursive: true });
  return analysis.effects.filter(({ kind }) => kind !== 'run');
}
