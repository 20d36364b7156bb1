import { resolve } from 'node:path';
import { KeelsonError, readText } from '@keelson/core';

/** The text of a file that the user has named, which has to exist. */
export function readGivenFile(cwd: string, file: string, maxBytes?: number): string {
  const text = readText(resolve(cwd, file), file, maxBytes);
  if (text === undefined)
    throw new KeelsonError({ file, message: 'There is no such file.', remedy: 'Check the path.' });
  return text;
}
