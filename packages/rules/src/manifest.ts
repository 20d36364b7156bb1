// What Keelson owns and what it replaced. Both files are committed, so that any clone can uninstall.
import { fingerprint, layout, parseStored, plainText } from '@keelson/core';
import { readCarried, writeCarried } from './carried.ts';
import { type Draft, inStyleOf } from './draft.ts';
import { gistOf } from './gist.ts';
import { sidesOf } from './merges.ts';
import { unlessFaulty } from './model/view.ts';
import type { Manifest, Originals } from './schemas.ts';
import validators from './schemas.ts?validators';
import { styleOf } from './style/house-style.ts';
import { printJson } from './style/json.ts';

export const MANIFEST_VERSION = 2;
/** In place of a hash, for a file whose text is Keelson's whatever it is. */
export const ANY_TEXT = '';

const TABLES = ['files', 'blocks', 'settings', 'copies'];

/** Reads a file that may have conflict markers. `join` makes one of the two sides. */
function readMerged<T>(text: string, parse: (text: string) => T, join: (ours: T, theirs: T) => T | undefined): T {
  const [ours, theirs] = sidesOf(text)?.map((side) => unlessFaulty(() => parse(side), undefined)) ?? [];
  return (ours && theirs && join(ours, theirs)) ?? parse(text);
}

function joinManifests(ours: Manifest, theirs: Manifest): Manifest {
  const files = { ...theirs.files, ...ours.files };
  for (const [file, owned] of Object.entries(ours.files))
    if ((theirs.files[file] ?? owned).hash !== owned.hash) files[file] = { ...owned, hash: ANY_TEXT };
  const settings = { ...theirs.settings, ...ours.settings };
  for (const [file, owned] of Object.entries(ours.settings)) {
    const known = new Set(owned.entries.map((entry) => JSON.stringify(entry)));
    const more = theirs.settings[file]?.entries.filter((entry) => !known.has(JSON.stringify(entry))) ?? [];
    settings[file] = { ...owned, entries: [...owned.entries, ...more] };
  }
  return {
    ...ours,
    keelson: isNewer(theirs.keelson, ours.keelson) ? theirs.keelson : ours.keelson,
    files,
    settings,
    blocks: { ...theirs.blocks, ...ours.blocks },
    copies: { ...theirs.copies, ...ours.copies },
  };
}

export function readManifest(draft: Draft): Manifest {
  const text = draft.read(layout.manifest);
  if (text === undefined) return { version: MANIFEST_VERSION, files: {}, blocks: {}, settings: {} };
  const parse = (side: string) => parseStored<Manifest>(side, layout.manifest, validators.manifest, MANIFEST_VERSION);
  const manifest = readMerged(text, parse, joinManifests);
  return { ...manifest, files: { ...manifest.files, ...readCarried(draft) } };
}

export function writeManifest(draft: Draft, manifest: Manifest): void {
  const files = Object.entries(manifest.files);
  writeCarried(
    draft,
    files.filter(([, { isCarried }]) => isCarried),
  );
  const listed = Object.fromEntries(files.filter(([, { isCarried }]) => !isCarried));
  writeStored(draft, layout.manifest, { ...manifest, files: listed });
}

export function readOriginals(draft: Draft): Originals {
  const text = draft.read(layout.originals);
  if (text === undefined) return { version: 1, files: {} };
  const parse = (side: string) => parseStored<Originals>(side, layout.originals, validators.originals);
  return readMerged(text, parse, (ours, theirs) => {
    const agree = Object.entries(ours.files).every(([file, own]) => (theirs.files[file] ?? own) === own);
    const endings = ours.endings || theirs.endings ? { ...theirs.endings, ...ours.endings } : undefined;
    return agree ? { ...ours, files: { ...theirs.files, ...ours.files }, endings } : undefined;
  });
}

/** The hash that version 1 kept, which any reformatting changes. */
export function contentHash(text: string): string {
  return fingerprint(plainText(text).trimEnd(), 8);
}

/** Compares versions by their three numbers. */
export function isNewer(one: string | undefined, other: string | undefined): boolean {
  const [a, b] = [one, other].map((version) => version?.split(/[-+]/)[0]?.split('.').map(Number));
  const differences = [0, 1, 2].map((index) => (a?.[index] ?? 0) - (b?.[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

const sorted = (table: object) => Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));

function storedText(draft: Draft, file: string, stored: Manifest | Originals): string | undefined {
  const { version, keelson, ...rest } = stored as Manifest;
  const fields = Object.entries(rest).sort(([a], [b]) => TABLES.indexOf(a) - TABLES.indexOf(b));
  if (fields.every(([, table]) => Object.keys(table ?? {}).length === 0)) return undefined;
  const tables = fields.map(([key, value]) => [key, TABLES.includes(key) && value ? sorted(value) : value]);
  const value = { version, keelson, ...Object.fromEntries(tables) };
  const current = draft.onDisk(file);
  if (current !== undefined && gistOf(file, current) === JSON.stringify(value)) return current;
  return inHouseStyle(draft, file, printJson(value, styleOf(draft, file)));
}

export function writeStored(draft: Draft, file: string, stored: Manifest | Originals): void {
  draft.write(file, storedText(draft, file, stored));
}

/** `text` has LF line endings. A file that is there keeps its own, and a new one gets the formatter's. */
export function inHouseStyle(draft: Draft, file: string, text: string): string {
  // Hosts find no frontmatter behind a byte order mark, so only the line endings are kept.
  const current = unlessFaulty(() => draft.onDisk(file), undefined)?.replace('\uFEFF', '');
  return inStyleOf(current ?? (/\.(jsonc?|md)$/.test(file) ? styleOf(draft, file).lineEnding : '\n'), text);
}
