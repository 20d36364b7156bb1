import { adapterContract, KeelsonError } from '@keelson/core';

/** Comes before any other check, because another contract has another shape. */
export function requireContract({ id, contract }: { id?: unknown; contract?: unknown }): void {
  if (typeof contract !== 'number' || contract === adapterContract) return;
  throw new KeelsonError({
    message: `The adapter "${id}" knows contract ${contract}, and this Keelson has contract ${adapterContract}.`,
    remedy: 'Upgrade whichever is older.',
  });
}
