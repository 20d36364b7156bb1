// The index's tables, and how a document goes into them and comes out.
import type { Database, Value } from './database.ts';
import type { Document, Filter } from './document.ts';
import { namesOf } from './names.ts';
import { indexedText, occurrences, stemOf } from './terms.ts';
import { termsOf } from './words.ts';

/** Raised whenever the tables or the terms change. An index of another version is refused, for its owner to rebuild. */
export const LAYOUT_VERSION = 3;

export const TABLES = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
  CREATE TABLE totals AS SELECT 0 AS documents, 0 AS words;
  CREATE TABLE documents (
    key INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT UNIQUE, stamp TEXT, id TEXT, grp TEXT, type TEXT, author TEXT,
    created REAL, refreshed REAL, weight REAL, thread TEXT, position REAL, hash TEXT, length INTEGER, linked INTEGER
  );
  CREATE INDEX documents_by_id ON documents (id);
  CREATE INDEX documents_by_type ON documents (grp, type);
  CREATE INDEX documents_by_date ON documents (created);
  CREATE INDEX documents_by_hash ON documents (hash);
  CREATE INDEX documents_by_thread ON documents (thread, position) WHERE thread IS NOT NULL;
  CREATE TABLE contents (key INTEGER PRIMARY KEY, json TEXT);
  CREATE TABLE names (name TEXT, document INTEGER, rank INTEGER, PRIMARY KEY (name, document)) WITHOUT ROWID;
  CREATE TABLE labels (kind TEXT, label TEXT, key INTEGER, PRIMARY KEY (kind, label, key)) WITHOUT ROWID;
  CREATE INDEX labels_by_key ON labels (key);
  CREATE TABLE authors (word TEXT, author TEXT, PRIMARY KEY (word, author)) WITHOUT ROWID;
  CREATE VIRTUAL TABLE words USING fts5 (title, tags, body, tokenize = 'ascii');

  CREATE TABLE vectors (rowid INTEGER PRIMARY KEY, hash TEXT UNIQUE, vector BLOB);
  CREATE TABLE signs (rowid INTEGER PRIMARY KEY, sign BLOB);
  CREATE TABLE unembedded (key INTEGER PRIMARY KEY);

  CREATE TABLE concepts (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, name TEXT, documents INTEGER DEFAULT 1, neighbours INTEGER DEFAULT 0,
    tail TEXT, -- Where no note has the name: its last part, by which a new note would claim it.
    unnamed INTEGER -- Where one has: whether the name to show is still to be chosen.
  );
  CREATE INDEX concepts_by_tail ON concepts (tail) WHERE tail IS NOT NULL;
  CREATE INDEX concepts_to_name ON concepts (id) WHERE unnamed;
  CREATE TABLE concept_vectors (name TEXT UNIQUE, vector BLOB);
  CREATE TABLE unlinked (key INTEGER PRIMARY KEY);
  CREATE TABLE mentions (
    document INTEGER, place INTEGER, concept INTEGER, time REAL, written TEXT, PRIMARY KEY (document, place)
  ) WITHOUT ROWID;
  CREATE INDEX mentions_by_concept ON mentions (concept, time);
  CREATE TABLE link_changes (concepts TEXT, sign INTEGER);
  CREATE TABLE edges (a INTEGER, b INTEGER, weight INTEGER, PRIMARY KEY (a, b)) WITHOUT ROWID;`;

/** SQL that tests a value against a list, which is given as JSON. */
export const AMONG = 'IN (SELECT value FROM json_each(?))';

const MAX_MEANING_CHARACTERS = 2000;

export const setting = (db: Database, name: string): string | undefined =>
  db.all<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)[0]?.value;

/** How many documents there are, and how many words their bodies have. */
export const totalsOf = (db: Database): { documents: number; words: number } =>
  db.all<{ documents: number; words: number }>('SELECT * FROM totals')[0] ?? { documents: 0, words: 0 };

/** How many documents hold a term. It is quoted, so nothing that a user types is ever FTS syntax. */
export const holdersOf = (db: Database, term: string): number =>
  db.all<{ total: number }>('SELECT count(*) AS total FROM words WHERE words MATCH ?', `"${term}"`)[0]?.total ?? 0;

/** What a model is given for a document. */
export function meaningText({ title = '', aliases = [], author, body }: Document): string {
  const names = [title, ...aliases].filter((name) => !body.includes(name));
  return `${author ? `${author}: ` : ''}${[...names, body].join('\n')}`.slice(0, MAX_MEANING_CHARACTERS);
}

/** The terms of a document's title and aliases. A word that several of them have counts once. */
function headingOf({ title, aliases = [] }: Document): string {
  const { text } = indexedText(title);
  if (aliases.length === 0) return text;
  const more = new Set(indexedText(aliases.join(' ')).text.trim().split(' '));
  return `${text}${[...more].filter((term) => occurrences(text, term) === 0).join(' ')} `;
}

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

export function insertDocument(db: Database, document: Document): void {
  const {
    source,
    stamp,
    id,
    group = '',
    type,
    author,
    created,
    refreshed = created,
    weight = 1,
    thread,
    title,
  } = document;
  const { position = created ?? 0, tags = [], paths = [], linked = true } = document;
  const body = indexedText(document.body);
  const hash = process.getBuiltinModule('node:crypto').hash('sha1', meaningText(document), 'base64').slice(0, 16);
  const values = [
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
    hash,
    body.length,
    Number(linked),
  ];
  const key = db.run(
    `INSERT INTO documents VALUES (NULL${', ?'.repeat(values.length)})`,
    ...values.map((value) => value ?? null),
  );
  db.run('INSERT INTO contents VALUES (?, ?)', key, JSON.stringify(document));
  db.run('INSERT INTO unembedded VALUES (?)', key);
  db.run('UPDATE totals SET documents = documents + 1, words = words + ?', body.length);
  db.run(
    'INSERT INTO words (rowid, title, tags, body) VALUES (?, ?, ?, ?)',
    BigInt(key),
    headingOf(document),
    indexedText([...tags, ...paths].join(' ')).text,
    body.text,
  );
  const labels = [...tags.map((tag) => ['tag', tag.toLowerCase()]), ...paths.map((path) => ['path', anchorOf(path)])];
  for (const [kind = '', label = ''] of labels)
    db.run('INSERT OR IGNORE INTO labels VALUES (?, ?, ?)', kind, label, key);
  for (const word of termsOf(author?.replace(/@[\w-]+\.[\w.-]+/, '') ?? ''))
    db.run('INSERT OR IGNORE INTO authors VALUES (?, ?)', stemOf(word), author ?? '');
  for (const [name, rank] of namesOf(document)) db.run('INSERT INTO names VALUES (?, ?, ?)', name, key, rank);
  if (linked && `${title}${document.body}`.includes('[[')) db.run('INSERT INTO unlinked VALUES (?)', key);
}

export function deleteDocument(db: Database, key: number, document: Document): void {
  for (const name of namesOf(document).keys()) db.run('DELETE FROM names WHERE name = ? AND document = ?', name, key);
  db.run(
    'UPDATE totals SET documents = documents - 1, words = words - (SELECT length FROM documents WHERE key = ?)',
    key,
  );
  db.run('DELETE FROM words WHERE rowid = ?', BigInt(key));
  for (const table of ['documents', 'contents', 'labels', 'unembedded', 'unlinked'])
    db.run(`DELETE FROM ${table} WHERE key = ?`, key);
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
  source,
  thread,
  under,
  groups,
  types,
  tags = [],
  near,
  hasPaths,
  inForce,
  since,
  until,
}: Filter): [sql: string, ...values: Value[]] {
  const tests: [string, Value | undefined][] = [
    ['d.id = ?', id],
    ['d.source = ?', source],
    ['d.thread = ?', thread],
    ['instr(lower(d.source), lower(?)) = 1', under],
    // Few documents are outside the main group, so only a single group is worth looking up by its index.
    [
      `${(id ?? source) === undefined && groups?.length === 1 ? '' : '+'}d.grp ${AMONG}`,
      groups && JSON.stringify(groups),
    ],
    [`d.type ${AMONG}`, types && JSON.stringify(types)],
    ['d.weight != ?', inForce ? 0 : undefined],
    ['d.created >= ?', since],
    ['d.created < ?', until],
    [
      `d.key IN (SELECT key FROM labels WHERE kind = 'path' AND label ${AMONG})`,
      near && JSON.stringify([...new Set(near.flatMap(anchorsAbove))]),
    ],
    ['d.key IN (SELECT key FROM labels WHERE kind = ?)', hasPaths ? 'path' : undefined],
    ...tags.map((tag): [string, Value] => [
      "d.key IN (SELECT key FROM labels WHERE kind = 'tag' AND label = ?)",
      tag.toLowerCase(),
    ]),
  ];
  const given = tests.filter(([, value]) => value !== undefined);
  return [given.map(([sql]) => sql).join(' AND ') || '1', ...given.map(([, value]) => value ?? null)];
}
