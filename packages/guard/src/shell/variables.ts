import { REMOTE_HOME, type Scope } from '../effects.ts';
import type { Facts } from '../types.ts';
import { unknown } from '../unknown.ts';

/** A scope has this variable, which no script can name, after `set -u`. */
export const NO_UNSET = ':nounset';

/** The values that a variable may have: from the line itself, or from what every machine has in common. */
export function valuesOf(name: string, scope: Scope, facts: Facts): string[] {
  const assigned = scope.variables.get(name);
  if (assigned) return assigned;
  const home = scope.elsewhere ? REMOTE_HOME : facts.home;
  const upper = scope.windows ? name.toUpperCase() : name;
  if (/^(TMPDIR|TMP|TEMP|RUNNER_TEMP|XDG_RUNTIME_DIR)$/.test(upper)) return [facts.tempFolders[0] ?? '/tmp'];
  if (/^(\w+_PROJECT_DIR|GITHUB_WORKSPACE)$/.test(upper)) return [facts.root];
  const known = new Map([
    ['HOME', home],
    ['USERPROFILE', home],
    ['HOMEPATH', home],
    ['APPDATA', `${home}/AppData/Roaming`],
    ['LOCALAPPDATA', `${home}/AppData/Local`],
    ['XDG_CONFIG_HOME', `${home}/.config`],
    ['XDG_CACHE_HOME', `${home}/.cache`],
    ['XDG_DATA_HOME', `${home}/.local/share`],
    ['SYSTEMDRIVE', 'c:'],
    ['SYSTEMROOT', 'c:/Windows'],
    ['WINDIR', 'c:/Windows'],
    ['PROGRAMFILES', 'c:/Program Files'],
    ['PROGRAMDATA', 'c:/ProgramData'],
    ['PWD', scope.cwd],
    ['CD', scope.cwd],
    ['PSSCRIPTROOT', scope.cwd],
    ['SHELL', '/bin/sh'],
    ['RANDOM', '1'],
    ['$', '1'],
  ]);
  return [known.get(upper) ?? unknown(name)];
}

export function expandTilde(word: string, scope: Scope, facts: Facts): string {
  const [home = ''] = valuesOf('HOME', scope, facts);
  return word.replace(/^~([\w.-]*)(?=[\\/]|$)/, (_, user: string) => (user ? `/home/${user}` : home));
}

export type SavedVariables = Map<string, string[] | undefined>;

export const savedVariables = (names: readonly string[], { variables }: Scope): SavedVariables =>
  new Map(names.map((name) => [name, variables.get(name)]));

export function restoreVariables(saved: SavedVariables, { variables }: Scope): void {
  for (const [name, values] of saved) {
    if (values) variables.set(name, values);
    else variables.delete(name);
  }
}
