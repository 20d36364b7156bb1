import { pathToFileURL } from 'node:url';
import {
  type Adapter,
  adapterContract,
  errorMessage,
  type Installation,
  KeelsonError,
  layout,
  loadConfig,
  type OperationContext,
} from '@keelson/core';

function requireContract({ id, contract }: Adapter): void {
  if (contract === adapterContract) return;
  throw new KeelsonError({
    message: `The adapter "${id}" knows contract ${contract}, and this Keelson has contract ${adapterContract}.`,
    remedy: 'Upgrade whichever is older.',
  });
}

/** The installation with the third-party adapters that the user has trusted. */
export async function withAdapters(
  installation: Installation,
  { root, env }: Pick<OperationContext, 'root' | 'env'>,
): Promise<Installation> {
  const adapters = [...installation.adapters];
  for (const path of loadConfig(root, env).config.adapters) {
    const module = await import(pathToFileURL(path).href).catch((error) => {
      throw new KeelsonError({
        file: layout.config,
        message: `The adapter ${path} cannot be loaded: ${errorMessage(error)}.`,
        remedy: 'Mend it, or take it out of "adapters".',
      });
    });
    const adapter = Object.values<Adapter | undefined>(module).find((value) => typeof value?.plan === 'function');
    if (!adapter || !/^[a-z][a-z-]*$/.test(adapter.id) || adapters.some(({ id }) => id === adapter.id)) {
      throw new KeelsonError({
        file: path,
        message: 'This exports no adapter with an id of its own, in lower-case letters.',
        remedy: 'See docs/adapters.md.',
      });
    }
    adapters.push(adapter);
  }
  adapters.forEach(requireContract);
  return { ...installation, adapters };
}
