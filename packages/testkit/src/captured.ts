// A host's captured hook calls, and others made from them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Action, HookCodec, HookEvent } from '@keelson/core';
import { expect } from 'vitest';
import { type Call, withStrings } from './hook.ts';

export interface CapturedCall extends Call {
  /** The file's name. */
  name: string;
  event: HookEvent | undefined;
}

export function readCalls(folder: string, codec: HookCodec): CapturedCall[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const payload = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      const call = { payload, eventName: name.split(/[-.]/)[0] };
      return { ...call, name, event: codec.decode({ ...call, env: {} }) };
    });
}

function targetOf(action: Action | undefined): string | undefined {
  if (action?.kind === 'command') return action.command;
  return action?.kind === 'write' ? action.path : undefined;
}

/** Each call that comes before a command or a write, with `target` as its command line or its path. */
export function aimedAt(calls: CapturedCall[], kind: 'command' | 'write', target: string): Call[] {
  const found = calls.flatMap(({ event, payload, eventName }) => {
    if (event?.type !== 'before-tool') return [];
    const captured = targetOf(event.actions.find((action) => action.kind === kind));
    if (!captured) return [];
    return [{ eventName, payload: withStrings(payload, (text) => text.replaceAll(captured, () => target)) }];
  });
  expect(found.length, `payloads that come before a ${kind}`).toBeGreaterThan(0);
  return found;
}

/** The start and the first prompt of a new conversation, as far as the host has them. */
export function openingOf(calls: CapturedCall[]): Call[] {
  const fresh = calls.filter(({ name }) => !/-(resume|compact|subagent)/.test(name));
  return ['start', 'prompt'].flatMap((type) => fresh.find(({ event }) => event?.type === type) ?? []);
}
