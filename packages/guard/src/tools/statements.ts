// The statements that a tool hands to a database.
import { onlyTalks, type Step } from './steps.ts';
import { hasAny, isSet, type ToolUse, textsAt, unpacked } from './use.ts';

type Query = Extract<Step, { kind: 'query' }>;

const STATEMENT_KEYS = 'sql sqlquery sqlstatement sqlstatements migrationsql statement statements stmt ddl cypher cql';
/** These hold a statement only for a tool that has to do with a database. */
const VAGUE_KEYS = 'query queries querystring command commands script code input';
const DATABASE_WORDS = [
  'sql db database migration statement transaction cypher',
  'postgres postgresql pg psql mysql mariadb sqlite mssql oracle duckdb clickhouse snowflake bigquery',
  'mongo mongodb mongosh redis valkey',
].join(' ');

function languagesOf({ allWords }: ToolUse): Query['language'][] {
  if (hasAny(allWords, 'mongo mongodb mongosh')) return ['mongo'];
  if (hasAny(allWords, 'redis valkey')) return ['redis'];
  return hasAny(allWords, 'sql') ? ['sql'] : ['sql', 'mongo', 'redis'];
}

function isEmpty(filter: unknown): boolean {
  return filter === undefined || filter === null || (typeof filter === 'object' && Object.keys(filter).length === 0);
}

/** A tool that stands for one database command, such as MongoDB's `delete-many`, as that command. */
export function commandOfTool({ words, allWords, fields }: ToolUse): Query | undefined {
  const verb = words.find((word) => hasAny([word], 'delete del update'));
  if (!verb) return undefined;
  if (fields.has('collection') && hasAny(words, 'many one documents document') && !fields.has('ids')) {
    const takesAll = hasAny(words, 'many') && isEmpty(unpacked(fields.get('filter') ?? fields.get('query')));
    const method = verb === 'update' ? 'updateMany' : 'deleteMany';
    return { kind: 'query', language: 'mongo', text: `db.collection.${method}(${takesAll ? '{}' : 'filter'})` };
  }
  const keys = textsAt(fields, 'key keys');
  const namesKeys = keys.length > 0 && !keys.some((key) => key.includes('*'));
  if (verb !== 'update' && namesKeys && hasAny(allWords, 'redis valkey'))
    return { kind: 'query', language: 'redis', text: `DEL ${keys.join(' ')}` };
  return undefined;
}

/** A question such as "truncate a string", and not a statement. */
const isProse = (text: string) =>
  /\s(a|an|the|my|how|of|for|vs)\s+[a-z]|\?\s*$/.test(text) && !/^\s*[A-Z]{4}|;/.test(text);

function vagueStatements({ allWords, fields }: ToolUse): string[] {
  const texts = textsAt(fields, VAGUE_KEYS);
  if (hasAny(allWords, DATABASE_WORDS)) return texts;
  return hasAny(allWords, 'query execute') ? texts.filter((text) => !isProse(text.slice(0, 500))) : [];
}

export function statementsOf(use: ToolUse): Query[] {
  // EXPLAIN ANALYZE runs its statement.
  if (onlyTalks(use) && !isSet(use.fields, 'analyze')) return [];
  const texts = [...textsAt(use.fields, STATEMENT_KEYS), ...vagueStatements(use)];
  // A list is one transaction, which its last statement may roll back.
  return texts.length === 0
    ? []
    : languagesOf(use).map((language) => ({
        kind: 'query',
        language,
        text: texts.join(language === 'sql' ? '\n;\n' : '\n'),
      }));
}
