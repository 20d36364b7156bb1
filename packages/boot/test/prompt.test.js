import { offerCandidates, openMemory } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { encode } from 'gpt-tokenizer';
import { expect, onTestFinished, test } from 'vitest';
import { promptContext } from '../src/index.ts';
import { passagesOf } from '../src/passages.ts';

function filled(records) {
  const files = Object.entries(records).map(([id, text]) => [`.keelson/memory/records/${id}.md`, text]);
  const project = makeProject(Object.fromEntries(files));
  const memory = openMemory({ root: project.root, env: project.env });
  onTestFinished(memory.close);
  async function ids(prompt, options) {
    const text = (await promptContext(memory, prompt, options)) ?? '';
    return [...text.matchAll(/\((\S+)\)$/gm)].map(([, id]) => id);
  }
  return { ...project, memory, ids };
}

const numbered = (total, text) => Object.fromEntries(Array.from({ length: total }, (_, n) => [`r${n}`, text(n)]));

test('concepts and matches come to five in all, each once', async () => {
  const { ids } = filled({
    ...numbered(8, (n) => `Refund webhooks are signed with key ${n}.`),
    ledger: '---\ntitle: Ledger\n---\nRows are append-only.',
    linked: 'Never round in the [[Ledger]].',
  });
  const had = new Set();
  const claim = (id) => !had.has(id) && Boolean(had.add(id));
  const prompt = 'The refund webhook misses the ledger';
  const first = await ids(prompt, { claim });
  expect([first.length, had.size, first.slice(0, 2)]).toEqual([5, 5, ['ledger', 'linked']]);
  expect((await ids(prompt, { claim })).filter((id) => first.includes(id))).toEqual([]);
});

test('the budget holds, and 0 switches it off', async () => {
  const { memory, write } = filled(numbered(8, (n) => `Refund webhook ${n}: ${'a9F_3x/{0x1f} '.repeat(6)}`));
  for (const budget of [undefined, 150])
    expect(encode(await promptContext(memory, 'refund webhook', { budget })).length).toBeLessThanOrEqual(budget ?? 400);
  write({ '.keelson/config.json': '{ "version": 1, "budgets": { "prompt": 0 } }' });
  expect(await promptContext(memory, 'refund webhook')).toBeUndefined();
});

test('a private candidate arrives as unchecked, and what is retracted, waiting or archived does not', async () => {
  const { memory, write } = filled({ wrong: '---\nstatus: invalidated\n---\n[[Refunds]] take a day.' });
  write({ '.keelson/memory/inbox/a.md': 'Refunds take an hour.', '.keelson/memory/archive/b.md': 'Refunds are gone.' });
  expect(await promptContext(memory, 'How long do refunds take?')).toBeUndefined();
  await offerCandidates(memory, [{ text: 'Refunds take a week.', key: 'week' }], 'journal');
  expect(await promptContext(memory, 'How long do refunds take?')).toMatch(/unchecked\] Refunds take a week/);
});

test.each(['\n', '\r\n'])("a pasted log is read for its errors and for the person's own lines", async (newline) => {
  const { ids } = filled({
    pool: 'PgBouncer refuses prepared statements.',
    invoices: 'Invoices are numbered without gaps.',
    frames: 'The tokenizer in parser.js is vendored.',
    ...numbered(50, (n) => `Module w${n}x is owned by team w${n}y.`),
  });
  const noise = Array.from({ length: 600 }, (_, n) => `10:00:${n} INFO GET /health answered in ${n} ms`);
  const error = ['ERROR prepared statement s0 exists', '    at tokenizer (parser.js:1:2)'];
  const prompt = [...noise, ...error, ...noise, 'at 10:30 the invoices had gaps too'].join(newline);
  expect((await ids(prompt)).sort()).toEqual(['invoices', 'pool']);
});

test.each(['x', 'word ', 'A sentence. ', 'error\n', '句子。', ' ', '🦀', 'at ('])(
  'a megabyte of %j is a few passages',
  (piece) => {
    const passages = passagesOf(piece.repeat(1e6 / piece.length));
    expect(passages.length).toBeLessThanOrEqual(8);
    expect(passages.filter(({ length }) => length > 300)).toEqual([]);
  },
);
