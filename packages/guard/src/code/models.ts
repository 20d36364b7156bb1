// The calls of ORMs and drivers that drop or empty something, as the statements that they would send.
import { byName } from '../effects.ts';
import { namedIn } from './chains.ts';
import { type CallInCode, type Code, type Follow, linksBehind } from './code.ts';
import { sendQuery } from './connections.ts';
import { deletesAll, isEmpty, isOpenStatement, isWholeQuery, isWholeTable, mentions, picksNothing } from './rows.ts';
import { stringsIn } from './text.ts';

const isTrue = (args: readonly string[], name: RegExp) => /^true$/i.test(namedIn(args, name) ?? '');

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
  'drop_column dropColumn remove_column truncate_tables truncate_all truncate_table obliterate clearTable tableDrop':
    drops(),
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
  to_sql: drops(({ args }, code) => stringsIn(namedIn(args, /^if_exists$/) ?? '', code)[0] === 'replace'),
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
      (!/^(File|Path|Str)\b/.test(found.receiver) &&
        !/^\d|^§/.test(found.args[0] ?? '') &&
        isWholeTable(found, code, true)),
  ),
  clear: drops(({ receiver, args }, code) => {
    if (args.length > 0) return /manager$/.test(receiver);
    return /^Sidekiq\b/.test(receiver) || (/repo/i.test(receiver) && mentions(/typeorm|Repository/, code));
  }),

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
    (found, code) => /^&:(destroy|delete)(!|_all)?$/.test(found.args[0] ?? '') && isWholeTable(found, code, true),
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
  'delete_by_query deleteByQuery': changesAll((_, code) => mentions(/match_all|\*:\*/, code)),
  recursiveDelete: changesAll(({ args }) => /collection\([^()]*\)$/.test(args[0] ?? '')),
  remove: changesAll(({ args }) => args[0] === '{}'),
  nativeDelete: changesAll(({ args }) => args.at(-1) === '{}'),
  'flushall flushdb flushAll flushDb flushDB FLUSHALL FLUSHDB flush_all': flushes,
});
