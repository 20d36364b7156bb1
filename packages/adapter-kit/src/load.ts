// An entry of its own, because every command runs it and few projects have a third-party adapter to check.
import { type Adapter, type Env, findRoot, KeelsonError, loadConfig } from '@keelson/core';
import { requireContract } from './contract.ts';

/** Adds the third-party adapters that the config names, and that the user has trusted, to those in `installation`. */
export async function withAdapters<Holder extends { adapters: readonly Adapter[] }>(
  installation: Holder,
  { root = findRoot('.'), env = process.env }: { root?: string; env?: Env } = {},
): Promise<Omit<Holder, 'adapters'> & { adapters: readonly Adapter[] }> {
  const adapters = [...installation.adapters];
  adapters.forEach(requireContract);
  for (const file of loadConfig(root, env).config.adapters) {
    const { importAdapter } = await import('./third-party.ts');
    const adapter = await importAdapter(file);
    if (adapters.some(({ id }) => id === adapter.id)) {
      throw new KeelsonError({
        file,
        message: `Another adapter already has the "id" ${adapter.id}.`,
        remedy: 'Give this one an id of its own, or take it out of "adapters".',
      });
    }
    adapters.push(adapter);
  }
  return { ...installation, adapters };
}
