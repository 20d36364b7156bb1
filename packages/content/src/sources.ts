// The stock files, and those of presets and of the project, which take their place by name.
import { join, posix } from 'node:path';
import {
  type Content,
  isExecutable,
  isSwitchedOff,
  KeelsonError,
  layout,
  listFolder,
  presetNames,
  presetOf,
  readContent,
  readText,
  switchedOffIn,
} from '@keelson/core';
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
function sourcesIn(root: string, home: string): Source[] {
  const walk = (folder: string): string[] =>
    listFolder(join(root, home, folder))
      .filter((item) => !LITTER.test(item.name) && !item.isSymbolicLink())
      .flatMap((item) => (item.isDirectory() ? walk(`${folder}${item.name}/`) : [folder + item.name]));
  return walk('')
    .sort()
    .map((path) => {
      const file = `${home}/${path}`;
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

/** A skill goes by its folder, and anything else by its file. */
function nameOf(kind: Kind, { path }: Source): string {
  const name = kind === 'skills' ? path.replace(/\/.*/, '') : posix.parse(path).name;
  return name.normalize('NFC').toLowerCase();
}

/** The presets' files that the project has neither switched off nor overridden, and then its own. */
function projectSources(root: string, kind: Kind): Source[] {
  const own = sourcesIn(root, layout[kind]);
  const presets = presetNames(root);
  const off = presets.length > 0 ? switchedOffIn(readText(join(root, layout.config), layout.config)) : [];
  const overridden = new Set(own.map((source) => nameOf(kind, source)));
  const given = presets.flatMap((preset) =>
    sourcesIn(root, `${layout.presets}/${preset}/${kind}`).filter((source) => {
      const name = nameOf(kind, source);
      return !overridden.has(name) && !isSwitchedOff(off, preset, name);
    }),
  );
  return [...given, ...own];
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
  return root === undefined ? given : [...given, ...projectSources(root, kind)];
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
        remedy: presetOf(source.file)
          ? `Put "${presetOf(source.file)}:${name}" under presets.off in ${layout.config}.`
          : 'Rename one of them.',
      });
    if (name) named.set(name, source);
  }
  return new Map([...named].sort(([a], [b]) => (a < b ? -1 : 1)));
}
