// What has been delivered in one conversation. A mark is a file made exclusively, so parallel hooks agree.
import { appendFileSync, rmSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, type HookEvent, layout, listFolder, localFile, readText } from '@keelson/core';

export interface Session {
  /** True the first time. Where nothing can be written, `otherwise` is the answer every time. */
  claim(key: string, otherwise?: boolean): boolean;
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

export function sessionOf(root: string, { session, subagent = '' }: HookEvent): Session {
  const name = `sessions/${fileName(`${session} ${subagent}`)}`;
  const sessions = join(root, layout.local, 'sessions');
  const attempt = (work: () => void, onFailure: (error: unknown) => boolean) => {
    try {
      work();
      return true;
    } catch (error) {
      return onFailure(error);
    }
  };
  return {
    claim: (key, otherwise = true) =>
      attempt(
        () => writeFileSync(localFile(root, `${name}/${fileName(key)}`), '', { flag: 'wx' }),
        (error) => errorCode(error) !== 'EEXIST' && otherwise,
      ),
    take: (key) =>
      attempt(
        () => unlinkSync(join(root, layout.local, name, fileName(key))),
        () => false,
      ),
    defer: (texts) =>
      void (
        texts.length > 0 &&
        attempt(
          () => appendFileSync(localFile(root, `${name}/deferred`), `${texts.join('\0')}\0`),
          () => false,
        )
      ),
    deferred() {
      const path = join(root, layout.local, name, 'deferred');
      const text = readText(path);
      return text !== undefined &&
        attempt(
          () => unlinkSync(path),
          () => false,
        )
        ? text.split('\0').filter(Boolean)
        : [];
    },
    reset: () =>
      void attempt(
        () => {
          // Resolved through the writer's check, so that a planted link cannot turn this on another folder.
          const own = localFile(root, name);
          const old = listFolder(sessions)
            .map((item) => join(sessions, item.name))
            .filter((path) => Date.now() - statSync(path).mtimeMs > KEEP_MS);
          if (own === join(root, layout.local, name))
            for (const path of [own, ...old]) rmSync(path, { recursive: true, force: true });
        },
        () => false,
      ),
  };
}
