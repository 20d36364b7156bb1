// Bounded logs in the project's git-ignored folder: one for the guard's decisions, and one for the hooks' own errors.
import { appendFileSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { layout, localFile, parseJson, statOf } from '@keelson/core';
import type { Decision } from '@keelson/guard';

export interface Logs {
  guard: {
    at: string;
    host: string;
    decision: Decision;
    rule: string;
    part: string;
    key?: string;
    snapshot?: string;
    note?: string;
  };
  errors: { at: string; host: string; message: string };
}

const MAX_BYTES = 256 * 1024;

export function appendLog<Name extends keyof Logs>(root: string, name: Name, entry: Omit<Logs[Name], 'at'>): void {
  try {
    const path = localFile(root, `${name}.jsonl`);
    if ((statOf(path)?.size ?? 0) > MAX_BYTES) renameSync(path, `${path}.old`);
    appendFileSync(path, `${JSON.stringify({ at: new Date().toISOString(), ...entry })}\n`);
  } catch {
    // A full or read-only disk must not change the guard's answer.
  }
}

const filesOf = (root: string, name: string) =>
  ['.jsonl.old', '.jsonl'].map((ending) => join(root, layout.local, name + ending));

/** Oldest first. */
export function readLog<Name extends keyof Logs>(root: string, name: Name): Logs[Name][] {
  const lines = filesOf(root, name).flatMap((path) => (statOf(path) ? readFileSync(path, 'utf8').split('\n') : []));
  return lines
    .map((line) => parseJson(line, name))
    .flatMap(({ value, syntaxError }) => (value && !syntaxError ? [value as Logs[Name]] : []));
}

export function clearLog(root: string, name: keyof Logs): void {
  for (const path of filesOf(root, name)) rmSync(path, { force: true });
}
