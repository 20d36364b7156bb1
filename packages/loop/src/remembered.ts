// What runs have shown about a state of the files, so that none is made twice.
import { join } from 'node:path';
import { type Snapshot, stateOf } from '@keelson/change';
import { type Checkpoint, fingerprint, userFolder } from '@keelson/core';
import type { Oracle } from './oracle.ts';
import type { Evidence } from './schemas.ts';
import { readCached, writeCached } from './start.ts';

export interface Review {
  /** How tests or checks were weakened. */
  concerns: string[];
  /** What could not be checked. */
  gaps: string[];
}

interface Results {
  passed: Evidence;
  reviewed: Review;
}

const KEPT = 40;

const fileOf = ({ root, env }: Checkpoint): string =>
  join(userFolder('cache', env), 'work', fingerprint(root, 24), 'results.json');

const keyOf = (kind: keyof Results, about: unknown[]): string => `${kind} ${fingerprint(JSON.stringify(about), 32)}`;

/** What a pass is about. */
export const runOf = ({ command, folder }: Oracle, snapshot: Snapshot): unknown[] => [
  command,
  folder,
  stateOf(snapshot),
];

export function recall<Kind extends keyof Results>(
  project: Checkpoint,
  kind: Kind,
  about: unknown[],
): Results[Kind] | undefined {
  return readCached<Record<string, Results[Kind]>>(fileOf(project))?.[keyOf(kind, about)];
}

export function remember<Kind extends keyof Results>(
  project: Checkpoint,
  kind: Kind,
  about: unknown[],
  result: Results[Kind],
): void {
  const earlier = Object.entries(readCached<object>(fileOf(project)) ?? {}).slice(1 - KEPT);
  writeCached(fileOf(project), Object.fromEntries([...earlier, [keyOf(kind, about), result]]));
}
