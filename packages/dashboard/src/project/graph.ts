// The part of the concept graph that a page can show.
import { conceptKey, type Edge, type SearchIndex } from '@keelson/search';
import type { Snapshot } from '../snapshot.ts';
import type { Project } from './open.ts';

type Concepts = Snapshot['graph']['concepts'];

const MAX_CONCEPTS = 80;
const EDGES_PER_CONCEPT = 3;

const pairOf = ({ from, to }: Edge): string => [from, to].sort().join('\n');

/** The index pairs concepts that one record names. A record that is a concept itself is tied to those that it names. */
function linksOfRecords({ conceptsIn }: Pick<SearchIndex, 'conceptsIn'>, concepts: Concepts): Edge[] {
  const drawn = new Set(concepts.map(({ name }) => name));
  return concepts.flatMap(({ name: from, file }) =>
    (file ? conceptsIn(file) : [])
      .filter(({ name }) => name !== from && drawn.has(name))
      .map(({ name: to }) => ({ from, to, weight: 1 })),
  );
}

export function graphOf({ memory }: Project): Promise<Snapshot['graph']> {
  return memory.read((index) => {
    const { graph } = index;
    const all = graph.concepts();
    const concepts = all.slice(0, MAX_CONCEPTS).map(({ name, documents }) => ({
      name,
      documents,
      key: conceptKey(name),
      file: graph.documents(name, 0).titled?.source,
    }));
    const names = concepts.map(({ name }) => name);
    const paired = graph.edges(names, MAX_CONCEPTS ** 2);
    // Each concept keeps its strongest pairings, so that none looks alone and the picture stays readable.
    const strongestOf = (name: string) =>
      paired.filter(({ from, to }) => from === name || to === name).slice(0, EDGES_PER_CONCEPT);
    const edges = [...linksOfRecords(index, concepts), ...names.flatMap(strongestOf)];
    return { concepts, edges: [...new Map(edges.map((edge) => [pairOf(edge), edge])).values()], total: all.length };
  });
}
