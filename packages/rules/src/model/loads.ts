// What one host loads, and when. All planning and checking rests on this.
import { posix } from 'node:path';
import type { Activation, HostInstructions, LoadedFiles } from '@keelson/core';
import { splitRule } from '../frontmatter.ts';
import { importedFiles } from './imports.ts';
import { type Found, unlessFaulty, type View } from './view.ts';

export interface Load extends Found {
  real: string;
  /** Within its folder. */
  when: Activation['when'];
  /** Whether it is loaded only when the host is started in its folder. */
  atLaunch: boolean;
  /** The file whose `@import` brings it. */
  importer?: string;
  /** Whether the host skips it, because it has just loaded the same. */
  isMerged: boolean;
}

/** What a host makes of a broken rule file is not known. */
export function loadedWhen(form: LoadedFiles, text: string, file: string): Activation['when'] | undefined {
  return form.when ? unlessFaulty(() => form.when?.(splitRule(text, file).header), undefined) : 'always';
}

function loadsOfForm(view: View, form: LoadedFiles): Load[] {
  const exists = (file: string) => view.read(file) !== undefined;
  if (form.unless?.some(exists)) return [];
  return view.find(form.glob, form.nested !== undefined).flatMap(({ file, folder }) => {
    const when = loadedWhen(form, view.read(file) ?? '', file);
    if (!when || form.replacedBy?.some((name) => exists(posix.join(folder, name)))) return [];
    const load = { file, real: view.real(file), folder, when, atLaunch: folder !== '' && form.nested === 'launch' };
    const imports = form.imports ? importedFiles(view, file) : [];
    return [load, ...imports.map((path) => ({ ...load, file: path, real: view.real(path), importer: file }))].map(
      (each) => ({ ...each, isMerged: false }),
    );
  });
}

export function loadsOf(view: View, { loads, mergesIdentical, mergesImports }: HostInstructions): Load[] {
  const seen = new Set<string>();
  const isRepeat = (...key: unknown[]) => seen.has(key.join('\n')) || !seen.add(key.join('\n'));
  const all = loads.flatMap((form) => loadsOfForm(view, form));
  for (const load of all) {
    const { real, folder, when, importer } = load;
    if (importer && !mergesImports) continue;
    const mayHaveTwin = mergesIdentical && !importer && when === 'always';
    load.isMerged = isRepeat('file', folder, when, real) || (mayHaveTwin === true && isRepeat(folder, view.read(real)));
  }
  return all;
}

export const isAtStart = ({ folder, when }: Pick<Load, 'folder' | 'when'>): boolean =>
  folder === '' && when === 'always';

/** The runs of files that count against the host's size limit together. */
export function limitedChains({ limit }: HostInstructions, loads: readonly Load[]): Load[][] {
  if (!limit) return [];
  const atStart = loads.filter((load) => isAtStart(load) && !load.isMerged);
  if (limit.per === 'file') return atStart.map((load) => [load]);
  const atLaunch = loads.filter((load) => load.atLaunch).sort((a, b) => a.folder.length - b.folder.length);
  const downTo = ({ folder }: Load) => atLaunch.filter((other) => `${folder}/`.startsWith(`${other.folder}/`));
  return [atStart, ...atLaunch.map((load) => [...atStart, ...downTo(load)])];
}

export function bytesOf(view: View, loads: readonly Load[]): number {
  return loads.reduce((sum, { file }) => sum + Buffer.byteLength(view.read(file) ?? ''), 0);
}
