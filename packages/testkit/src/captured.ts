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

type Aimable = 'command' | 'write' | 'search' | 'tool';

function targetOf(action: Action | undefined): string | undefined {
  if (action?.kind === 'command') return action.command;
  // The guard lets Keelson's own tools through, whatever they are called.
  if (action?.kind === 'tool') return action.server === 'keelson' ? undefined : action.name;
  // A search that names no path starts at `.`, which is nowhere in its payload.
  return action && 'path' in action && action.path !== '.' ? action.path : undefined;
}

/** Each call that comes before an action of that kind, with `target` as its command line, its path or its name. */
export function aimedAtAny(calls: CapturedCall[], kind: Aimable, target: string): Call[] {
  return calls.flatMap(({ event, payload, eventName }) => {
    if (event?.type !== 'before-tool') return [];
    const captured = targetOf(event.actions.find((action) => action.kind === kind));
    if (!captured) return [];
    return [{ eventName, payload: withStrings(payload, (text) => text.replaceAll(captured, () => target)) }];
  });
}

/** The same, for a kind that every host has. */
export function aimedAt(calls: CapturedCall[], kind: Aimable, target: string): Call[] {
  const found = aimedAtAny(calls, kind, target);
  expect(found.length, `payloads that come before a ${kind}`).toBeGreaterThan(0);
  return found;
}

const CHANGING: Action['kind'][] = ['command', 'write', 'delete', 'tool'];
const detailOf = ({ name }: CapturedCall) => name.replace(/^[^-]*-?/, '');

/** The calls before and after a tool that may change files, where their files have the same detail in their names. */
export function pairsIn(calls: CapturedCall[]): { before: CapturedCall; after: CapturedCall }[] {
  const changing = calls.filter(
    ({ event }) => event?.type === 'before-tool' && event.actions.some(({ kind }) => CHANGING.includes(kind)),
  );
  return changing.flatMap((before) => {
    const after = calls.find((call) => call.event?.type === 'after-tool' && detailOf(call) === detailOf(before));
    return after ? [{ before, after }] : [];
  });
}

/** The start and the first prompt of a new conversation, as far as the host has them. */
export function openingOf(calls: CapturedCall[]): Call[] {
  const fresh = calls.filter(({ name }) => !/-(resume|compact|subagent)/.test(name));
  return ['start', 'prompt'].flatMap((type) => fresh.find(({ event }) => event?.type === type) ?? []);
}
