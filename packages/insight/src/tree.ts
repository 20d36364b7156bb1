// The project's files, as every insight reads them.
import { lstatSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { count, findRoot, KeelsonError, landingPath, plainText, statOf } from '@keelson/core';

export interface ProjectOptions {
  /** The default is the project that holds the working directory. */
  root?: string;
  /** Called about once a second during long work. */
  progress?(message: string): void;
}

export interface Looking extends ProjectOptions {
  root: string;
}

export function lookingAt({ root = findRoot('.'), progress }: ProjectOptions): Looking {
  if (!statOf(root)?.isDirectory()) throw new KeelsonError({ file: root, message: 'There is no such folder.' });
  return { root: landingPath(resolve(root)), progress };
}

const MAX_BYTES = 1024 * 1024;
/** Other people's code, and samples that only look like a project. */
export const FOREIGN = /(^|\/)(node_modules|vendor|third[_-]party|\.venv|_*fixtures?_*|testdata|\.keelson|\.yarn)\//;

const LANGUAGES = new Map(
  Object.entries({
    TypeScript: 'ts tsx mts cts',
    JavaScript: 'js jsx mjs cjs',
    Python: 'py',
    Go: 'go',
    Rust: 'rs',
    Java: 'java',
    Kotlin: 'kt',
    Scala: 'scala',
    'C#': 'cs',
    'F#': 'fs',
    Ruby: 'rb',
    PHP: 'php',
    Swift: 'swift',
    C: 'c',
    'C++': 'cc cpp cxx hpp',
    Dart: 'dart',
    Elixir: 'ex exs',
    Vue: 'vue',
    Svelte: 'svelte',
    Shell: 'sh bash',
    PowerShell: 'ps1',
    SQL: 'sql',
    Terraform: 'tf',
  }).flatMap(([language, endings]) => endings.split(' ').map((ending) => [`.${ending}`, language])),
);

export const languageOf = (file: string): string | undefined => LANGUAGES.get(posix.extname(file).toLowerCase());

/** Empty for a file that is missing, binary, a link, or over 1 MB. */
export function textAt(root: string, file: string): string {
  const stats = lstatSync(join(root, file), { throwIfNoEntry: false });
  const bytes = stats?.isFile() && stats.size <= MAX_BYTES ? readFileSync(join(root, file)) : undefined;
  return !bytes || bytes.includes(0) ? '' : plainText(bytes.toString());
}

export function* withProgress<Item>({ progress }: Looking, doing: string, items: readonly Item[]): Generator<Item> {
  let shown = Date.now();
  for (const [index, item] of items.entries()) {
    if (Date.now() - shown > 1000) {
      progress?.(`${doing}: ${index} of ${count(items.length, 'file')}`);
      shown = Date.now();
    }
    yield item;
  }
}
