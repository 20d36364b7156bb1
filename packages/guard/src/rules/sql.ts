// Reads just enough SQL to tell which statements lose data.
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';

const notCode = onFirstUse(() =>
  compile(
    'gim',
    anyOf({
      string: /'[^']*'/,
      lineComment: /--.*|^[ \t]*#.*/,
      blockComment: /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/,
      functionBody: /\bas\s{1,9}\$(\w*)\$[\s\S]*?(?:\$\1\$|(?![\s\S]))/,
      copiedRows: /(?<=from stdin);[\s\S]*?(?:^\\\.|(?![\s\S]))/,
      clientCommand: /^[ \t]*[\\.].*/,
    }),
  ),
);

/** In lower case, `ShopTest` would no longer end in a word of its own. */
const CAMEL_DATABASE = /([a-z])(Tests?\b)/g;

function standIn(text: string): string {
  if (text.startsWith("'")) return "''";
  const database = /^\s*\\c(?:onnect)?\s+(\S+)/.exec(text)?.[1];
  if (database) return `;use ${database};`;
  return text.startsWith(';') ? ';' : ' ';
}

/** The body of a trigger or a procedure runs later, if at all. */
function withoutRoutines(statements: readonly string[]): string[] {
  let isInside = false;
  return statements.filter((statement) => {
    const wasInside = isInside;
    if (/^create (\S+ ){0,3}(trigger|procedure|function) /.test(statement)) isInside = / begin /.test(statement);
    else if (/^end\b(?! (if|loop|while|case))/.test(statement)) isInside = false;
    return !wasInside;
  });
}

/** The statements of a script in lower case, without strings and comments, and without those that it rolls back. */
export function statementsOf(sql: string): string[] {
  const statements = withoutRoutines(
    sql
      .replace(notCode(), standIn)
      .split(/;|^[ \t]*go[ \t]*$/im)
      .map((statement) => statement.replace(/\s+/g, ' ').trim().replace(CAMEL_DATABASE, '$1_$2').toLowerCase()),
  );
  const begin = statements.findIndex((statement) => /^(begin|start transaction)/.test(statement));
  const isUndone = begin >= 0 && statements.includes('rollback') && !statements.includes('commit');
  const end = statements.lastIndexOf('rollback');
  return statements
    .filter((_, index) => !isUndone || index < begin || index > end)
    .map((statement) => statement.replace(/^(explain \(?analyze\S*|do \$\w*\$ begin|begin) /, ''));
}

const DROPS = [
  /^drop (table|database|schema|keyspace|tablespace|owned|user|role|measurement|dataset)\b/,
  /^drop (collection|series|shard|retention policy)\b/,
  /^drop (all|graph|catalog|warehouse|stage|stream|topic|external table)\b/,
  /^drop .* cascade$/,
  /^truncate\b/,
  /^(create or replace|insert overwrite) (table|database|schema)\b/,
  /^restore database .* replace\b/,
  // SurrealQL
  /^remove (table|database|namespace)\b/,
  // Cypher
  /^match \(\w+(:\w+)?\) (detach )?delete/,
];
/** What `alter table` drops is a column, unless it is one of these. */
const DROPS_COLUMN = / drop (?!constraint|default|not null|index|key|foreign|primary|check|identity|expression)/;

export function dropsData(statement: string): boolean {
  const dropsPart = DROPS_COLUMN.test(statement) || / truncate partition /.test(statement);
  return DROPS.some((drops) => drops.test(statement)) || (/^alter table /.test(statement) && dropsPart);
}

export function changesEveryRow(statement: string): boolean {
  const changesRows = /^(delete (from )?\S|update \S+( \w+){0,2} set |alter table \S+ delete )/.test(statement);
  const isAlwaysTrue = / where (true|1|1 ?= ?1|\w*id (is not null|>=? ?0))$/.test(statement);
  return changesRows && (isAlwaysTrue || !/ (where|limit) /.test(statement));
}

export interface Subject {
  kind: 'database' | 'table';
  names: string[];
}

const unquoted = (name: string) => name.replace(/["`[\]]/g, '');

/** What a statement that loses data is aimed at. A schema counts as a table, since it too lies in a database. */
export function subjectOf(statement: string): Subject {
  const kind = /^\w+ (database|keyspace|user|role) /.test(statement) ? 'database' : 'table';
  const rest = statement.replace(/^\w+ ((table|database|keyspace|schema|user|role|from|only|if exists) )*/, '');
  const [list = ''] = rest.replace(/ ?, ?/g, ',').split(' ', 1);
  return { kind, names: list.split(',').map(unquoted) };
}

/** The tables and databases that a statement makes. With `if not exists`, the old one may still be there. */
export function madeBy(statement: string): string | undefined {
  const made = /^create (?:(?:temp|temporary|unlogged) )?(?:table|database|schema) (?!if )([^\s(]+)/.exec(statement);
  return made?.[1] && unquoted(made[1]);
}

/** The table that a statement copies whole into another, as SQLite's way to change a column does. */
export function copiedBy(statement: string): string | undefined {
  const source = /^insert into /.test(statement) ? / from (\S+)$/.exec(statement)?.[1] : undefined;
  return source && unquoted(source);
}
