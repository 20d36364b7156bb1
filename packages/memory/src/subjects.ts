// A small file that says which files memory has records about. From it a hook knows when it has nothing to say, with
// no SQLite and none of the installed Keelson. It is a cache, and counts only while memory is as it was when it was made.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, globMatcher, layout, localFile, writeAtomically } from '@keelson/core';
import { foldersOf } from './entry.ts';
import { listMemory } from './files.ts';
import { looksUnchanged, type Mark, markOf } from './mark.ts';
import type { Memory } from './memory.ts';

interface Subjects {
  mark: Mark;
  hasPlaybooks: boolean;
  records: { id: string; globs: string[]; files: string[] }[];
}

const FILE = 'subjects.json';

function storedSubjects(root: string): Subjects | undefined {
  return attempt(() => JSON.parse(readFileSync(join(root, layout.local, FILE), 'utf8')));
}

/** It looks as closely as a hurried memory does: at each file of a small store, and at the folders of a large one. */
function currentSubjects(root: string): Subjects | undefined {
  const subjects = storedSubjects(root);
  if (!subjects?.mark) return undefined;
  const { mark } = subjects;
  return looksUnchanged(root, mark) || listMemory(root, foldersOf({}), () => {}).digest === mark.digest
    ? subjects
    : undefined;
}

/** Compiling a glob is slow, and most can be ruled out by the plain text that they start with. */
function matches(glob: string, file: string): boolean {
  const start = /^[./]*([\w/.-]*?)[./]*(?:$|[^\w/.-])/.exec(glob)?.[1] ?? '';
  return file.includes(start) && globMatcher([glob])(file);
}

/** The ids of the records in force that are about any of some files. Undefined if only the index can say. */
export function recordsAbout(root: string, touched: readonly string[]): string[] | undefined {
  const isAbout = ({ globs, files }: Subjects['records'][number]) =>
    touched.some((file) => files.includes(file) || globs.some((glob) => matches(glob, file)));
  return attempt(() =>
    currentSubjects(root)
      ?.records.filter(isAbout)
      .map(({ id }) => id),
  );
}

/** Whether memory has any playbook. Undefined if only the index can say. */
export const hasPlaybooks = (root: string): boolean | undefined => attempt(() => currentSubjects(root)?.hasPlaybooks);

/** Updates the cache that `recordsAbout` and `hasPlaybooks` read. In a checkout that cannot be written, hooks go on asking the index. */
export async function noteSubjects(memory: Memory): Promise<void> {
  const subjects = await memory.read((index): Subjects | undefined => {
    const mark = markOf(index);
    if (!mark || JSON.stringify(mark) === JSON.stringify(storedSubjects(memory.root)?.mark)) return undefined;
    const records = index.list({ groups: ['records'], inForce: true, hasPaths: true }).map(({ id, data }) => ({
      id,
      globs: data?.paths ?? [],
      files: data?.citations?.map(({ file }) => file) ?? [],
    }));
    return { mark, records, hasPlaybooks: index.count({ groups: ['records', 'candidates'], types: ['playbook'] }) > 0 };
  });
  if (subjects) attempt(() => writeAtomically(localFile(memory.root, FILE), JSON.stringify(subjects)));
}
