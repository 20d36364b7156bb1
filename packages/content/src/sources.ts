// The stock files, and the project's own, which take their place by name.
import { join } from 'node:path';
import { type Content, isExecutable, KeelsonError, layout, listFolder, readContent, readText } from '@keelson/core';
import stock from '../library?folder';

export interface Source {
  /** Below its kind's folder, such as `roles/writer.md`. */
  path: string;
  /** What messages call it. */
  file: string;
  own: boolean;
  read(): string;
  /** For a file that need not be text. Absent for a stock file. */
  open?(): { content: Content; executable: boolean | undefined };
}

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const LITTER = /^\.|^(node_modules|__pycache__|Thumbs\.db|desktop\.ini)$|~$/i;

type Kind = 'skills' | 'agents' | 'workflows' | 'lenses';

/** Links are left out: a cloned repository could point one at a private file. */
function ownSources(root: string, kind: Kind): Source[] {
  const walk = (folder: string): string[] =>
    listFolder(join(root, layout[kind], folder))
      .filter((item) => !LITTER.test(item.name) && !item.isSymbolicLink())
      .flatMap((item) => (item.isDirectory() ? walk(`${folder}${item.name}/`) : [folder + item.name]));
  return walk('')
    .sort()
    .map((path) => {
      const file = `${layout[kind]}/${path}`;
      const place = join(root, file);
      return {
        path,
        file,
        own: true,
        read: () => readText(place, file, MAX_TEXT_BYTES) ?? '',
        open: () => ({ content: readContent(place, file, MAX_FILE_BYTES) ?? '', executable: isExecutable(place) }),
      };
    });
}

/** Stock files first. */
export function sourcesOf(root: string | undefined, kind: Kind): Source[] {
  const given = Object.entries(stock)
    .filter(([path]) => path.startsWith(`${kind}/`))
    .map(([path, text]) => ({
      path: path.slice(kind.length + 1),
      file: `stock ${path}`,
      own: false,
      read: () => text,
    }));
  return root === undefined ? given : [...given, ...ownSources(root, kind)];
}

/** By the first group of `pattern`, in lower case. */
export function byName(sources: readonly Source[], pattern: RegExp): Map<string, Source> {
  const named = new Map<string, Source>();
  for (const source of sources) {
    const name = pattern.exec(source.path)?.[1]?.normalize('NFC').toLowerCase();
    const rival = named.get(name ?? '');
    if (rival?.own)
      throw new KeelsonError({
        file: source.file,
        message: `${rival.file} has this name too.`,
        remedy: 'Rename one of them.',
      });
    if (name) named.set(name, source);
  }
  return new Map([...named].sort(([a], [b]) => (a < b ? -1 : 1)));
}
