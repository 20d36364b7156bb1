// Merges spellings of one concept across all the files that link to it.
import { join } from 'node:path';
import { applyChanges, KeelsonError, readText, splitFrontmatter } from '@keelson/core';
import { conceptKey, linksIn, spellingSimilarity, variantsAmong } from '@keelson/search';
import { MIN_SIMILARITY, unbracketed } from './concepts.ts';
import type { Memory } from './memory.ts';
import { exclusively } from './write.ts';

/** One spelling that gives way to another, and the files that have it. */
export interface Merge {
  from: string;
  into: string;
  similarity: number;
  files: string[];
}
/** Which spellings to merge, and whether to write them. */
export interface RepairOptions {
  /** The default is every likely variant. */
  merges?: readonly { from: string; into: string }[];
  apply?: boolean;
}

function relinked(source: string, targets: ReadonlyMap<string, string>): string {
  // Frontmatter holds cited code, in which double brackets are no link. Only its title is looked at.
  const { raw, body } = splitFrontmatter(source);
  const rewrite = (text: string) =>
    linksIn(text).reduceRight(
      (result, { name, start, end }) =>
        result.slice(0, start) + (targets.get(conceptKey(name)) ?? name) + result.slice(end),
      text,
    );
  return raw.replace(/^title:.*/im, rewrite) + rewrite(body);
}

function plannedMerges(memory: Memory, given: RepairOptions['merges']): Promise<Merge[]> {
  return memory.read(({ graph }) => {
    // A concept that is a record's title keeps its spelling, or its links would stop leading there.
    const likely = () =>
      variantsAmong(
        graph
          .concepts()
          .map(({ name, documents }) => ({ name, documents: graph.documents(name, 0).titled ? 1e9 : documents })),
      ).filter(({ from }) => !graph.documents(from, 0).titled);
    const named = given?.map(({ from, into }) => ({ from: unbracketed(from), into: unbracketed(into) }));
    return (named ?? likely()).map(({ from, into }) => {
      if (!graph.concept(from))
        throw new KeelsonError({ message: `No record links to [[${from}]].`, remedy: 'See `keelson graph hubs`.' });
      if (linksIn(`[[${into}]]`)[0]?.name !== into || /["']/.test(into.replace(/\w'\w/g, ''))) {
        throw new KeelsonError({
          message: `"${into}" cannot be the name of a link.`,
          remedy: 'Leave out brackets, quotes, | and #.',
        });
      }
      const similarity = Number(spellingSimilarity(from, into).toFixed(2));
      if (similarity < MIN_SIMILARITY) {
        const message = `"${from}" and "${into}" are ${similarity} alike, and a merge needs ${MIN_SIMILARITY}.`;
        throw new KeelsonError({ message, remedy: 'If they are one concept, edit the records yourself.' }, 'refused');
      }
      return { from, into, similarity, files: graph.documents(from, -1).linking.map(({ source }) => source) };
    });
  });
}

/** Finds spelling variants of concepts, and with `apply` merges them in every file. */
export async function repairConcepts(memory: Memory, { merges, apply }: RepairOptions = {}): Promise<Merge[]> {
  if (!apply) return plannedMerges(memory, merges);
  return exclusively(memory, async () => {
    const planned = await plannedMerges(memory, merges);
    const targets = new Map(planned.map(({ from, into }) => [conceptKey(from), into]));
    const changes = [...new Set(planned.flatMap(({ files }) => files))].map((path) => {
      const before = readText(join(memory.root, path), path);
      return { path, before, after: before && relinked(before, targets) };
    });
    applyChanges(memory.root, changes);
    return planned;
  });
}
