// The oracles and exceptions that a check goes by.
import { join } from 'node:path';
import {
  type Config,
  type Env,
  git,
  gitList,
  type LoadedConfig,
  layout,
  loadConfig,
  type Problem,
  statOf,
  writeAtomically,
} from '@keelson/core';
import type { Subject } from './subject.ts';

export interface Oracle {
  name: string;
  command: string;
  cwd?: string;
  paths?: string[];
  trusted: boolean;
}

export interface Settings {
  oracles: Oracle[];
  /** The names of those that a change has to pass. */
  required: string[];
  exceptions: Config['guard']['exceptions'];
  problems: Problem[];
}

const ORACLE_SETTING = 'oracles.';

function settingsOf({ config, sensitive, problems }: LoadedConfig, trustsAll: boolean): Settings {
  const oracles = new Map<string, Oracle>();
  for (const [name, command] of Object.entries(config.oracles))
    oracles.set(name, { name, command, ...config.oracleScopes?.[name], trusted: true });
  const exceptions = [...config.guard.exceptions];
  for (const { name: setting, value } of sensitive.filter(({ trusted }) => !trusted)) {
    if (setting === 'guard.exceptions' && trustsAll) exceptions.push(...(value as Settings['exceptions']));
    if (!setting.startsWith(ORACLE_SETTING)) continue;
    const name = setting.slice(ORACLE_SETTING.length);
    const { command, cwd, paths } = (typeof value === 'string' ? { command: value } : value) as Oracle;
    oracles.set(name, { name, command, cwd, paths, trusted: trustsAll });
  }
  const done = config.done?.oracles ?? [];
  return {
    oracles: [...oracles.values()],
    required: done.length > 0 ? done : [...oracles.keys()],
    exceptions,
    problems,
  };
}

export function ownSettings({ root }: Subject, env: Env): Settings {
  const settings = settingsOf(loadConfig(root, env), false);
  if (settings.required.length === 0 || statOf(join(root, layout.state))) return settings;
  // A run would leave its evidence in a repository that has no folder for it.
  const problem = { message: 'Your oracles were not run: Keelson is not set up here.', remedy: 'Run `keelson init`.' };
  return { ...settings, required: [], problems: [...settings.problems, problem] };
}

/** As `ref` has them, and all trusted. The change has no say in them, and the user's trust store is not written. */
export function settingsAt(ref: string, { root, scratchFolder }: Subject, env: Env): Settings {
  const folder = scratchFolder();
  const commit = git(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`])?.trim();
  const presets = gitList(root, ['ls-tree', '-z', '--name-only', `${commit}`, '--', `${layout.presets}/`]) ?? [];
  for (const file of [layout.config, ...presets.map((preset) => `${preset}/config.json`)])
    writeAtomically(join(folder, file), git(root, ['cat-file', 'blob', `${commit}:./${file}`]) ?? '{}');
  const settings = settingsOf(loadConfig(folder, env), true);
  const problems = settings.problems.map((problem) => ({ ...problem, message: `In ${ref}: ${problem.message}` }));
  return { ...settings, problems };
}
