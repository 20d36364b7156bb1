import { posix } from 'node:path';
import { plainText } from '@keelson/core';
import type { Draft } from '../draft.ts';
import { matchesBelow, namesIn, type Options, oncePerPath, parentOf, textOf } from './sources.ts';

interface Section {
  folder: string;
  glob: string;
  values: Options;
}

/** The sections that hold in a folder, the weakest first. */
const sectionsFor = oncePerPath((draft, folder): Section[] => {
  const hasOwn = namesIn(draft, folder).has('.editorconfig');
  const text = hasOwn ? plainText(textOf(draft, posix.join(folder, '.editorconfig'))) : '';
  const preamble: Options = {};
  const sections: Section[] = [];
  for (const line of text.split('\n')) {
    const glob = /^\s*\[(.+)\]/.exec(line)?.[1];
    const [, key, value] = /^\s*(\w+)\s*=\s*(\w+)/.exec(line.toLowerCase()) ?? [];
    // In this format `**.md` crosses folders, which a name's glob does anyway.
    if (glob) sections.push({ folder, glob: glob.replace(/\*\*(?=\.)/g, '*'), values: {} });
    else if (key) (sections.at(-1)?.values ?? preamble)[key] = value;
  }
  const parent = preamble.root === 'true' ? undefined : parentOf(folder);
  return parent === undefined ? sections : [...sectionsFor(draft, parent), ...sections];
});

export function editorconfigOf(draft: Draft, file: string): Options {
  const sections = sectionsFor(draft, posix.dirname(file));
  const matching = sections.filter(({ folder, glob }) => matchesBelow(folder, file, glob));
  return Object.assign({}, ...matching.map(({ values }) => values));
}
