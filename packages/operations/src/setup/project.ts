import type { OperationContext } from '@keelson/core';
import type { ProjectOptions } from '@keelson/install';

/** The running Keelson and its project, as `@keelson/install` takes them. */
export function projectOf({
  root,
  env,
  installation: { adapters, knownHosts, command },
}: OperationContext): ProjectOptions {
  return { root, env, adapters, knownHosts, command };
}
