// The ignore lists that `sync` has named. They are read where they are, so a new line counts at once.
import { join } from 'node:path';
import { attempt, layout, once, plainText, projectPath, readText, statOf } from '@keelson/core';
import ignore from 'ignore';

/** Tests an absolute path. One list is enough to keep it from agents, whatever another one says. */
export function ignoreTest(root: string): (path: string) => boolean {
  const textOf = (file: string) => attempt(() => plainText(readText(join(root, file)) ?? '')) ?? '';
  const lists = once(() => {
    const { files = [] }: { files?: string[] } = attempt(() => JSON.parse(textOf(layout.ignored))) ?? {};
    // Keelson's block repeats the other lists.
    return files.map((file) => ignore().add(textOf(file).replace(/^# keelson:begin[\s\S]*?^# keelson:end/m, '')));
  });
  return (path) => {
    const inside = lists().length > 0 && projectPath(root, path);
    if (!inside) return false;
    const name = attempt(() => statOf(path))?.isDirectory() ? `${inside}/` : inside;
    return lists().some((list) => list.ignores(name));
  };
}
