// The index's tables, and how a document goes into them and comes out.
import type { Database, Value } from './database.ts';
import type { Document, Filter } from './document.ts';
import { wordsOf } from './words.ts';

/** Raised whenever the tables or the terms change. An index of another version is refused, for its owner to rebuild. */
export const LAYOUT_VERSION = 1;

export const TABLES = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
  CREATE TABLE documents (
    key INTEGER PRIMARY KEY, source TEXT UNIQUE, stamp TEXT, id TEXT, grp TEXT, type TEXT, author TEXT,
    created REAL, refreshed REAL, weight REAL, thread TEXT, position REAL, title TEXT
  );
  CREATE INDEX documents_by_id ON documents (id);
  CREATE INDEX documents_by_type ON documents (grp, type);
  CREATE INDEX documents_by_title ON documents (title) WHERE title IS NOT NULL;
  CREATE INDEX documents_by_thread ON documents (thread, position) WHERE thread IS NOT NULL;
  CREATE TABLE contents (key INTEGER PRIMARY KEY, json TEXT);
  CREATE TABLE labels (kind TEXT, label TEXT, key INTEGER, PRIMARY KEY (kind, label, key)) WITHOUT ROWID;
  CREATE INDEX labels_by_key ON labels (key);
  CREATE VIRTUAL TABLE words USING fts5 (
    title, tags, body, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
  );`;

export const titleKey = (title: string): string => wordsOf(title).join(' ');
const indexed = (text = '') => wordsOf(text, 'index').join(' ');

/** The folder or file at which a glob starts. A bare name can be anywhere. */
function anchorOf(glob: string): string {
  const path = glob.replace(/^\.?\//, '').replace(/\/+$/, '');
  if (!path.includes('/')) return /[*?[{]/.test(path) ? '' : `/${path}`;
  return path.replace(/\/?[^/]*[*?[{\\].*$/, '');
}

function anchorsAbove(file: string): string[] {
  const parts = file.split('/');
  return ['', ...parts.flatMap((part, index) => [`/${part}`, parts.slice(0, index + 1).join('/')])];
}

export function insertDocument(db: Database, document: Document): number {
  const {
    source,
    stamp,
    id,
    group,
    type,
    author,
    created,
    refreshed,
    weight,
    thread,
    position,
    title,
    tags = [],
    paths = [],
  } = document;
  const values = [
    source,
    stamp,
    id,
    group ?? '',
    type,
    author,
    created,
    refreshed ?? created,
    weight ?? 1,
    thread,
    position ?? created,
    title && titleKey(title),
  ];
  const key = db.run(
    'INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...values.map((value) => value ?? null),
  );
  db.run('INSERT INTO contents VALUES (?, ?)', key, JSON.stringify(document));
  db.run(
    'INSERT INTO words (rowid, title, tags, body) VALUES (?, ?, ?, ?)',
    BigInt(key),
    indexed(title),
    indexed([...tags, ...paths].join(' ')),
    indexed(document.body),
  );
  const labels = [...tags.map((tag) => ['tag', tag.toLowerCase()]), ...paths.map((path) => ['path', anchorOf(path)])];
  for (const [kind = '', label = ''] of labels)
    db.run('INSERT OR IGNORE INTO labels VALUES (?, ?, ?)', kind, label, key);
  return key;
}

export function deleteDocument(db: Database, key: number): void {
  db.run('DELETE FROM words WHERE rowid = ?', BigInt(key));
  for (const table of ['documents', 'contents', 'labels']) db.run(`DELETE FROM ${table} WHERE key = ?`, key);
}

export function documentsAt<Data>(db: Database, keys: readonly number[]): Document<Data>[] {
  const rows = db.all<{ json: string }>(
    'SELECT contents.json FROM json_each(?) wanted JOIN contents ON contents.key = wanted.value ORDER BY wanted.key',
    JSON.stringify(keys),
  );
  return rows.map(({ json }) => JSON.parse(json));
}

/** A condition on `documents d`, and its values. */
export function conditionOf({
  id,
  thread,
  groups,
  types,
  tags = [],
  near,
  since,
  until,
}: Filter): [sql: string, ...values: Value[]] {
  const among = 'IN (SELECT value FROM json_each(?))';
  const tests: [string, Value | undefined][] = [
    ['d.id = ?', id],
    ['d.thread = ?', thread],
    [`${id === undefined ? '' : '+'}d.grp ${among}`, groups && JSON.stringify(groups)],
    [`d.type ${among}`, types && JSON.stringify(types)],
    ['d.created >= ?', since],
    ['d.created < ?', until],
    [
      `d.key IN (SELECT key FROM labels WHERE kind = 'path' AND label ${among})`,
      near && JSON.stringify([...new Set(near.flatMap(anchorsAbove))]),
    ],
    ...tags.map((tag): [string, Value] => [
      "d.key IN (SELECT key FROM labels WHERE kind = 'tag' AND label = ?)",
      tag.toLowerCase(),
    ]),
  ];
  const given = tests.filter(([, value]) => value !== undefined);
  return [given.map(([sql]) => sql).join(' AND ') || '1', ...given.map(([, value]) => value ?? null)];
}
