import { join } from 'node:path';
import { errorMessage, KeelsonError, layout, newerFormat, plainText, readText } from '@keelson/core';

export const GUARDED_FILE = 'guarded.json';

const FILE = `${layout.hooks}/${GUARDED_FILE}`;

function parse(text: string): { version?: number; files: string[] } {
  try {
    const stored = JSON.parse(plainText(text));
    if (!Array.isArray(stored.files)) throw new Error('it has no list of files');
    return stored;
  } catch (error) {
    const message = `This generated file is damaged (${errorMessage(error)}).`;
    throw new KeelsonError({ file: FILE, message, remedy: 'Run `keelson sync --force`.' });
  }
}

/** The files that can switch a host's hooks off, as `sync` listed them. None where Keelson is not set up. */
export function guardedFiles(root: string): string[] {
  const text = readText(join(root, FILE), FILE);
  if (text === undefined) return [];
  const { version, files } = parse(text);
  const newer = newerFormat(FILE, version, 1);
  if (newer) throw new KeelsonError(newer);
  return files;
}
