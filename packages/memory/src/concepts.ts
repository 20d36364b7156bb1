// Questions about the concepts that records name as [[WikiLinks]].
import { KeelsonError } from '@keelson/core';
import { type Concept, communitiesOf, type Document, type Graph, mermaidOf, spellingSimilarity } from '@keelson/search';
import { titleOf } from './entry.ts';
import type { StoredEntry } from './files.ts';
import { type Marks, marksOf } from './marks.ts';
import type { Memory } from './memory.ts';

interface LinkedRecord extends Marks {
  id: string;
  title: string;
  path: string;
}

interface Reach {
  /** How many links away from the concept. The default is 2. */
  depth?: number;
  limit?: number;
}

/** The concept graph of a memory. A name may have its brackets, and an unknown one is an error. */
export interface Concepts {
  /** The record that a concept names, those that link to it, and the concepts around it. */
  context(
    name: string,
    options?: Reach,
  ): Promise<{
    concept: string;
    record?: LinkedRecord;
    records: LinkedRecord[];
    related: ReturnType<Graph['related']>;
  }>;
  /** Concepts that keep the same company as one, or are spelt like it. */
  similar(name: string, limit?: number): Promise<(Concept & { similarity: number; by: 'spelling' | 'neighbours' })[]>;
  /** Groups of concepts that belong together, largest first, each with its 50 most used. */
  communities(limit?: number): Promise<{ size: number; concepts: string[] }[]>;
  /** The concepts with the most neighbours. */
  hubs(limit?: number): Promise<ReturnType<Graph['hubs']>>;
  /** The graph in Mermaid: around one concept, or among the most used. `limit` counts edges. */
  mermaid(name?: string, options?: Reach): Promise<string>;
}

/** Names that are spelt less alike than this are taken for different things. */
export const MIN_SIMILARITY = 0.7;
const NAMED_IN_A_COMMUNITY = 50;

export const unbracketed = (name: string): string => name.replace(/^\[\[|\]\]$/g, '');

const recordOf = (document: Document<StoredEntry>): LinkedRecord => ({
  id: document.id,
  title: titleOf(document),
  path: document.source,
  ...marksOf(document.data ?? {}),
});

/** The concept as the records spell it. */
function requireConcept(graph: Graph, given: string): string {
  const name = unbracketed(given);
  const concept = graph.concept(name);
  if (concept) return concept.name;
  if (graph.documents(name, 0).titled) return name;
  const near = graph.concepts(5000).find((other) => spellingSimilarity(name, other.name) >= MIN_SIMILARITY);
  throw new KeelsonError({
    message: `There is no concept "${name}".`,
    remedy: near ? `Did you mean "${near.name}"?` : 'See `keelson graph hubs`.',
  });
}

function contextOf(graph: Graph<StoredEntry>, concept: string, options: Reach) {
  const { titled, linking } = graph.documents(concept, options.limit);
  const related = graph.related(concept, options);
  return { concept, record: titled && recordOf(titled), records: linking.map(recordOf), related };
}

function similarTo(graph: Graph, name: string, limit: number) {
  const bySpelling = graph.concepts().flatMap((other) => {
    const similarity = Number(spellingSimilarity(name, other.name).toFixed(3));
    return other.name !== name && similarity >= MIN_SIMILARITY
      ? [{ ...other, similarity, by: 'spelling' as const }]
      : [];
  });
  const byNeighbours = graph
    .similar(name, limit)
    .filter((other) => !bySpelling.some((each) => each.name === other.name))
    .map((other) => ({ ...other, by: 'neighbours' as const }));
  return [...bySpelling, ...byNeighbours].sort((a, b) => b.similarity - a.similarity).slice(0, limit);
}

function draw(graph: Graph, centre: string | undefined, { depth, limit = 60 }: Reach): string {
  const concepts = centre ? [{ name: centre }, ...graph.related(centre, { depth })] : graph.concepts(2 * limit);
  const names = concepts.map(({ name }) => name);
  return mermaidOf(graph.edges(names, limit));
}

/** The concept graph of a memory. Each question sees the files as they are then. */
export function conceptsOf(memory: Memory): Concepts {
  return {
    context: (name, options = {}) => memory.read(({ graph }) => contextOf(graph, requireConcept(graph, name), options)),
    similar: (name, limit = 10) => memory.read(({ graph }) => similarTo(graph, requireConcept(graph, name), limit)),
    hubs: (limit) => memory.read(({ graph }) => graph.hubs(limit)),
    mermaid: (name, options = {}) =>
      memory.read(({ graph }) => draw(graph, name && requireConcept(graph, name), options)),
    async communities(limit = 20) {
      const groups = await memory.read(({ graph }) => communitiesOf(graph));
      return groups
        .slice(0, limit)
        .map((names) => ({ size: names.length, concepts: names.slice(0, NAMED_IN_A_COMMUNITY) }));
    },
  };
}
