// What a verdict in one project depends on.
import { storeFolder } from '@keelson/checkpoints/hook';
import { type Config, compiledFolder, describeProblem, type Env, layout, loadConfig, userFolder } from '@keelson/core';
import type { Policy, Setting } from '@keelson/guard';
import { withCommandChecks } from './command-checks.ts';
import { factsAbout } from './facts.ts';
import { ignoreFiles } from './ignore-lists.ts';

export interface Place {
  root: string;
  cwd: string;
  env: Env;
}

export interface ProjectSetting extends Setting {
  policy: Policy;
  /** What is wrong with the config. */
  warnings: string[];
}

/** The config's policy. The baseline is guarded too, and the user's own folders of trust, passes, checkpoints and compiled code. */
export function policyOf({ guard }: Config, hookFiles: readonly string[], env: Env): Policy {
  return {
    ...guard,
    guardFiles: [...hookFiles, layout.baseline, userFolder('config', env), storeFolder(env), compiledFolder(env)],
  };
}

export function settingOf({ root, cwd, env }: Place, hookFiles: readonly string[]): ProjectSetting {
  const { config, problems } = loadConfig(root, env, 'guard');
  const guarded = [...hookFiles, ...ignoreFiles(root)];
  const { policy, warnings } = withCommandChecks(policyOf(config, guarded, env), root);
  return { cwd, facts: factsAbout(root, env), policy, warnings: [...problems.map(describeProblem), ...warnings] };
}
