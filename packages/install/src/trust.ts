import { KeelsonError, loadConfig, pinSettings, type SensitiveSetting } from '@keelson/core';
import { type ProjectOptions, rootOf } from './project.ts';

export interface TrustOptions extends Pick<ProjectOptions, 'root' | 'env'> {
  /** Take all trust back. */
  revoke?: boolean;
  /** Asked when some of the settings are new. Only true trusts them, and only a person should say so. */
  confirm?(settings: SensitiveSetting[]): boolean | undefined | Promise<boolean | undefined>;
}

export interface TrustResult {
  /** Whether all of the settings are in effect. */
  trusted: boolean;
  settings: SensitiveSetting[];
}

/** Lists the project's settings that loosen policy or run commands, and lets them take effect once confirmed. */
export async function trust(options: TrustOptions = {}): Promise<TrustResult> {
  const { env = process.env, revoke, confirm } = options;
  const root = rootOf(options.root);
  if (revoke) pinSettings(root, env, []);
  const { config, problems, sensitive } = loadConfig(root, env);
  if (problems.length > 0 && !revoke) throw new KeelsonError(problems);
  const formatters = config.formatters ? (await import('@keelson/loop')).formatterSettings({ root, env }) : [];
  const settings = [...sensitive, ...formatters];
  const trusted = settings.every((setting) => setting.trusted);
  if (revoke || trusted || !(await confirm?.(settings))) return { trusted, settings };
  pinSettings(root, env, settings);
  return { trusted: true, settings: settings.map((setting) => ({ ...setting, trusted: true })) };
}
