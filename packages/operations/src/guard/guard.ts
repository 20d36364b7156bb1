import type { OperationContext } from '@keelson/core';
import type { ProjectGuard } from '@keelson/guard-project';

export async function guardOf(context: OperationContext): Promise<ProjectGuard> {
  const { openGuard } = await import('@keelson/guard-project');
  const { root, cwd, env, caller, installation } = context;
  const hookFiles = [...installation.knownHosts, ...installation.adapters].flatMap((host) => host.hookFiles);
  // A batch looks at the repository once. A server has to look again each time.
  return context.shared('guard', () => openGuard({ root, cwd, env, hookFiles, lookOnce: caller === 'cli' }));
}
