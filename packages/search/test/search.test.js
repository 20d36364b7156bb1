import fc from 'fast-check';
import { expect, test } from 'vitest';
import { communitiesOf, linksIn, mermaidOf, openIndex, variantsAmong } from '../src/index.ts';

const document = (id, fields) => ({
  source: id,
  stamp: '1',
  id,
  ...(typeof fields === 'string' ? { body: fields } : fields),
});

function indexOf(documents) {
  const index = openIndex(':memory:');
  index.update(Object.entries(documents).map(([id, fields]) => document(id, fields)));
  return { ...index, ids: (query, options) => index.search(query, options).map((hit) => hit.document.id) };
}

test.each([
  ['retrying payments', 'A payment is retried'],
  ['who won', 'We win on Fridays'],
  ['user id', 'Call getUserId first'],
  ['maxRetryCount', 'Set MAX_RETRY_COUNT'],
  ['resume', 'Son résumé est prêt'],
  ['Straße', 'STRASSE gesperrt'],
  ['数据库', '我们的数据库很慢'],
  ['キャッシュ', 'ビルドの前にキャッシュを消す'],
  ['ОЧЕРЕДЬ', 'общая очередь'],
])('%s finds "%s"', (query, body) => {
  expect(indexOf({ wanted: body, other: 'The harbour is what it is' }).ids(query)).toEqual(['wanted']);
});

test('any query is just text', () => {
  const index = indexOf({ a: { body: 'NEAR and OR not', author: 'Kim', created: 0 } });
  const piece = fc.oneof(
    fc.constantFrom('"', '*', 'NEAR(', ' OR ', '^', 'title:', '-', '\0', '\u0301', 'May 99', '_'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => index.ids(pieces.join('')).length <= 1),
    { seed: 1, numRuns: 500 },
  );
  expect(index.ids('NEAR("')).toEqual(['a']);
});

test('an answer is found by the words of its question, in its own thread only', () => {
  const index = indexOf({
    question: { body: 'Which port does staging use?', thread: 't', position: 1 },
    answer: { body: 'It is 8443.', thread: 't', position: 2 },
    stranger: { body: 'It is 9000.', thread: 'u', position: 2 },
  });
  expect(index.ids('staging port')).toEqual(['question', 'answer']);
});

test('authors and dates in a question count', () => {
  const at = (author, day) => ({ body: 'Changed the cache', author, created: Date.parse(day) });
  const index = indexOf({ a: at('Kim Ito', '2026-01-10'), b: at('Noor', '2026-03-04'), c: at('Noor', '2026-06-20') });
  const now = Date.parse('2026-06-21T12:00Z');
  const first = (query) => index.ids(query, { now })[0];
  expect(
    ['cache by noor', 'cache on 4 March 2026', 'cache in June', 'cache 2026-03-04', 'what happened yesterday'].map(
      first,
    ),
  ).toEqual(['b', 'b', 'c', 'b', 'c']);
});

test('pages follow each other, and filters hold', () => {
  const index = indexOf(
    Object.fromEntries(
      Array.from({ length: 250 }, (_, n) => [
        `d${n}`,
        { body: `cache ${'pad '.repeat(n)}`, tags: [n === 249 ? 'Last' : 'x'] },
      ]),
    ),
  );
  expect([0, 90, 180].flatMap((offset) => index.ids('cache', { offset, limit: 90 }))).toEqual(
    index.ids('cache', { limit: 300 }),
  );
  expect(index.ids('cache', { tags: ['last'] })).toEqual(['d249']);
});

test('vectors are kept by content, and an exact title or identifier beats any meaning', async () => {
  const index = indexOf({
    titled: { title: 'Retry policy', body: 'x' },
    named: 'See parseLedger and much else besides',
    vague: 'retry policy retry policy parse ledger',
  });
  const embedded = [];
  const vector = (near) => Float32Array.from({ length: 8 }, (_, at) => Number(at === (near ? 0 : 1)));
  const embedder = {
    name: 'test',
    dimensions: 8,
    embed: async (texts) => texts.map((text) => embedded.push(text) && vector(text.startsWith('retry'))),
  };
  await index.embed(embedder);
  index.update([document('copy', 'retry policy retry policy parse ledger')]);
  await index.embed(embedder);
  expect(embedded).toHaveLength(3);
  const meaning = { vector: vector(true) };
  expect(index.ids('retry policy', { meaning })[0]).toBe('titled');
  expect(index.ids('parseLedger', { meaning })[0]).toBe('named');
  expect(index.ids('unrelated words', { meaning })).toEqual(['copy', 'vague']);
});

test('links are read as Obsidian reads them', () => {
  const text =
    '[[A|alias]] [[B#Head]] [[C#^x]] ![[p.png]] [[C#]] `[[no]]` \\[[no]]\n```sh\n[[ -f no ]]\n```\n\n    [[no]]\n\n- item\n\n    [[D]]';
  expect(linksIn(text).map(({ start, end }) => text.slice(start, end))).toEqual(['A', 'B', 'C', 'C#', 'D']);
});

test('the graph has weights, depth, titles and communities', async () => {
  const { graph } = indexOf({
    1: '[[Billing]] [[Stripe]]',
    2: '[[billing]] [[stripe]] [[Refund]]',
    3: '[[Refund]] [[Ledger]]',
    4: '[[CSS]] [[Dark mode]]',
    5: { title: 'Dark-Mode', body: 'Follows the system' },
  });
  expect(graph.related('BILLING').map(({ name, depth, weight }) => [name, depth, weight])).toEqual([
    ['Stripe', 1, 2],
    ['Refund', 1, 1],
    ['Ledger', 2, 1],
  ]);
  expect(graph.documents('dark mode').titled.id).toBe('5');
  expect(graph.namedIn('Why do refunds break dark-mode?').map(({ name }) => name)).toEqual(['Dark mode', 'Refund']);
  expect(graph.hubs(1)).toEqual([{ name: 'Refund', documents: 2, neighbours: 3 }]);
  expect(graph.similar('Ledger').map(({ name }) => name)).toEqual(['Billing', 'Stripe']);
  expect(await communitiesOf(graph)).toContainEqual(['CSS', 'Dark mode']);
});

test('after any updates the graph is the one that a fresh index has', () => {
  const names = ['a', 'b', 'c', 'd'];
  const step = fc.tuple(fc.constantFrom('x', 'y', 'z'), fc.subarray(names), fc.boolean());
  const edges = ({ graph }) =>
    graph
      .edges(names)
      .map(({ from, to, weight }) => `${[from, to].sort()} ${weight}`)
      .sort();
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const [index, latest] = [indexOf({}), {}];
      for (const [id, linked, looks] of steps) {
        latest[id] = linked.map((name) => `[[${name}]]`).join(' ');
        index.update([document(id, latest[id])]);
        if (looks) edges(index);
      }
      expect([edges(index), index.graph.hubs()]).toEqual([edges(indexOf(latest)), indexOf(latest).graph.hubs()]);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('variants are plurals, spacings and slips, but not other numbers or opposites', () => {
  const names = [
    'rate limit',
    'Rate Limits',
    'ratelimit',
    'authentication',
    'authentcation',
    'postgres 15',
    'postgres 16',
    'encoding',
    'decoding',
    'https',
    'http',
  ];
  expect(variantsAmong(names.map((name, index) => ({ name, documents: 20 - index }))).map(({ from }) => from)).toEqual([
    'Rate Limits',
    'ratelimit',
    'authentcation',
  ]);
});

test('a name cannot break out of a Mermaid label', () => {
  expect(mermaidOf([{ from: 'a"]-->x', to: '<b>', weight: 1 }])).toBe(
    'graph LR\n  n0["a#34;#93;--#62;x"]\n  n1["#60;b#62;"]\n  n0 ---|1| n1',
  );
});
