// What a person should hear about a plan, although nothing in it is wrong.
import { clip, count, type Problem } from '@keelson/core';
import { flattenedTarget } from './model/imports.ts';
import { loadsOf } from './model/loads.ts';
import { sharedView, unlessFaulty, wholeView } from './model/view.ts';
import type { Survey } from './survey.ts';

const MAX_NAMES = 6;

/** Names files. Where they are many, those in one folder are named together. */
function listOf(files: readonly string[]): string {
  const folderOf = (file: string) => /^[^/]+\/[^/]+\//.exec(file)?.[0];
  const names = files.map((file) => {
    const together = files.filter((other) => folderOf(file) && folderOf(other) === folderOf(file)).length;
    return together > MAX_NAMES ? `${folderOf(file)} (${count(together, 'file')})` : file;
  });
  return [...new Set(names)].join(', ');
}

export function ignoredNotice(ignored: readonly string[]): Problem[] {
  if (ignored.length === 0) return [];
  return [
    {
      message: `Git ignores ${listOf(ignored)}, so in a fresh clone the hosts lack what these files bring, which can be the guard.`,
      remedy: 'Commit them with `git add --force`, or have everyone run `keelson sync` after cloning.',
    },
  ];
}

export function otherToolNotices({ sources, compilers }: Survey): Problem[] {
  const compiled = compilers.map(({ name }) => {
    const files = sources.filter(({ generator }) => generator === name).map(({ file }) => file);
    return {
      message: `This project uses ${name}. What it generates stays its own${files.length > 0 ? `: ${listOf(files)}` : ''}.`,
      remedy: `If ${name} rewrites a host's hooks or MCP servers, run \`keelson sync\` after it.`,
    };
  });
  const marked = sources.flatMap(({ file, generator, foreignBlock }) => {
    if (compilers.some(({ name }) => name === generator)) return [];
    if (generator)
      return [{ file, message: `Another tool generates this file, and it stays that tool's: ${clip(generator, 80)}` }];
    return foreignBlock
      ? [{ file, message: `Another tool keeps a block here, and it stays that tool's: ${clip(foreignBlock, 80)}` }]
      : [];
  });
  return [...compiled, ...marked];
}

/** Where this machine differs from what the team shares, in a way that keeps a chosen host from its rules. */
export function checkoutWarnings({ draft, checkout, hosts }: Survey): Problem[] {
  const here = wholeView(draft, checkout);
  const shared = sharedView(draft, checkout);
  return hosts
    .filter(({ adapter }) => adapter)
    .flatMap(({ name, instructions }): Problem[] => {
      const target = unlessFaulty(() => flattenedTarget(draft, instructions.root), undefined);
      if (target) {
        const message = `This is a link to ${target} that git checked out as text, so ${name} gets no instructions from it.`;
        const remedy = 'Set core.symlinks to true and check it out again, or delete it and run `keelson sync`.';
        return [{ file: instructions.root, line: 1, message, remedy }];
      }
      const loads = instructions.loads.filter(({ when }) => !when).map((form) => ({ ...form, nested: undefined }));
      const loadedHere = loadsOf(here, { ...instructions, loads }).map(({ real }) => real);
      return loadsOf(shared, { ...instructions, loads })
        .filter(({ real, importer }) => !importer && !loadedHere.includes(real))
        .map(({ file }) => ({
          file,
          message: `On this machine ${name} skips this file, in favour of one that git ignores.`,
          remedy: 'Import it from that file, or remove that file.',
        }));
    });
}
