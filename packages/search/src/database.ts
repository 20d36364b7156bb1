import { createRequire } from 'node:module';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';

/** What a statement can be given. */
export type Value = string | number | bigint | null | Uint8Array;

/** An open SQLite file, with its statements kept prepared. */
export interface Database {
  native: DatabaseSyncInstance;
  all<Row>(sql: string, ...values: Value[]): Row[];
  /** Returns the id of the last row inserted. */
  run(sql: string, ...values: Value[]): number;
  /** Runs `work` as one write. Other processes wait their turn. */
  transaction<Result>(work: () => Result): Result;
  /** Runs `work` on the data as it is now, whatever other processes write meanwhile. */
  snapshot<Result>(work: () => Result): Result;
  close(): void;
}

const WAIT_MS = 120_000;

function isBusy(error: unknown): boolean {
  return /database (table )?is locked/.test(String(error));
}

/** Opens or makes a SQLite file. */
export function openDatabase(path: string): Database {
  // The native module is loaded on first use, so that importing this package costs nothing.
  const sqlite: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)('@photostructure/sqlite');
  const native = new sqlite.DatabaseSync(path, { timeout: WAIT_MS, allowExtension: true });
  const statements = new Map<string, StatementSyncInstance>();
  function prepared(sql: string): StatementSyncInstance {
    const statement = statements.get(sql) ?? native.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  function within<Result>(begin: string, work: () => Result): Result {
    native.exec(begin);
    try {
      const result = work();
      native.exec('COMMIT');
      return result;
    } catch (error) {
      if (native.isTransaction) native.exec('ROLLBACK');
      throw error;
    }
  }
  return {
    native,
    all: <Row>(sql: string, ...values: Value[]) => prepared(sql).all(...values) as Row[],
    run: (sql, ...values) => Number(prepared(sql).run(...values).lastInsertRowid),
    transaction: (work) => within('BEGIN IMMEDIATE', work),
    snapshot: (work) => within('BEGIN', work),
    close: () => native.close(),
  };
}

/** Lets readers and a writer use the file at once. */
export function useWriteAheadLog({ native }: Database): void {
  // Switching a new file to WAL ignores the busy timeout, so processes that start together take turns here.
  for (const started = Date.now(); ; ) {
    try {
      native.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536');
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() - started > WAIT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 20);
    }
  }
}
