import { count, type Infer, KeelsonError, type OperationContext, schema } from '@keelson/core';
import { consolidate, type Entry, listEntries, repairConcepts, titleOf } from '@keelson/memory';
import { communitiesOf, type Document, type Graph, mermaidOf, spellingSimilarity } from '@keelson/search';
import { columns, define, lines, section } from '../define.ts';
import { gateOf, memoryOf, NOTICE } from './shared.ts';
import { consolidation, describeConsolidation } from './write.ts';

const { text, filled, flag, integer, number, list, object } = schema;
const concept = filled('A name, as in a [[WikiLink]].');
const limit = integer(undefined, 1, 500);
const depth = integer('The default is 2.', 1, 4);
const record = object({ id: text(), title: text(), path: text() });
const hub = object({ name: text(), documents: integer(), neighbours: integer() });
const merge = object({ from: text(), into: text(), similarity: number(), files: list(text()) });
const NO_LINKS = 'No concepts are linked yet. Name them in records as [[WikiLinks]].';

const recordOf = (document: Document) => ({ id: document.id, title: titleOf(document), path: document.source });
const unbracketed = (name: string) => name.replace(/^\[\[|\]\]$/g, '');
const hubLines = (hubs: Infer<typeof hub>[]) =>
  columns(hubs.map((each) => [each.name, count(each.neighbours, 'neighbour'), count(each.documents, 'record')]));
const mergeLines = (merges: Infer<typeof merge>[]) =>
  merges.map(
    ({ from, into, similarity, files }) =>
      `[[${from}]] → [[${into}]]: ${similarity} alike, in ${count(files.length, 'file')}`,
  );

function about<Result>(
  context: OperationContext,
  given: string,
  work: (graph: Graph, name: string) => Result,
): Promise<Result> {
  return memoryOf(context).read(({ graph }) => {
    const name = unbracketed(given);
    if (graph.concept(name) || graph.documents(name, 0).titled) return work(graph, graph.concept(name)?.name ?? name);
    const near = graph.concepts(5000).find((other) => spellingSimilarity(name, other.name) >= 0.7);
    throw new KeelsonError({
      message: `There is no concept "${name}".`,
      remedy: near ? `Did you mean "${near.name}"?` : 'See `keelson graph hubs`.',
    });
  });
}

const graphContext = define({
  name: 'graph context',
  description: 'Show the records that link to a concept, and the concepts around it.',
  examples: ['graph context billing --depth 2'],
  readOnly: true,
  toolset: 'graph',
  positionals: ['concept'],
  input: object({ concept }, { depth, limit }),
  output: object(
    {
      notice: text(),
      concept: text(),
      records: list(record),
      related: list(object({ name: text(), documents: integer(), depth: integer(), via: text(), weight: integer() })),
    },
    { record },
  ),
  run: ({ concept: given, ...options }, context) =>
    about(context, given, (graph, name) => {
      const { titled, linking } = graph.documents(name, options.limit);
      return {
        notice: NOTICE,
        concept: name,
        record: titled && recordOf(titled),
        records: linking.map(recordOf),
        related: graph.related(name, options),
      };
    }),
  render: ({ concept: name, record: own, records, related }) =>
    lines(
      `[[${name}]]${own ? ` is the record ${own.id}` : ''}`,
      section('Linked from', columns(records.map(({ id, title }) => [id, title]))),
      section(
        'Related',
        columns(
          related.map((each) => [
            each.name,
            `${count(each.weight, 'record')}${each.depth > 1 ? ` with ${each.via}` : ''}`,
          ]),
        ),
      ),
    ),
});

const graphSimilar = define({
  name: 'graph similar',
  description: 'Find concepts that keep the same company as one, or are spelt like it.',
  examples: ['graph similar billing'],
  readOnly: true,
  toolset: 'graph',
  positionals: ['concept'],
  input: object({ concept }, { limit }),
  output: object({ similar: list(object({ name: text(), documents: integer(), similarity: number(), by: text() })) }),
  run: ({ concept: given, limit: most = 10 }, context) =>
    about(context, given, (graph, name) => {
      const spelt = graph
        .concepts()
        .map((other) => ({
          ...other,
          similarity: Number(spellingSimilarity(name, other.name).toFixed(3)),
          by: 'spelling',
        }))
        .filter((other) => other.name !== name && other.similarity >= 0.7);
      const kept = graph.similar(name, most).filter((other) => !spelt.some((each) => each.name === other.name));
      return {
        similar: [...spelt, ...kept.map((other) => ({ ...other, by: 'neighbours' }))]
          .sort((a, b) => b.similarity - a.similarity)
          .slice(0, most),
      };
    }),
  render: ({ similar }) =>
    lines(columns(similar.map(({ name, similarity, by }) => [name, `${similarity} by ${by}`]))) ||
    'No concept is like it.',
});

const graphCommunities = define({
  name: 'graph communities',
  description: 'Group the concepts that belong together.',
  examples: ['graph communities'],
  readOnly: true,
  toolset: 'graph',
  input: object({}, { limit }),
  output: object({ communities: list(object({ size: integer(), concepts: list(text(), 'The 50 most used.') })) }),
  async run({ limit: most = 20 }, context) {
    const groups = await memoryOf(context).read(({ graph }) => communitiesOf(graph));
    return {
      communities: groups.slice(0, most).map((names) => ({ size: names.length, concepts: names.slice(0, 50) })),
    };
  },
  render: ({ communities }) =>
    lines(
      columns(communities.map(({ size, concepts }) => [count(size, 'concept'), concepts.slice(0, 10).join(', ')])),
    ) || NO_LINKS,
});

const graphHubs = define({
  name: 'graph hubs',
  description: 'List the concepts with the most neighbours.',
  examples: ['graph hubs --limit 5'],
  readOnly: true,
  toolset: 'graph',
  input: object({}, { limit }),
  output: object({ hubs: list(hub) }),
  run: (input, context) => memoryOf(context).read(({ graph }) => ({ hubs: graph.hubs(input.limit) })),
  render: ({ hubs }) => lines(hubLines(hubs)) || NO_LINKS,
});

const graphExport = define({
  name: 'graph export',
  description: 'Draw the graph in Mermaid: around one concept, or among the most used.',
  examples: ['graph export > concepts.mmd', 'graph export billing --depth 1'],
  readOnly: true,
  toolset: 'graph',
  positionals: ['concept'],
  input: object({}, { concept, depth, limit: integer('Edges. The default is 60.', 1, 500) }),
  output: object({ mermaid: text() }),
  run({ concept: given, depth: hops, limit: most = 60 }, context) {
    const draw = (graph: Graph, names: string[]) => ({ mermaid: mermaidOf(graph.edges(names, most)) });
    return given
      ? about(context, given, (graph, name) =>
          draw(graph, [name, ...graph.related(name, { depth: hops }).map((each) => each.name)]),
        )
      : memoryOf(context).read(({ graph }) =>
          draw(
            graph,
            graph.concepts(2 * most).map(({ name }) => name),
          ),
        );
  },
  render: ({ mermaid }) => mermaid,
});

const graphRepair = define({
  name: 'graph repair',
  description: 'Merge spelling variants of concepts across files. It only shows them unless --apply is given.',
  examples: ['graph repair', 'graph repair "rate limits" --into "rate limit" --apply'],
  toolset: 'graph',
  positionals: ['variants'],
  input: object(
    {},
    {
      variants: list(filled(), 'The default is every likely variant.'),
      into: filled('The spelling to keep.'),
      apply: flag(),
    },
  ),
  output: object({ applied: flag(), merges: list(merge) }),
  async run({ variants, into, apply = false }, context) {
    if (!variants !== !into)
      throw new KeelsonError({ message: 'Variants and --into go together.', remedy: 'Give both, or neither.' });
    const merges = into ? variants?.map((from) => ({ from: unbracketed(from), into: unbracketed(into) })) : undefined;
    return { applied: apply, merges: await repairConcepts(memoryOf(context), { merges, apply }) };
  },
  render: ({ applied, merges }) =>
    merges.length === 0
      ? 'No concept has a likely variant.'
      : lines(mergeLines(merges), applied ? 'Merged.' : 'Nothing was written. Add --apply to merge these.'),
});

export const memoryMaintain = define({
  name: 'memory maintain',
  description: 'Run the upkeep cycle: concept repair, hubs, consolidation and open assumptions.',
  examples: ['memory maintain', 'memory maintain --apply'],
  toolset: 'memory',
  input: object({}, { apply: flag('Merge the spelling variants too, and not only show them.') }),
  output: object({
    applied: flag(),
    merges: list(merge),
    hubs: list(hub),
    consolidation,
    assumptions: list(object({ id: text(), title: text() }, { plan: text(), created: text() })),
  }),
  async run({ apply = false }, context) {
    const memory = memoryOf(context);
    const gate = gateOf(context);
    const isOpen = ({ status = 'active' }: Entry) => status === 'active' || status === 'refined';
    return {
      applied: apply,
      merges: await repairConcepts(memory, { apply }),
      hubs: await memory.read(({ graph }) => graph.hubs(5)),
      consolidation: await consolidate(memory, gate),
      assumptions: (await listEntries(memory, { types: ['assumption'] }))
        .filter(isOpen)
        .reverse()
        .map((entry) => ({ id: entry.id, title: titleOf(entry), plan: entry.plan, created: entry.created })),
    };
  },
  render: ({ applied, merges, hubs, consolidation: done, assumptions }) =>
    lines(
      describeConsolidation(done),
      section(applied ? 'Merged concepts' : 'Likely variants: add --apply to merge them', mergeLines(merges)),
      section('Hubs', hubLines(hubs)),
      section(
        'Open assumptions, oldest first',
        assumptions.map(({ id, title, plan }) => `${id}: ${title}${plan ? `\n  To find out: ${plan}` : ''}`),
      ),
    ),
});

export const graphOperations = [graphContext, graphSimilar, graphCommunities, graphHubs, graphExport, graphRepair];
