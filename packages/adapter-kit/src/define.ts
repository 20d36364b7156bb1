import type { Adapter } from '@keelson/core';
import { requireContract } from './contract.ts';
import { faultsIn, rejectFaults } from './shape.ts';

/** Gives an adapter its type and checks its whole shape. Throws a KeelsonError that names each faulty field. */
export function defineAdapter(adapter: Adapter): Adapter {
  requireContract(adapter ?? {});
  rejectFaults(adapter, faultsIn('adapter', adapter));
  return adapter;
}
