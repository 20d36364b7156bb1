import type { Database } from './database.ts';
import type { Filter } from './document.ts';
import { conditionOf } from './tables.ts';
import { termsOf } from './words.ts';

export interface Ranked {
  key: number;
  score: number;
  parts: Record<string, number>;
}

const MAX_TERMS = 64;

export function rankByText(db: Database, query: string, filter: Filter, limit: number): Ranked[] {
  // Each term is quoted, so nothing that a user types is ever FTS syntax.
  const match = termsOf(query)
    .slice(0, MAX_TERMS)
    .map((term) => `"${term}"`)
    .join(' OR ');
  if (match === '') return [];
  const [condition, ...values] = conditionOf(filter);
  const rows = db.all<{ key: number; score: number }>(
    `SELECT d.key, -bm25(words, 3, 2, 1) AS score FROM words CROSS JOIN documents d ON d.key = words.rowid
     WHERE words MATCH ? AND ${condition} ORDER BY score DESC, d.id LIMIT ?`,
    match,
    ...values,
    limit,
  );
  return rows.map(({ key, score }) => ({ key, score, parts: { text: score } }));
}
