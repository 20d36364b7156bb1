// The ignore lists that `sync` has named. They are read where they are, so a new line counts at once.
import { join } from 'node:path';
import { attempt, layout, once, plainText, projectPath, readText, statOf } from '@keelson/core';
import ignore from 'ignore';

/** It repeats the other lists. */
const KEELSONS_BLOCK = /^# keelson:begin[\s\S]*?^# keelson:end/m;

const textOf = (root: string, file: string) => attempt(() => plainText(readText(join(root, file)) ?? '')) ?? '';

export function ignoreFiles(root: string): string[] {
  const text = textOf(root, layout.ignored);
  const files: unknown = text && attempt(() => JSON.parse(text).files);
  return Array.isArray(files) ? files.map(String) : [];
}

/** The lists that the guard enforces, without blank lines and comments. */
export function readIgnoreLists(root: string): { file: string; patterns: string[] }[] {
  return ignoreFiles(root).map((file) => {
    const lines = textOf(root, file).replace(KEELSONS_BLOCK, '').split('\n');
    return { file, patterns: lines.filter((line) => line.trim() !== '' && !line.startsWith('#')) };
  });
}

/** Tests an absolute path. One list is enough to keep it from agents, whatever another one says. */
export function ignoreTest(root: string): (path: string) => boolean {
  const lists = once(() => readIgnoreLists(root).map(({ patterns }) => ignore().add(patterns)));
  return (path) => {
    const inside = lists().length > 0 && projectPath(root, path);
    if (!inside) return false;
    const name = attempt(() => statOf(path))?.isDirectory() ? `${inside}/` : inside;
    return lists().some((list) => list.ignores(name));
  };
}
