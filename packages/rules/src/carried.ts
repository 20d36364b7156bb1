// The files that carry assets, one to a line. Git merges the list by keeping the lines of both sides, so branches that
// change different assets never conflict in it. A line that such a merge brings back is harmless.
import { collecting, groupBy, layout, parseStored, plainText } from '@keelson/core';
import { type Draft, inStyleOf } from './draft.ts';
import type { CarriedLine, OwnedFile } from './schemas.ts';
import validators from './schemas.ts?validators';

const FILE = `${layout.hooks}/carried.jsonl`;
const FIRST_LINE = JSON.stringify({ version: 1 });

/** Any other line is a conflict marker. */
const linesOf = (text = '') =>
  plainText(text)
    .split('\n')
    .filter((line) => line.startsWith('{'));

const parseLine = (line: string) => parseStored<CarriedLine>(line, FILE, validators.carried);

/** The files that the list named before a change to it. */
export function carriedBefore(changed: readonly { path: string; before?: string }[]): Set<string> {
  const lines = linesOf(changed.find(({ path }) => path === FILE)?.before);
  return new Set(lines.flatMap((line) => collecting([], () => parseLine(line))?.file ?? []));
}

export function readCarried(draft: Draft): Record<string, OwnedFile> {
  const lines = linesOf(draft.read(FILE)).map(parseLine);
  const byFile = groupBy(lines, ({ file = '' }) => file);
  byFile.delete('');
  const entries = [...byFile].map(([file, versions]): [string, OwnedFile] => {
    const [hash = '', ...mergedHashes] = versions.flatMap((version) => version.hash ?? []);
    return [file, { hash, mergedHashes, hosts: versions[0]?.hosts ?? [], isCarried: true }];
  });
  return Object.fromEntries(entries);
}

export function writeCarried(draft: Draft, files: [string, OwnedFile][]): void {
  if (files.length === 0) return void draft.write(FILE, undefined);
  const lines = files.map(([file, { hash, hosts }]) => JSON.stringify({ file, hash, hosts })).sort();
  const current = draft.onDisk(FILE);
  const present = new Set(linesOf(current));
  const wanted = new Set(files.map(([file]) => file));
  const deleted = new Set(draft.changes().flatMap(({ path, after }) => (after === undefined ? path : [])));
  const isGivenUp = ({ file }: CarriedLine) =>
    file !== undefined && !wanted.has(file) && (deleted.has(file) || draft.content(file) !== undefined);
  const isCurrent =
    lines.every((line) => present.has(line)) &&
    !current?.includes('<<<<<<<') &&
    ![...present].map(parseLine).some(isGivenUp);
  draft.write(FILE, isCurrent ? current : inStyleOf(current, `${[FIRST_LINE, ...lines].join('\n')}\n`));
}
