// What a person writes after `--cite`.
import { join } from 'node:path';
import { absolutePath, KeelsonError, landingPath, plainText, projectPath, readText, statOf } from '@keelson/core';
import { languageOf } from './languages.ts';
import { type Declaration, declarationsOf } from './symbols.ts';

/** Lines of a file, by its path from the project root. */
export interface Place {
  file: string;
  from: number;
  to: number;
  /** The function or class that these lines are, such as `Cart.total`. */
  symbol?: string;
}

const MAX_CHOICES = 12;

export function linesOf(root: string, file: string): string[] {
  const text = statOf(join(root, file))?.isFile() ? readText(join(root, file), file) : undefined;
  return text === undefined ? [] : plainText(text).replace(/\n$/, '').split('\n');
}

export const declaredIn = (root: string, file: string): Declaration[] =>
  declarationsOf(linesOf(root, file).join('\n'), languageOf(file));

/** The declarations of that full name, or else those whose name ends so. */
function named(declared: Declaration[], name: string): Declaration[] {
  const exact = declared.filter((one) => one.name === name);
  return exact.length > 0 ? exact : declared.filter((one) => one.name.endsWith(`.${name}`));
}

function listed(choices: string[]): string {
  const rest = choices.length - MAX_CHOICES;
  return `${choices.slice(0, MAX_CHOICES).join(', ')}${rest > 0 ? `, and ${rest} more` : ''}`;
}

/** The names that share the most pairs of letters with `wanted` come first. */
function byLikeness(names: string[], wanted: string): string[] {
  const pairs = [...wanted.toLowerCase().matchAll(/(?=(..))/g)].map(([, pair]) => pair ?? '');
  const likeness = (name: string) => pairs.filter((pair) => name.toLowerCase().includes(pair)).length;
  return [...new Set(names)].sort((a, b) => likeness(b) - likeness(a));
}

function placeOfSymbol(root: string, file: string, written: string): Place {
  // `Cart::total`, `Cart#total` and `(*Cart).total()` are other ways to write it.
  const name = written.replace(/[()*\s]/g, '').replace(/::|(?<=[^.])#/g, '.');
  const declared = declaredIn(root, file);
  const found = named(declared, name);
  const [only] = found;
  if (only && found.length === 1) return { file, from: only.from, to: only.to, symbol: only.name };
  if (only) {
    const isUnique = (one: Declaration) => named(found, one.name).length === 1;
    const choices = found.map((one) => (isUnique(one) ? `${file}#${one.name}` : `${file}:${one.from}-${one.to}`));
    throw new KeelsonError({
      file,
      line: only.from,
      message: `"${written}" names ${found.length} things in this file.`,
      remedy: `Cite one of: ${listed(choices)}.`,
    });
  }
  const names = byLikeness(
    declared.map((one) => one.name),
    name,
  );
  throw new KeelsonError({
    file,
    message: `There is no function or class "${written}" in this file.`,
    remedy:
      names.length > 0 ? `Cite lines as FILE:FROM-TO, or one of: ${listed(names)}.` : 'Cite lines as FILE:FROM-TO.',
  });
}

function findFile(root: string, cwd: string, name: string): string | undefined {
  const path = [cwd, root]
    .map((base) => absolutePath(base, name.replaceAll('\\', '/')))
    .find((candidate) => statOf(candidate)?.isFile());
  return path && projectPath(landingPath(root), landingPath(path));
}

/**
 * Reads `FILE`, `FILE:LINE`, `FILE:FROM-TO` or `FILE#symbol`. A relative path is tried from `cwd`, and then from the root.
 */
export function parsePlace(root: string, cwd: string, written: string): Place {
  const [, name = written, from, to] = /^(.+?)(?::|#L)(\d+)(?:\s*[-–:,]\s*L?(\d+))?$/i.exec(written.trim()) ?? [];
  const file = findFile(root, cwd, name);
  if (file) return { file, from: Number(from ?? 1), to: Number(to ?? from ?? linesOf(root, file).length) };
  // A folder's name may hold a `#` too, as may the name of a private method.
  const text = written.trim();
  for (const { index } of text.matchAll(/#/g)) {
    const holder = findFile(root, cwd, text.slice(0, index));
    if (holder) return placeOfSymbol(root, holder, text.slice(index + 1));
  }
  throw new KeelsonError({
    file: name.replace(/#[^/\\]*$/, ''),
    message: 'There is no such file in the project.',
    remedy: 'Cite code as FILE:FROM-TO or FILE#symbol.',
  });
}
