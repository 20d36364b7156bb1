// Private notes that nobody asked for. They are delivered in this checkout, and reach git only through the gate.
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KeelsonError, listFolder, localFile, readText, statOf, writablePath, writeAtomically } from '@keelson/core';
import { CANDIDATES_FOLDER, type Entry, quickHash, tidyBody, titleOf } from './entry.ts';
import { entryOf } from './files.ts';
import { sameTextKey } from './likeness.ts';
import { eraseIndex, listEntries, type Memory } from './memory.ts';
import type { Fields } from './schemas.ts';
import { checkText, newId, removeFile, stamp } from './write.ts';

/** Something that may be worth remembering. */
export interface Candidate extends Pick<Fields, 'type' | 'title' | 'error' | 'created'> {
  text: string;
  /** A candidate is offered once for each key, so one that was dropped does not come back. */
  key: string;
}

type Source = keyof typeof REASONS;
type Offered = Pick<Entry, 'id' | 'type' | 'body'>;

const REASONS = {
  journal: 'It comes from a conversation in this checkout, and nobody has checked it.',
  harvest: "It comes from a host's own history, and nobody has checked it.",
};
const LIMITS = { days: 90, candidates: 1000, keys: 20_000 };
const DAY_MS = 86_400_000;
const OFFERED = '.offered';

function savePrivately(root: string, name: string, text: string): void {
  const path = localFile(root, `candidates/${name}`);
  chmodSync(dirname(path), 0o700);
  writeAtomically(path, text, 0o600);
}

async function isKnown(memory: Memory, body: string): Promise<boolean> {
  const hits = await memory.read((index) => index.search(body, { groups: ['records', 'inbox'], limit: 20 }));
  return hits.some(({ document }) => sameTextKey(entryOf(document).body) === sameTextKey(body));
}

/** Text that memory would refuse, such as a credential that masking has missed, is not offered. */
function isAcceptable({ text, title, error }: Candidate): Promise<boolean> {
  return checkText({ text, title, error }).then(
    () => true,
    (fault) => (fault instanceof KeelsonError ? false : Promise.reject(fault)),
  );
}

/** The same for the same text, so that two hooks at once write one file. */
function idOf(body: string, title?: string): string {
  return newId(titleOf({ title, body }), quickHash(sameTextKey(body)).slice(-6));
}

/** Candidates that have waited too long, and the oldest of too many. */
function removeExpired(memory: Memory): void {
  const oldest = memory.now().getTime() - LIMITS.days * DAY_MS;
  const files = listFolder(join(memory.root, CANDIDATES_FOLDER))
    .filter((item) => item.isFile() && item.name !== OFFERED)
    .map(({ name }) => `${CANDIDATES_FOLDER}/${name}`)
    .map((file) => ({ file, changed: statOf(join(memory.root, file))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed);
  for (const [index, { file, changed }] of files.entries())
    if (index >= LIMITS.candidates || changed < oldest) removeFile(memory, file);
}

/** Keeps those candidates that were not offered before and that memory does not have, and returns them. */
export async function offerCandidates(
  memory: Memory,
  candidates: readonly Candidate[],
  via: Source,
): Promise<Offered[]> {
  const { root } = memory;
  if (writablePath(root, CANDIDATES_FOLDER) !== CANDIDATES_FOLDER) {
    const message = 'This is a link, and could lead private notes into git.';
    throw new KeelsonError({ file: CANDIDATES_FOLDER, message, remedy: 'Remove the link.' });
  }
  removeExpired(memory);
  const keys = new Set(readText(join(root, CANDIDATES_FOLDER, OFFERED))?.split('\n'));
  const before = keys.size;
  const fresh = new Map<string, Offered & Fields>();
  for (const candidate of candidates) {
    const { key, text, type = 'fact', created = stamp(memory), ...fields } = candidate;
    if (keys.has(quickHash(key))) continue;
    keys.add(quickHash(key));
    const body = tidyBody(text);
    const id = idOf(body, fields.title);
    if (body === '' || statOf(join(root, CANDIDATES_FOLDER, `${id}.md`))) continue;
    if ((await isAcceptable(candidate)) && !(await isKnown(memory, body)))
      fresh.set(id, { ...fields, id, type, body, created });
  }
  if (keys.size === before) return [];

  const { formatEntry } = await import('./format.ts');
  for (const { body, ...fields } of fresh.values())
    savePrivately(root, `${fields.id}.md`, formatEntry({ ...fields, via, waiting: REASONS[via] }, body));
  savePrivately(root, OFFERED, [...keys].slice(-LIMITS.keys).join('\n'));
  return [...fresh.values()].map(({ id, type, body }) => ({ id, type, body }));
}

/** Removes the candidates from one source, and what the index holds of any that were there. Returns their number. */
export async function eraseCandidates(memory: Memory, via: Source): Promise<number> {
  if (!statOf(join(memory.root, CANDIDATES_FOLDER))) return 0;
  const erased = (await listEntries(memory, { groups: ['candidates'] })).filter((entry) => entry.via === via);
  for (const { file } of erased) removeFile(memory, file);
  eraseIndex(memory);
  return erased.length;
}
