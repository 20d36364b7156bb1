// A repository's source files at some commit, and records that cite random lines of them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Memory, type Place, remember, verifyRecords } from '@keelson/memory';
import { run } from './measure.ts';

export type Files = Record<string, string>;

const MAX_FILE_BYTES = 100_000;
const MAX_CITED_LINES = 20;
const CITES_IN_A_RECORD = 25;

export const git = (repository: string, ...args: string[]) =>
  run(repository, ['git', '-c', 'safe.directory=*', '-c', 'core.quotePath=false', ...args]);

export const shuffled = <Item>(items: Item[], random: () => number): Item[] =>
  items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

export function namesAt(repository: string, commit: string, pattern: RegExp): string[] {
  return git(repository, 'ls-tree', '-r', '-l', commit)
    .split('\n')
    .flatMap((row) => {
      const [, size, name = ''] = /^100\d+ blob \w+ +(\d+)\t(.+)/.exec(row) ?? [];
      const isOwn = !/(^|\/)(dist|vendor|node_modules)\/|\.min\./.test(name);
      return isOwn && pattern.test(name) && Number(size) <= MAX_FILE_BYTES ? [name] : [];
    });
}

export function filesAt(repository: string, commit: string, names: string[]): Files {
  return Object.fromEntries(names.map((name) => [name, git(repository, 'show', `${commit}:${name}`)]));
}

export const keyOf = ({ file, from, to }: Place) => `${file}:${from}-${to}`;

export const linesAt = (files: Files, { file, from, to }: Place) => files[file]?.split('\n').slice(from - 1, to) ?? [];

/** Ranges that start and end on any line with a word, so many cut through a statement, a string or a comment. */
export function randomPlaces(files: Files, wanted: number, random: () => number): Place[] {
  const starts = Object.entries(files).flatMap(([file, text]) => {
    const lines = text.split('\n');
    return lines.flatMap((line, index) => {
      const to = index + 1 + Math.floor(random() * MAX_CITED_LINES);
      return /\w/.test(line) && lines[to - 1]?.trim() ? [{ file, from: index + 1, to }] : [];
    });
  });
  return shuffled(starts, random).slice(0, wanted);
}

/** Stores the citations, and gives those that were taken and their records. One that looks like a credential is not. */
export async function citeAll(memory: Memory, places: Place[]): Promise<{ cited: Place[]; records: string[] }> {
  const made = { cited: [] as Place[], records: [] as string[] };
  for (let start = 0; start < places.length; start += CITES_IN_A_RECORD) {
    const cites = places.slice(start, start + CITES_IN_A_RECORD);
    // An episode is never taken for a duplicate.
    const note = { text: `Sample ${start}.`, type: 'episode', cites } as const;
    const stored = await remember(memory, note, { signOff: false, approved: true }).catch(() => undefined);
    if (stored?.outcome !== 'recorded') continue;
    made.cited.push(...cites);
    made.records.push(stored.path);
  }
  return made;
}

/** Leaves the citations as version 0.1 wrote them. */
export function dropFingerprints({ root }: Memory, records: string[]): void {
  for (const record of records) {
    const text = readFileSync(join(root, record), 'utf8');
    const older = text.replace(/^ {4}fingerprint: .*\n/gm, '').replace(/^( {4}around:\n.*\n.*\n).*\n.*\n/gm, '$1');
    writeFileSync(join(root, record), older);
  }
}

export async function staleKeys(memory: Memory): Promise<Set<string>> {
  return new Set((await verifyRecords(memory)).flatMap(({ changes }) => changes.map(keyOf)));
}

export const share = (part: number, whole: number) =>
  `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;
