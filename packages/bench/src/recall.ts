// Recall@10 on stores with labelled questions, through the public API with its default settings.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installEmbeddings, loadEmbedder } from '@keelson/embeddings';
import { embedMemory, importRecords, openMemory, recall } from '@keelson/memory';
import { DatabaseSync } from '@photostructure/sqlite';
import { scratch } from './measure.ts';

interface Question {
  query: string;
  evidence: string[];
  exclude?: string | string[];
}
type Search = (query: string) => Promise<{ id: string }[]>;

const DEPTH = 10;
const parseLines = <Line>(text: string): Line[] =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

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

export async function recallQuality([folder]: string[]): Promise<void> {
  if (!folder) throw new Error('Give a folder whose subfolders each hold records.jsonl and questions.jsonl.');
  await installEmbeddings({ progress: console.error });
  const embedder = await loadEmbedder();
  const scores: Record<string, Record<string, number[]>> = {};
  for (const { name } of readdirSync(folder, { withFileTypes: true }).filter((item) => item.isDirectory())) {
    const records = readFileSync(join(folder, name, 'records.jsonl'), 'utf8');
    const memory = openMemory({ root: scratch(name) });
    await importRecords(memory, records, name);
    if (embedder) await embedMemory(memory, embedder);
    const searches: Record<string, Search> = {
      'plain BM25': plainSearch(parseLines(records)),
      text: (query) => recall(memory, query, { limit: 2 * DEPTH }),
      hybrid: (query) => recall(memory, query, { limit: 2 * DEPTH, embedder }),
    };
    const set = name.replace(/-\d+$/, '');
    for (const { query, evidence, exclude = [] } of parseLines<Question>(
      readFileSync(join(folder, name, 'questions.jsonl'), 'utf8'),
    )) {
      for (const [mode, search] of Object.entries(searches)) {
        const found = (await search(query)).filter(({ id }) => ![exclude].flat().includes(id)).slice(0, DEPTH);
        scores[set] ??= {};
        scores[set][mode] ??= [];
        scores[set][mode].push(found.filter(({ id }) => evidence.includes(id)).length / evidence.length);
      }
    }
    memory.close();
  }
  const mean = (values: number[]) => Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3));
  const mapValues = <From, To>(table: Record<string, From>, map: (value: From) => To) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value)]));
  console.table(mapValues(scores, (modes) => mapValues(modes, mean)));
}
