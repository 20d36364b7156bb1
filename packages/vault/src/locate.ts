// Where the user's vault is. Only their own settings can say: a project cannot.
import { chmodSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Checkpoint,
  type Env,
  formatJson,
  KeelsonError,
  parseStored,
  readText,
  statOf,
  userFolder,
  writeAtomically,
} from '@keelson/core';
import type { Device } from './schemas.ts';
import validators from './schemas.ts?validators';

export const VAULT_FILE = '.keelson/vault.json';
export const isVault = (folder: string): boolean => statOf(join(folder, VAULT_FILE)) !== undefined;

const deviceFolder = (env: Env) => join(userFolder('config', env), 'secrets');

export function readDevice(env: Env): Device | undefined {
  const path = join(deviceFolder(env), 'device.json');
  const text = readText(path);
  return text === undefined ? undefined : parseStored<Device>(text, path, validators.device);
}

export function saveDevice(env: Env, changes: Partial<Device> & Pick<Device, 'vault'>): void {
  mkdirSync(deviceFolder(env), { recursive: true });
  chmodSync(deviceFolder(env), 0o700);
  writeAtomically(join(deviceFolder(env), 'device.json'), formatJson({ ...readDevice(env), version: 1, ...changes }));
}

/** Undefined if there is none, and inside a delegated job, whose worker may answer to another company. */
export function findVault({ root, env }: Checkpoint): string | undefined {
  if (env.KEELSON_JOB || /[\\/]keelson[\\/]worktrees[\\/]/.test(root)) return undefined;
  const folder = env.KEELSON_VAULT ? resolve(env.KEELSON_VAULT) : readDevice(env)?.vault;
  return folder && isVault(folder) ? folder : undefined;
}

export function requireVault(where: Checkpoint): string {
  const folder = findVault(where);
  if (folder) return folder;
  throw new KeelsonError({
    message: 'There is no vault here.',
    remedy: 'A person can make one, or say where it is, with `keelson vault init <dir>`.',
  });
}
