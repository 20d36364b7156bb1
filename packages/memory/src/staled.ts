// The citations that one change makes stale. It reads the files themselves, since the index knows only the working
// tree, and parses only those that the change can affect.
import { join } from 'node:path';
import { collecting, layout, lineAt, parseStored, plainText, readText } from '@keelson/core';
import { codeFinder, type Overlay } from './citations/finder.ts';
import { type Entry, type Folders, foldersOf, isVault, placeOf, titleOf } from './entry.ts';
import { isEntryFile, listMemory, withConfirmations } from './files.ts';
import { isRetired } from './marks.ts';
import type { Citation, Confirmation } from './schemas.ts';
import validators from './schemas.ts?validators';
import { claimOf, successorsOf } from './supersession.ts';

/** A citation whose code has changed or gone. */
export interface StaleCitation {
  id: string;
  title: string;
  /** The record's file, and the line in it that names the code. */
  file: string;
  line: number;
  cites: Pick<Citation, 'file' | 'from' | 'to' | 'symbol'>;
}

/** The records and confirmations on one side of a change. */
interface Store {
  texts: Map<string, string>;
  entries: string[];
  confirmations: Map<string, Confirmation>;
}

type Cited = { record: Entry; citation: Citation };

const CITED_FILE = /\bfile"?: *(.+?)(?:, *\w+:|\}|$)/gim;
/** Shorter lines, such as `return`, are in most code. */
const SHORTEST_TELLING_LINE = 12;

/** A text's letters and digits, which YAML's and JSON's quoting leave as they are. */
const lettersOf = (text: string) => text.replace(/\\[\\t]|\\+|[^\p{L}\p{N}]/gu, '');

/** Tells whether a stored file may cite changed code: by its path, or by a line, since code that moved stays fresh. */
function mayCite(changed: readonly string[], before: Overlay): (stored: string) => boolean {
  const paths = new Set(changed.map(lettersOf));
  const code = changed
    .filter((file) => !file.startsWith(`${layout.state}/`))
    .flatMap((file) => before.get(file)?.split('\n') ?? []);
  const lines = new Set(code.map(lettersOf).filter(({ length }) => length >= SHORTEST_TELLING_LINE));
  return (stored) =>
    [...stored.matchAll(CITED_FILE)].some(([, path = '']) => paths.has(lettersOf(path))) ||
    stored.split(/\n|\\n|\bcode"?:/).some((line) => lines.has(lettersOf(line)));
}

function textsOnDisk(root: string, folders: Folders): Map<string, string> {
  const { stamps, confirmations } = listMemory(root, folders, () => {});
  const files = [...stamps().keys(), ...[...confirmations.values()].flat()];
  const read = (file: string) => plainText(collecting([], () => readText(join(root, file))) ?? '');
  return new Map(files.filter((file) => file.startsWith(`${folders.top}/`)).map((file) => [file, read(file)]));
}

function storeOf(onDisk: Map<string, string>, overlay: Overlay, folders: Folders): Store {
  const texts = new Map(onDisk);
  for (const [file, text] of overlay) {
    if (text === undefined) texts.delete(file);
    else if (file.startsWith(`${folders.top}/`)) texts.set(file, text);
  }
  const confirmations = new Map<string, Confirmation>();
  for (const [file, text] of texts) {
    if (!file.startsWith(`${folders.confirmations}/`)) continue;
    collecting([], () => confirmations.set(file, parseStored<Confirmation>(text, file, validators.confirmation)));
  }
  return { texts, entries: [...texts.keys()].filter(isEntryFile), confirmations };
}

async function parsed({ texts, confirmations }: Store, files: readonly string[]): Promise<Entry[]> {
  const { parseEntry } = await import('./format.ts');
  const events = [...confirmations.values()];
  return files.map((file) => withConfirmations(parseEntry(texts.get(file) ?? '', file), events));
}

/** The citations of those of `files` that are records in force. */
async function citationsIn(store: Store, files: readonly string[]): Promise<Cited[]> {
  const records = files.filter((file) => store.texts.has(file) && placeOf(file) === 'records');
  if (records.length === 0) return [];
  const claimants = store.entries.filter((file) => /\bsupersedes"?:/i.test(store.texts.get(file) ?? ''));
  const successors = successorsOf((await parsed(store, claimants)).flatMap((entry) => claimOf(entry) ?? []));
  return (await parsed(store, records))
    .filter(({ id, status }) => !isRetired({ status, supersededBy: successors.get(id) }))
    .flatMap((record) => (record.citations ?? []).map((citation) => ({ record, citation })));
}

function staleAmong(all: Cited[], root: string, overlay: Overlay): Cited[] {
  const places = codeFinder(root, overlay).locate(all.map(({ citation }) => citation));
  return all.filter((_, index) => !places[index]);
}

/**
 * The citations that are stale after a change and were not before it. `before` and `after` have the same paths, among
 * them every file in which either differs from the working tree or the index.
 */
export async function citationsBrokenBy(
  root: string,
  { before, after }: { before: Overlay; after: Overlay },
): Promise<StaleCitation[]> {
  const folders = foldersOf({ visible: isVault(root) });
  const onDisk = textsOnDisk(root, folders);
  const now = storeOf(onDisk, after, folders);
  if (now.entries.length === 0) return [];
  const changed = new Set([...after.keys()].filter((file) => before.get(file) !== after.get(file)));
  const citesChange = mayCite([...changed], before);
  const isAtRisk = (file: string) => changed.has(file) || citesChange(now.texts.get(file) ?? '');
  // A confirmation may have pinned a record to other code than its own file names.
  const repinned = [...now.confirmations].filter(([file]) => isAtRisk(file)).map(([, { id }]) => id);
  const isRepinned = (file: string) => repinned.some((id) => file.includes(id) || now.texts.get(file)?.includes(id));
  const atRisk = now.entries.filter((file) => isAtRisk(file) || isRepinned(file));
  const stale = staleAmong(await citationsIn(now, atRisk), root, after);

  const keyOf = ({ record, citation }: Cited) => `${record.id}\n${citation.code}`;
  const keys = new Set(stale.map(keyOf));
  const files = new Set(stale.length > 0 ? [...stale.map(({ record }) => record.file), ...changed] : []);
  const earlier = await citationsIn(storeOf(onDisk, before, folders), [...files].filter(isEntryFile));
  const same = earlier.filter((cited) => keys.has(keyOf(cited)));
  const old = new Set(staleAmong(same, root, before).map(keyOf));
  return stale
    .filter((cited) => !old.has(keyOf(cited)))
    .map(({ record, citation: { file, from, to, symbol } }) => {
      const text = now.texts.get(record.file) ?? '';
      const line = lineAt(text, Math.max(0, text.indexOf(file)));
      return { id: record.id, title: titleOf(record), file: record.file, line, cites: { file, from, to, symbol } };
    });
}
