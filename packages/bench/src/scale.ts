// Search and the graph at 100,000 records, in a process that stays open as the server does.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedMemory, openMemory, recall } from '@keelson/memory';
import { bin, median, milliseconds, run, scratch, seededRandom } from './measure.ts';
import { prose } from './memory.ts';
import { plainSearch } from './recall.ts';
import { installedModel } from './stores.ts';

function* madeUp(size: number): Generator<{ id: string; title: string; body: string }> {
  const [text, random] = [prose(3), seededRandom(5)];
  const link = () => `[[concept ${Math.floor(20_000 ** random())}]]`;
  for (let n = 0; n < size; n += 1)
    yield { id: `r${n}`, title: text(6), body: `${text(60)} ${Array.from({ length: 8 }, link).join(' ')}` };
}

/** Builds the index in a process of its own, and prints its time and peak memory. */
function build(size: number): string {
  const root = scratch(`scale-${size}`, {
    '.keelson/memory/records/.keep': '',
    'peak.cjs':
      "process.on('exit', () => fs.writeSync(1, 'peak ' + process.resourceUsage().maxRSS)); const fs = require('fs');",
  });
  for (const { id, title, body } of madeUp(size)) {
    writeFileSync(
      join(root, `.keelson/memory/records/${id}.md`),
      `---\nformat: 1\nid: ${id}\ntitle: ${title}\ntype: fact\ncreated: 2026-01-05T10:00:00Z\n---\n\n${body}\n`,
    );
  }
  let output = '';
  const time = milliseconds(() => {
    output = run(root, ['node', '-r', './peak.cjs', bin, 'memory', 'recall', 'nothing', '--mode', 'text']);
  });
  console.log(
    `Index of ${size}: ${(time / 1000).toFixed(1)} s, ${Math.round(Number(/peak (\d+)/.exec(output)?.[1]) / 1024)} MB`,
  );
  return root;
}

export async function scale([size = '100000']: string[]): Promise<void> {
  build(Number(size) / 10);
  const root = build(Number(size));
  const memory = openMemory({ root });
  const embedder = await installedModel();
  // Records get random vectors, which are as slow to search as real ones. Queries go through the real model.
  const random = seededRandom(7);
  await embedMemory(memory, {
    ...embedder,
    embed: async (texts) => texts.map(() => Float32Array.from({ length: embedder.dimensions }, () => random() - 0.5)),
  });

  const started = performance.now();
  const hubs = await memory.read(({ graph }) => graph.hubs(1e6));
  const edges = hubs.reduce((sum, { neighbours }) => sum + neighbours / 2, 0);
  console.log(
    `${edges} edges, counted in ${Math.round(performance.now() - started)} ms. The largest hub has ${hubs[0]?.neighbours} neighbours.`,
  );
  const contenders: Record<string, (query: string, round: number) => Promise<unknown>> = {
    'bare FTS5': plainSearch(madeUp(Number(size)), join(root, 'plain.db')),
    text: (query) => recall(memory, query),
    hybrid: (query) => recall(memory, query, { embedder }),
    'two hops': (_, round) => memory.read(({ graph }) => graph.related(hubs[round * 97]?.name ?? '')),
    'two hops, largest hub': () => memory.read(({ graph }) => graph.related(hubs[0]?.name ?? '')),
  };
  const text = prose(11);
  const times = Object.keys(contenders).map((): number[] => []);
  for (let round = 0; round < 61; round += 1) {
    const query = text(6);
    for (const [index, work] of Object.values(contenders).entries()) {
      const start = performance.now();
      await work(query, round);
      times[index]?.push(performance.now() - start);
    }
  }
  console.table(
    Object.fromEntries(
      Object.keys(contenders).map((name, index) => [name, { ms: Number(median(times[index] ?? []).toFixed(1)) }]),
    ),
  );
  memory.close();
}
