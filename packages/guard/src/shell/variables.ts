import type { Scope } from '../effects.ts';
import type { Facts } from '../types.ts';
import { unknown } from '../unknown.ts';

/** The values that a variable may have: from the line itself, or from what every machine has in common. */
export function valuesOf(name: string, scope: Scope, facts: Facts): string[] {
  const assigned = scope.variables.get(name);
  if (assigned) return assigned;
  const home = scope.elsewhere ? '/home/remote' : facts.home;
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
