// Imports an adapter that the config names, and makes sure that it is one.
import { pathToFileURL } from 'node:url';
import { type Adapter, errorMessage, KeelsonError, layout } from '@keelson/core';
import { requireContract } from './contract.ts';
import { schemas } from './schemas.ts';
import { faultsIn, rejectFaults } from './shape.ts';

type Fields = Record<string, unknown>;

// An adapter that was written without `defineAdapter` may be loose in these and still work: the hook runs
// `codecScript`, not `codec`, and the others only label the dashboard.
const NEVER_FATAL = ['codec', 'evidence', 'asks', 'partial'];

async function exportsOf(file: string): Promise<unknown[]> {
  try {
    return Object.values(await import(pathToFileURL(file).href));
  } catch (error) {
    throw new KeelsonError({
      file: layout.config,
      message: `The adapter ${file} cannot be loaded: ${errorMessage(error).replace(/\.$/, '')}.`,
      remedy: 'Mend it, or take it out of "adapters".',
    });
  }
}

/** The export that is an adapter, or else the one that was meant to be, so that its faults can be named. */
function adapterAmong(exported: unknown[]): Fields | undefined {
  const candidates = exported.filter((value): value is Fields => Object(value) === value);
  return (
    candidates.find(({ plan }) => typeof plan === 'function') ??
    candidates.find((value) => 'contract' in value) ??
    candidates.find((value) => 'id' in value)
  );
}

/** A plain copy, also of a class's instance, with a default for each field that Keelson can do without. */
function completed(given: Fields): Fields {
  const fields: Fields = { name: given.id, executable: given.id, evidence: 'documentation', markers: [] };
  for (const key of new Set([...Object.keys(given), ...Object.keys(schemas.adapter.properties)])) {
    const value = given[key];
    if (value === undefined || value === null) continue;
    fields[key] = typeof value === 'function' ? value.bind(given) : value;
  }
  return { ...fields, hookFiles: [fields.hookFiles ?? []].flat() };
}

/** The adapter, with what its two required functions return checked at each call. */
function withCheckedResults(adapter: Adapter, file: string): Adapter {
  function checked<Result>(method: 'instructions' | 'plan', result: Result): Result {
    // Returning nothing means that the host loads or needs nothing.
    if (result === undefined) return result;
    const faults = faultsIn(method, result).map(({ path, message }) => ({ path: [`${method}()`, ...path], message }));
    rejectFaults(adapter, faults, file);
    return result;
  }
  return {
    ...adapter,
    instructions: (context) => checked('instructions', adapter.instructions(context)),
    plan: (context) => checked('plan', adapter.plan(context)),
  };
}

export async function importAdapter(file: string): Promise<Adapter> {
  const found = adapterAmong(await exportsOf(file));
  if (!found) {
    throw new KeelsonError({
      file,
      message: 'This exports no adapter.',
      remedy: 'Export the result of `defineAdapter` from @keelson/adapter-kit.',
    });
  }
  requireContract(found);
  const fields = completed(found);
  const faults = faultsIn('adapter', fields).filter(({ path: [field = ''] }) => !NEVER_FATAL.includes(field));
  rejectFaults(fields, faults, file);
  return withCheckedResults(fields as unknown as Adapter, file);
}
