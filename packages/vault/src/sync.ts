// Exchanges events with the sync server. Every step can be repeated, so a lost answer costs only a retry.
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, KeelsonError } from '@keelson/core';
import { cipherFor, isSafeUrl, type Link, limits, type Sealed } from '@keelson/sync-worker';
import { eventsFrom, type Log } from './log.ts';

export interface SyncOptions {
  /** Tries for each request. The pause doubles from a quarter of a second. */
  attempts?: number;
  progress?(message: string): void;
}

export interface Synced {
  pushed: number;
  pulled: number;
  /** Events that were altered on the way, and were left out. */
  unreadable: number;
}

async function request<Answer>(url: string, init: RequestInit, attempts = 5): Promise<Answer> {
  if (!isSafeUrl(url))
    throw new KeelsonError({ message: 'The address has to start with https://, unless it is on this machine.' });
  for (let attempt = 1; ; attempt += 1) {
    try {
      const response = await fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(30_000) });
      const text = await response.text();
      if (response.ok) return JSON.parse(text);
      if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(`status ${response.status}`);
      throw new KeelsonError(
        {
          message: `The server refused. ${/"error":"(.*)"/.exec(text)?.[1]?.replaceAll('\\', '') ?? `Its status was ${response.status}.`}`,
        },
        'refused',
      );
    } catch (error) {
      if (error instanceof KeelsonError) throw error;
      const cause = errorMessage((error as Error).cause ?? error);
      if (attempt >= attempts)
        throw new KeelsonError(
          {
            message: `The server could not be reached (${cause}).`,
            remedy: 'Nothing is lost: the next sync carries on from here.',
          },
          'refused',
        );
      await sleep(250 * 2 ** (attempt - 1) * (0.5 + Math.random()));
    }
  }
}

/** Returns the device's new token. One that it had before stops working. */
export async function addDevice(url: string, adminToken: string, name: string): Promise<string> {
  return (
    await request<{ token: string }>(`${url}/devices/${encodeURIComponent(name)}`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${adminToken}` },
    })
  ).token;
}

export async function revokeDevice(url: string, adminToken: string, name: string): Promise<void> {
  await request(`${url}/devices/${encodeURIComponent(name)}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${adminToken}` },
  });
}

export async function syncLog(log: Log, link: Link, { attempts, progress }: SyncOptions = {}): Promise<Synced> {
  const { db } = log;
  const { headers, seal, open } = await cipherFor(link);
  const result = { pushed: 0, pulled: 0, unreadable: 0 };
  const markSent = (events: readonly { id: string }[]) =>
    db.run('INSERT OR IGNORE INTO sent SELECT value FROM json_each(?)', JSON.stringify(events.map(({ id }) => id)));

  for (;;) {
    const [state] = db.all<{ ledger: string; cursor: number }>('SELECT ledger, cursor FROM sync');
    const { ledger, events, cursor } = await request<{ ledger: string; events: Sealed[]; cursor: number }>(
      `${link.url}/events/pull?cursor=${state?.cursor ?? 0}`,
      { headers },
      attempts,
    );
    if (state && state.ledger !== ledger) {
      // This is a new server, or an emptied one, and it has none of what was sent before.
      db.transaction(() => db.native.exec('DELETE FROM sent; DELETE FROM sync'));
      continue;
    }
    const opened = (await Promise.all(events.map(open))).flatMap((event) => event ?? []);
    result.unreadable += events.length - opened.length;
    result.pulled += log.append(opened);
    markSent(opened);
    db.run('INSERT OR REPLACE INTO sync VALUES (1, ?, ?)', ledger, cursor);
    if (events.length === 0) break;
    if (events.length === limits.events) progress?.(`Received ${result.pulled}`);
  }

  for (;;) {
    const unsent = eventsFrom(db, `id NOT IN (SELECT id FROM sent) ORDER BY seq LIMIT ${limits.events}`);
    if (unsent.length === 0) return result;
    const events: Sealed[] = [];
    let bytes = 100;
    for (const event of unsent) {
      const sealed = await seal(event);
      bytes += sealed.payload.length + 100;
      if (bytes > limits.batchBytes) break;
      events.push(sealed);
    }
    await request(`${link.url}/events/push`, { method: 'POST', headers, body: JSON.stringify({ events }) }, attempts);
    markSent(unsent.slice(0, events.length));
    result.pushed += events.length;
    if (events.length === limits.events) progress?.(`Sent ${result.pushed}`);
  }
}
