import { join } from 'node:path';
import { landingPath, readText, writeAtomically } from '../files/disk.ts';
import { type Env, userFolder } from '../files/project.ts';
import { mainRoot } from '../git/repository.ts';
import { formatJson, parseStored } from '../text/json.ts';
import { fingerprint } from '../text/strings.ts';
import type { TrustFile } from './schemas.ts';
import validators from './schemas.ts?validators';

/** A project setting that loosens policy or names a command to run. */
export interface SensitiveSetting {
  name: string;
  value: unknown;
  trusted: boolean;
}

function trustStore(root: string, env: Env): { project: string; path: string } {
  const project = landingPath(mainRoot(root));
  return { project, path: join(userFolder('config', env), 'trust', `${fingerprint(project, 24)}.json`) };
}

export function pinOf(value: unknown): string {
  return fingerprint(JSON.stringify(value), 64);
}

export function readTrust(root: string, env: Env): TrustFile | undefined {
  const { path } = trustStore(root, env);
  const text = readText(path);
  return text === undefined ? undefined : parseStored<TrustFile>(text, path, validators.trust);
}

/** Trusts exactly these settings of the project, as they are now. An empty list takes all trust back. */
export function pinSettings(root: string, env: Env, settings: readonly SensitiveSetting[]): void {
  const { project, path } = trustStore(root, env);
  const pins = Object.fromEntries(settings.map(({ name, value }) => [name, pinOf(value)]));
  writeAtomically(path, formatJson({ ...readTrust(root, env), version: 1, project, pins }));
}

export function isTrusted(root: string, env: Env, name: string, value: unknown): boolean {
  return readTrust(root, env)?.pins[name] === pinOf(value);
}

/** Whether the user has trusted any setting whose name starts so, whatever its value is now. */
export function trustsAny(root: string, env: Env, prefix: string): boolean {
  return Object.keys(readTrust(root, env)?.pins ?? {}).some((name) => name.startsWith(prefix));
}

/** Trusts one more setting, which the user has just given themselves. */
export function trustSetting(root: string, env: Env, name: string, value: unknown): void {
  const [{ project, path }, trust] = [trustStore(root, env), readTrust(root, env)];
  writeAtomically(path, formatJson({ ...trust, version: 1, project, pins: { ...trust?.pins, [name]: pinOf(value) } }));
}
