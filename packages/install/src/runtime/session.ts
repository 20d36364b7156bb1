// What has been delivered in one conversation. A mark is a file made exclusively, so parallel hooks agree.
import { appendFileSync, existsSync, rmSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, type HookEvent, layout, listFolder, localFile, readText } from '@keelson/core';

export interface Session {
  /** True the first time. Where nothing can be written, `otherwise` is the answer every time. */
  claim(key: string, otherwise?: boolean): boolean;
  has(key: string): boolean;
  /** Removes a mark, and says whether it was there. */
  take(key: string): boolean;
  /** Keeps text for the next event that takes context, which gets it from `deferred`. */
  defer(texts: readonly string[]): void;
  deferred(): string[];
  reset(): void;
}

const KEEP_MS = 7 * 86_400_000;

function fileName(key: string): string {
  let hash = 0;
  for (let index = 0; index < key.length; index += 1) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  return `${key.replace(/[^\w-]/g, '_').slice(-80)}-${(hash >>> 0).toString(36)}`;
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** Removes one conversation's marks, and those of conversations that are long over. */
function forget(root: string, name: string): void {
  const sessions = join(root, layout.local, 'sessions');
  // Resolved through the writer's check, so that a planted link cannot turn this on another folder.
  const own = localFile(root, name);
  if (own !== join(root, layout.local, name)) return;
  const old = listFolder(sessions)
    .map((item) => join(sessions, item.name))
    .filter((path) => Date.now() - statSync(path).mtimeMs > KEEP_MS);
  for (const path of [own, ...old]) rmSync(path, { recursive: true, force: true });
}

export function sessionOf(root: string, { session, subagent = '' }: HookEvent): Session {
  const name = `sessions/${fileName(`${session} ${subagent}`)}`;
  const pathOf = (file: string) => join(root, layout.local, name, file);
  const has = (key: string) => existsSync(pathOf(fileName(key)));
  return {
    claim(key, otherwise = true) {
      if (has(key)) return false;
      try {
        writeFileSync(localFile(root, `${name}/${fileName(key)}`), '', { flag: 'wx' });
        return true;
      } catch (error) {
        return errorCode(error) !== 'EEXIST' && otherwise;
      }
    },
    has,
    take: (key) => succeeds(() => unlinkSync(pathOf(fileName(key)))),
    defer(texts) {
      if (texts.length > 0)
        succeeds(() => appendFileSync(localFile(root, `${name}/deferred`), `${texts.join('\0')}\0`));
    },
    deferred() {
      const text = readText(pathOf('deferred'));
      // Of two hooks at once, only the one that removes the file delivers it.
      const isOurs = text !== undefined && succeeds(() => unlinkSync(pathOf('deferred')));
      return isOurs ? text.split('\0').filter(Boolean) : [];
    },
    reset() {
      succeeds(() => forget(root, name));
    },
  };
}
