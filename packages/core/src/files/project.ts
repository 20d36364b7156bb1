import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { KeelsonError } from '../problems.ts';

export type Env = Readonly<Record<string, string | undefined>>;

/** Where things are kept, relative to the project root. */
export const layout = {
  state: '.keelson',
  config: '.keelson/config.json',
  manifest: '.keelson/manifest.json',
  originals: '.keelson/originals.json',
  vault: '.keelson/vault.json',
  rules: '.keelson/rules',
  memory: '.keelson/memory',
  skills: '.keelson/skills',
  agents: '.keelson/agents',
  workflows: '.keelson/workflows',
  lenses: '.keelson/lenses',
  presets: '.keelson/presets',
  runs: '.keelson/runs',
  proposals: '.keelson/proposals',
  stack: '.keelson/stack.json',
  history: '.keelson/history.json',
  baseline: '.keelson/baseline',
  imported: '.keelson/imported.json',
  aliases: '.keelson/aliases.json',
  ignore: '.keelson/ignore',
  hooks: '.keelson/hooks',
  ignored: '.keelson/hooks/ignored.json',
  checks: '.keelson/hooks/checks.jsonl',
  launcher: '.keelson/hooks/launch.cjs',
  local: '.keelson/local',
  lastOracleRun: '.keelson/local/last-oracle-run.json',
} as const;

/** The nearest folder at or above `start` that has Keelson's state or is a git checkout; otherwise `start`. */
export function findRoot(start: string): string {
  if (!statSync(start, { throwIfNoEntry: false })?.isDirectory()) {
    throw new KeelsonError({ file: start, message: 'There is no such folder.', remedy: 'Check the path given to -C.' });
  }
  // Only the native call gives one spelling on Windows, where an editor says `c:` and a shell `C:`.
  const first = realpathSync.native(resolve(start));
  for (let folder = first; ; folder = dirname(folder)) {
    if (existsSync(join(folder, layout.state)) || existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return first;
  }
}

/** The absolute form of a path that a person or an agent wrote. On Windows they may write `C:/` as Git Bash's `/c/`. */
export function absolutePath(folder: string, path: string): string {
  return resolve(folder, process.platform === 'win32' ? path.replace(/^\/([a-z])(?:\/|$)/i, '$1:/') : path);
}

/** `path` relative to `root` with forward slashes, or undefined when it lies outside. */
export function projectPath(root: string, path: string): string | undefined {
  const inside = relative(root, absolutePath(root, path));
  if (inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)) return undefined;
  return inside.split(sep).join('/');
}

export function homeFolder(env: Env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || process.getBuiltinModule('node:os').homedir();
}

/** Where V8's compiled form of Keelson's code is kept. */
export const compiledFolder = (env: Env): string => join(userFolder('cache', env), 'compiled');

/** The user's own Keelson folder. An XDG variable wins on every platform, which lets tests isolate it. */
export function userFolder(kind: 'config' | 'cache', env: Env): string {
  const chosen = kind === 'config' ? env.XDG_CONFIG_HOME : env.XDG_CACHE_HOME;
  if (chosen) return join(chosen, 'keelson');
  const home = homeFolder(env);
  if (process.platform === 'win32') {
    const appData = kind === 'config' ? env.APPDATA : env.LOCALAPPDATA;
    return join(appData ?? join(home, 'AppData', kind === 'config' ? 'Roaming' : 'Local'), 'keelson');
  }
  if (process.platform === 'darwin') {
    return join(home, 'Library', kind === 'config' ? 'Application Support' : 'Caches', 'keelson');
  }
  return join(home, `.${kind}`, 'keelson');
}
