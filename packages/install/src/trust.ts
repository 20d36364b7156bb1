import { KeelsonError, loadConfig, pinSettings, type SensitiveSetting } from '@keelson/core';
import { plan } from './plan.ts';
import { isSetUp, type ProjectOptions, rootOf } from './project.ts';

/** With `adapters`, the MCP servers that one host has and another lacks are among the settings. */
export interface TrustOptions extends Partial<ProjectOptions> {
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

async function serversOf({ adapters, ...options }: TrustOptions): Promise<SensitiveSetting[]> {
  if (!adapters || !isSetUp(options)) return [];
  try {
    return (await plan({ ...options, adapters })).servers;
  } catch (error) {
    // There is no plan while a host's own adapter still waits for trust.
    if (error instanceof KeelsonError) return [];
    throw error;
  }
}

/** Lists the project's settings that loosen policy or run commands, and lets them take effect once confirmed. */
export async function trust(options: TrustOptions = {}): Promise<TrustResult> {
  const { env = process.env, revoke, confirm } = options;
  const root = rootOf(options.root);
  if (revoke) pinSettings(root, env, []);
  const { config, problems, sensitive } = loadConfig(root, env);
  if (problems.length > 0 && !revoke) throw new KeelsonError(problems);
  const formatters = config.formatters ? (await import('@keelson/loop')).formatterSettings({ root, env }) : [];
  const settings = [...sensitive, ...formatters, ...(await serversOf({ ...options, root }))];
  const trusted = settings.every((setting) => setting.trusted);
  if (revoke || trusted || !(await confirm?.(settings))) return { trusted, settings };
  pinSettings(root, env, settings);
  return { trusted: true, settings: settings.map((setting) => ({ ...setting, trusted: true })) };
}
