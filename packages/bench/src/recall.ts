// Recall@10 on stores with labelled questions, through the public API with its default settings.
import { basename } from 'node:path';
import { embedMemory, recall } from '@keelson/memory';
import { DatabaseSync } from '@photostructure/sqlite';
import { codeStore } from './code-questions.ts';
import { filled, installedModel, mean, type Store, storesIn } from './stores.ts';

type Search = (query: string) => Promise<{ id: string }[]>;

const DEPTH = 10;

/** FTS5 with its own stemmer and nothing else. */
export function plainSearch(
  records: Iterable<{ id: string; title?: string; body: string }>,
  path = ':memory:',
): Search {
  const db = new DatabaseSync(path);
  db.exec("CREATE VIRTUAL TABLE plain USING fts5 (id UNINDEXED, text, tokenize = 'porter unicode61'); BEGIN");
  const insert = db.prepare('INSERT INTO plain VALUES (?, ?)');
  for (const { id, title = '', body } of records) insert.run(id, `${title} ${body}`);
  db.exec('COMMIT');
  return async (query) =>
    db
      .prepare('SELECT id FROM plain WHERE plain MATCH ? ORDER BY rank LIMIT 20')
      .all((query.match(/\w+/g) ?? []).map((word) => `"${word}"`).join(' OR '));
}

/** Stores whose names differ only in a closing number are scored as one set. */
async function score(stores: [name: string, store: Store][]): Promise<void> {
  const embedder = await installedModel();
  const scores: Record<string, Record<string, number[]>> = {};
  for (const [name, { records, questions }] of stores) {
    const memory = await filled(records);
    await embedMemory(memory, embedder);
    const searches: Record<string, Search> = {
      'plain BM25': plainSearch(records),
      text: (query) => recall(memory, query, { limit: 2 * DEPTH }),
      meaning: (query) => recall(memory, query, { limit: 2 * DEPTH, embedder, semantic: true }),
      hybrid: (query) => recall(memory, query, { limit: 2 * DEPTH, embedder }),
    };
    for (const { query, evidence, exclude = [], kind = '' } of questions.filter((each) => each.evidence.length > 0)) {
      const set = `${name.replace(/-\d+$/, '')} ${kind}`.trim();
      for (const [mode, search] of Object.entries(searches)) {
        const found = (await search(query)).filter(({ id }) => ![exclude].flat().includes(id)).slice(0, DEPTH);
        scores[set] ??= {};
        scores[set][mode] ??= [];
        scores[set][mode].push(found.filter(({ id }) => evidence.includes(id)).length / evidence.length);
      }
    }
    memory.close();
  }
  const mapValues = <From, To>(table: Record<string, From>, map: (value: From) => To) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value)]));
  console.table(mapValues(scores, (modes) => mapValues(modes, mean)));
}

export async function recallQuality([folder]: string[]): Promise<void> {
  if (!folder) throw new Error('Give a folder whose subfolders each hold records.jsonl and questions.jsonl.');
  await score(storesIn(folder));
}

export async function codeRecall(folders: string[]): Promise<void> {
  if (folders.length === 0) throw new Error('Give folders of Python, Go, Rust, JavaScript or TypeScript source.');
  await score(folders.map((folder) => [basename(folder), codeStore(folder)]));
}
