// State that names a command to run. A signature ties it to this user and this very folder, so a copy of it is inert.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, KeelsonError } from '../problems.ts';
import { formatJson, isRecord, newerFormat, parseJson } from '../text/json.ts';
import { landingPath, localFile, readText, writeAtomically } from './disk.ts';
import { type Env, layout, userFolder } from './project.ts';

export interface Checkpoint {
  root: string;
  env: Env;
}

const MAX_BYTES = 64 * 1024 * 1024;
const OWNER_ONLY = 0o600;

/** The user's signing key, made on first use. `init` makes it early, because an agent's sandbox may only read it. */
export function signingKey(env: Env): string {
  const folder = userFolder('config', env);
  const path = join(folder, 'signing-key');
  try {
    const stored = readText(path);
    if (stored) return stored;
    const key = process.getBuiltinModule('node:crypto').randomBytes(32).toString('hex');
    mkdirSync(folder, { recursive: true });
    // A full disk or a kill can leave it empty, and anyone could sign with that.
    if (stored === '') writeAtomically(path, key, OWNER_ONLY);
    else writeFileSync(path, key, { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  return readText(path) ?? '';
}

function signatureOf({ root, env }: Checkpoint, name: string, value: object): string {
  const place = [landingPath(root), statSync(join(root, layout.local)).ino, name];
  return process
    .getBuiltinModule('node:crypto')
    .createHmac('sha256', signingKey(env))
    .update(JSON.stringify([place, value]))
    .digest('hex');
}

/** Writes `name` in the project's git-ignored folder. */
export function writeSigned(where: Checkpoint, name: string, value: object): void {
  writeAtomically(
    localFile(where.root, name),
    formatJson({ ...value, signature: signatureOf(where, name, value) }),
    OWNER_ONLY,
  );
}

/** Undefined if the file is missing, or if this user did not write it here. */
export function readSigned<Value>(where: Checkpoint, name: string): Value | undefined {
  const file = `${layout.local}/${name}`;
  const { value } = parseJson(readText(join(where.root, file), file, MAX_BYTES) ?? '', file);
  if (!isRecord(value)) return undefined;
  const { signature, ...content } = value;
  if (signature !== signatureOf(where, name, content)) return undefined;
  const newer = newerFormat(file, content.version, 1);
  if (newer) throw new KeelsonError(newer);
  return content as Value;
}
