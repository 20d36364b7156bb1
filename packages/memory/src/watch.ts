// Spares a large store the cost of looking at every file for every question.
import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '@keelson/core';

export interface Watch {
  /** Call it for each folder before listing that folder, so that no change can slip between the two. */
  add(folder: string): void;
  /** Whether anything may have changed since the folders were added. */
  hasChanged(): Promise<boolean>;
  reset(): void;
}

export function watchFolders(root: string): Watch {
  const folders = new Map<string, { modified: number | undefined; watcher?: FSWatcher }>();
  let changed = false;
  const notice = () => {
    changed = true;
  };
  const modifiedAt = (folder: string) => statOf(join(root, folder))?.mtimeMs;
  return {
    add(folder) {
      try {
        folders.get(folder)?.watcher?.close();
        const exists = modifiedAt(folder) !== undefined;
        const watcher = exists ? watch(join(root, folder), { persistent: false }, notice) : undefined;
        folders.set(folder, {
          modified: exists ? modifiedAt(folder) : undefined,
          watcher: watcher?.on('error', notice),
        });
      } catch {
        // The system has no watches left, so every question looks at the files.
        notice();
      }
    },
    async hasChanged() {
      // Two turns of the event loop include one whole poll, which delivers the events that are waiting.
      for (const _ of [1, 2]) await new Promise(setImmediate);
      // Some systems report late or never. A folder's time still shows every file that was added, replaced or removed.
      return (
        changed || folders.size === 0 || [...folders].some(([folder, { modified }]) => modifiedAt(folder) !== modified)
      );
    },
    reset() {
      for (const { watcher } of folders.values()) watcher?.close();
      folders.clear();
      changed = false;
    },
  };
}
