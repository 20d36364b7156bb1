// Opens opencode's database through a copy. Even a read-only connection would write -shm and -wal files beside it,
// and an immutable one would miss the newest conversations, which are still in the write-ahead log.
import { constants, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { statOf } from '@keelson/core';
import type { Payload } from '@keelson/core/codec';

export type Query = (sql: string, ...values: (string | number)[]) => Payload[];

const MAX_TRIES = 3;

function copyDatabase(file: string, copy: string): void {
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    const before = statOf(file)?.mtimeMs;
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    if (statOf(`${file}-wal`)) copyFileSync(`${file}-wal`, `${copy}-wal`, constants.COPYFILE_FICLONE);
    else rmSync(`${copy}-wal`, { force: true });
    // If the log was moved into the database meanwhile, the two copies do not fit together.
    if (statOf(file)?.mtimeMs === before) return;
  }
  throw new Error('opencode is busy writing to it. Try again.');
}

export function withDatabase<T>(file: string, read: (query: Query) => T): T {
  const sqlite: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)('@photostructure/sqlite');
  const folder = mkdtempSync(join(tmpdir(), 'keelson-history-'));
  let database: InstanceType<typeof sqlite.DatabaseSync> | undefined;
  try {
    const copy = join(folder, 'copy.db');
    copyDatabase(file, copy);
    const opened = new sqlite.DatabaseSync(copy);
    database = opened;
    return read((sql, ...values) => opened.prepare(sql).all(...values));
  } finally {
    database?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
