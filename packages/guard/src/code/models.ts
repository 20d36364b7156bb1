// The calls of ORMs and drivers that drop or empty something, as the statements that they would send.
import { byName } from '../effects.ts';
import { type Link, namedIn } from './chains.ts';
import { type CallInCode, type Code, type Follow, linksBehind } from './code.ts';
import { sendQuery } from './connections.ts';
import { stringsIn } from './text.ts';

/** Where a chain starts to mean all the rows of a table. */
const TABLE = /^(objects|_default_manager|query|all|table|from_?|getRepository|createQueryBuilder|unscoped|__table__)$/;
/** These pick no rows, whatever they are given. */
const KEEPS_ALL = new Set([
  ...['using', 'select', 'order_by', 'orderBy', 'iterator', 'each', 'find_each', 'in_batches', 'withTrashed'],
  ...['from', 'into', 'set', 'values', 'returning', 'transacting', 'with_deleted', 'cursor'],
  ...['execute', 'executeTakeFirst', 'exec', 'run', 'then', 'catch', 'finally'],
]);
const FILTER = /^(filter|filter_by|where|find|findAll|findMany|get)$/;

const isEmpty = (arg = '') => /^(\{(where:\{\})?\}|\[\]|filter=\{\}|)$/.test(arg.replace(/\s/g, ''));
const isConstant = ({ name }: Link) => /^[A-Z]/.test(name.split('\\').at(-1) ?? '');
const isTrue = (args: readonly string[], name: RegExp) => /^true$/i.test(namedIn(args, name) ?? '');

function keepsAll({ name, args = [] }: Link, code: Code): boolean {
  if (KEEPS_ALL.has(name) || (FILTER.test(name) && args.every(isEmpty))) return true;
  // Some clients insist on a filter, and are given one that every row meets.
  const [, bound = ''] = args.map((arg) => stringsIn(arg, code)[0] ?? arg);
  return /^(neq|gte?)$/.test(name) && /^(-1|[0-]*)$/.test(bound);
}

/** `knex('users')` and `DB[:users]`. */
function namesTable(links: readonly Link[], index: number, code: Code): boolean {
  const { name, args = [] } = links[index] ?? { name: '' };
  if (name === '[]' && links[index - 1]?.name === 'DB') return true;
  return /^(knex|db|trx|\[\])$/.test(name) && /^§\d+$/.test(args[0] ?? '') && /knex/i.test(code.source);
}

/** Whether the receiver is a whole table. With `orModel`, a class by itself counts as one. */
function isWholeTable({ receiver, later, at }: CallInCode, code: Code, orModel = false): boolean {
  const written = linksBehind(receiver, at, { ...code, bindings: new Map() });
  return [linksBehind(receiver, at, code), written].some((links) => {
    const start = links.findLastIndex(
      (link, index) => TABLE.test(link.name) || namesTable(links, index, code) || (orModel && isConstant(link)),
    );
    const isFiltered = links
      .slice(0, start + 1)
      .some(({ name, args }) => /^(filter|exclude|where|objects)/.test(name) && !args?.every(isEmpty) && args);
    return start >= 0 && !isFiltered && [...links.slice(start + 1), ...later].every((link) => keepsAll(link, code));
  });
}

function subjectOf({ args, receiver }: CallInCode, code: Code): string {
  const [name = ''] = [...stringsIn(args[0] ?? '', code), ...stringsIn(receiver, code).reverse()];
  return /^[\w-]+$/.test(name) ? name.replaceAll('-', '_') : 'named';
}

type Test = (found: CallInCode, code: Code) => unknown;

const sends =
  (statement: string, test: Test = () => true): Follow =>
  (found, code) => {
    if (test(found, code)) sendQuery(`${statement} ${subjectOf(found, code)}`, found, code);
  };

const drops = (test?: Test) => sends('DROP TABLE', test);
const changesAll = (test: Test) => sends('DELETE FROM', test);
const mentions = (pattern: RegExp, { source }: Code) => pattern.test(source);
const picksNothing = ({ later }: CallInCode, code: Code) => later.every((link) => keepsAll(link, code));

/** Drizzle's `db.delete(users)`, and SQLAlchemy's and Peewee's statements, which say `where` afterwards. */
function isOpenStatement(found: CallInCode, code: Code): boolean {
  const { receiver, args, later, at } = found;
  const isExecuted = /\bexec(ute)?\( *[\w.]*$/.test(code.bare.slice(Math.max(at - 60, 0), at));
  const isDrizzle = /^(db|tx)$/.test(receiver) && /^[\w.]+$/.test(args.join()) && mentions(/drizzle|schema/, code);
  const isPeewee = /^[A-Z]\w*$/.test(receiver) && later.at(-1)?.name === 'execute';
  return (isExecuted || isDrizzle || isPeewee) && picksNothing(found, code);
}

function deletesAll(found: CallInCode, code: Code): boolean {
  const { args, receiver } = found;
  // S3's objects are written just as Django's are.
  if (/bucket/i.test(receiver) && mentions(/boto3/, code)) return false;
  if (args.length === 1 && args[0] === '{}' && receiver !== '') return true;
  return isOpenStatement(found, code) || (args.every((arg) => /^\w+=/.test(arg)) && isWholeTable(found, code));
}

/** Ecto takes a schema or a query, which may come through a pipe. */
function isWholeQuery({ args: [query = ''], at }: CallInCode, code: Code): boolean {
  const piped =
    code.bare
      .slice(Math.max(at - 300, 0), at)
      .split(';')
      .at(-1) ?? '';
  if (/\|>\s*[\w.]*$/.test(piped)) return !/\b(where|limit)\b/.test(piped);
  return /^([A-Z§]|from\b)/.test(query) && !/\bwhere\b/.test(query) && !/^\s*,? *where/.test(piped);
}

const flushes: Follow = (found, code) => {
  if (mentions(/redis|valkey|upstash|memcache|vercel\/kv/i, code)) sendQuery('FLUSHALL', found, code, 'redis');
};

function deletesEveryKey({ args: [keys = ''], at }: CallInCode, code: Code): boolean {
  const listing = linksBehind(keys, at, code).at(-1);
  const [pattern = '*'] = stringsIn(listing?.args?.[0] ?? '', code);
  return /^(keys|scan_iter)$/.test(listing?.name ?? '') && pattern === '*';
}

const VECTOR_STORES = /pinecone|qdrant|chroma|weaviate|milvus|elastic|opensearch|meili|typesense|algolia|lancedb/i;

export const modelCalls = byName<Follow>({
  'drop_all drop_tables drop_all_tables dropAllTables dropAllSchemas dropSchema clearDatabase refreshDatabase': drops(),
  'drop_table drop_table? dropTable dropTableIfExists dropIfExists drop_collection dropCollection delete_model':
    drops(),
  'drop_column dropColumn remove_column truncate_tables truncate_all truncate_table clearTable tableDrop': drops(),
  'drop_current purge_current purge_all recreate_database storage_down purge! clean_with': drops(),
  'dropDatabase drop_database dbDrop'(found, code) {
    const isNamedHere = stringsIn(found.args[0] ?? '', code).some((name) => /^[\w-]+$/.test(name));
    sendQuery(isNamedHere ? `DROP DATABASE ${subjectOf(found, code)}` : 'DROP SCHEMA named', found, code);
  },
  drop: drops(
    ({ receiver, args }) =>
      receiver !== '' &&
      (args.length === 0 ||
        /(__table__|Schema|DatabaseTasks) *$/.test(receiver) ||
        /^(engine|bind=)/.test(args[0] ?? '')),
  ),
  sync: drops(({ args }) => isTrue(args, /^force$/)),
  synchronize: drops(({ args }) => args[0] === 'true'),
  rollback: drops(({ receiver, args }) => receiver.endsWith('migrate') && args[1] === 'true'),
  downgrade: drops(({ args }, code) => stringsIn(args.join(), code).includes('base')),
  'delete_collection deleteCollection delete_index deleteIndex recreate_collection deleteAllDocuments delete_all_documents clearObjects reset':
    drops(
      ({ name, receiver }, code) => mentions(VECTOR_STORES, code) && (name !== 'reset' || /client/i.test(receiver)),
    ),
  truncate: drops(
    (found, code) =>
      /(connection|sequelize)$/.test(found.receiver) ||
      (!/^(File|Path)/.test(found.receiver) && !/^\d|^§/.test(found.args[0] ?? '') && isWholeTable(found, code, true)),
  ),
  clear: drops(({ receiver, args }, code) =>
    args.length > 0 ? /manager$/.test(receiver) : /repo/i.test(receiver) && mentions(/typeorm|Repository/, code),
  ),

  'delete del forceDelete _raw_delete adelete'(found, code) {
    if (deletesEveryKey(found, code)) flushes(found, code);
    else if (/\b(indices|collections)$/.test(found.receiver)) drops(() => mentions(VECTOR_STORES, code))(found, code);
    else changesAll((...given) => deletesAll(...given) || isTrue(found.args, /^delete_?all$/i))(found, code);
  },
  update: changesAll(
    (found, code) =>
      isOpenStatement(found, code) ||
      (found.args.length > 0 && !found.args.join().includes('where') && isWholeTable(found, code)),
  ),
  'deleteFrom updateTable': changesAll(picksNothing),
  'delete_all destroy_all update_all deleteAll': changesAll((found, code) => {
    if (code.language === 'elixir') return isWholeQuery(found, code);
    return (
      (found.name === 'update_all' || found.args.length === 0) &&
      (mentions(VECTOR_STORES, code) || isWholeTable(found, code, true))
    );
  }),
  'each find_each map': changesAll(
    (found, code) => /^&:(destroy|delete)!?$/.test(found.args[0] ?? '') && isWholeTable(found, code, true),
  ),
  'destroy destroy!': changesAll((found, code) => {
    const { args } = found;
    if (args.length === 0) return isWholeTable(found, code, code.language === 'ruby');
    return isTrue(args, /^truncate$/) || namedIn(args, /^where$/)?.replace(/\s/g, '') === '{}';
  }),
  'deleteMany delete_many': changesAll(
    (found, code) => isEmpty(found.args[0]) && picksNothing(found, code) && !/\bfind\([^)]/.test(found.receiver),
  ),
  'updateMany update_many': changesAll(
    ({ args }) =>
      isEmpty(args[0]) || (args.length === 1 && /^(\{\s*)?data\b/.test(args[0] ?? '') && !namedIn(args, /^where$/)),
  ),
  remove: changesAll(({ args }) => args[0] === '{}'),
  nativeDelete: changesAll(({ args }) => args.at(-1) === '{}'),
  'flushall flushdb flushAll flushDb flushDB FLUSHALL FLUSHDB flush_all': flushes,
});
