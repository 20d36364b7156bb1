// Which database a call in code works on, said the way that a client's arguments would say it.
import type { Call, Effect } from '../effects.ts';
import { isNamed, type Link, readChain } from './chains.ts';
import { type CallInCode, type Code, linksBehind } from './code.ts';
import { stringsIn } from './text.ts';
import { optionOf, valuesOf } from './values.ts';

type Place = Partial<Pick<Call, 'name' | 'args'>>;

const CONNECTORS = [
  ...['connect', 'createConnection', 'createPool', 'create_engine', 'create_async_engine', 'from_url'],
  ...['Database', 'DatabaseSync', 'SqliteDatabase', 'SQLite3', 'PDO', 'Sequelize', 'Pool', 'postgres', 'sqlite'],
  ...['MongoClient', 'Redis', 'PGlite', 'PersistentClient', 'QdrantClient', 'Elasticsearch'],
];
const MAX_CONNECTIONS = 8;
const IN_MEMORY =
  /:memory:|mode=memory|\b(fakeredis|mongomock|pg-mem|MongoMemoryServer|ioredis-mock|EphemeralClient)\b/;
const MEMORY: Place = { name: 'sqlite3', args: [':memory:'] };

const isEmbedded = ({ source }: Code) => /sqlite|duckdb|pglite|chromadb|lancedb/i.test(source);

function placesOf({ args = [] }: Link, at: number, code: Code): Place[] {
  const option = (names: RegExp) => optionOf(args, names, at, code);
  const [first] = args.filter((arg) => !isNamed(arg));
  const named = option(/^(connectionString|ur[li]|dsn|filename|storage|path)$/);
  const addresses = first === undefined ? [named ?? []].flat() : valuesOf(first, at, code);
  const [host, database] = [option(/^host$/), option(/^(dbname|database|db)$/)];
  if (addresses.length === 0 && database) return [{ args: ['--host', host ?? 'localhost', '--dbname', database] }];
  if (addresses.length === 0) return /duckdb|pglite/i.test(code.source) ? [MEMORY] : [];
  return addresses.map((address) => {
    const file = /^(?:sqlite|duckdb|file)[\w+]*:(?:\/\/\/?)?(.*)|^dbi:SQLite:(?:dbname=)?(.*)/i.exec(address);
    if (file) return { name: 'sqlite3', args: [file[1] || file[2] || ':memory:'] };
    const isPath = isEmbedded(code) && !/:\/\/|=/.test(address);
    return isPath ? { name: 'sqlite3', args: [address || ':memory:'] } : { args: [address] };
  });
}

/** `require('better-sqlite3')(file)` and Ruby's `Database.new(file)` connect too. */
function connectorIn(links: readonly Link[], code: Code): Link | undefined {
  return links.findLast(({ name, args }, index) => {
    const before = links[index - 1];
    if (name === 'new' || name === 'open') return CONNECTORS.includes(before?.name ?? '');
    if (name === '[]')
      return /sqlite/.test(stringsIn(before?.args?.[0] ?? '', code)[0] ?? '') && before?.name === 'require';
    return args && CONNECTORS.includes(name);
  });
}

/** The connection that the call is made on, or else all that the code opens. */
function placesFor({ receiver, at }: CallInCode, code: Code): Place[] {
  const links = linksBehind(receiver, at, code);
  const own = connectorIn(links, code);
  const chosen = links.find(
    (link, index) => /^(db|get_database|\[\])$/.test(link.name) && links[index - 1]?.name === 'MongoClient',
  );
  if (own) {
    const places = placesOf(own, at, code);
    const [database] = stringsIn(chosen?.args?.[0] ?? '', code);
    const host = places[0]?.args?.[0] ?? 'localhost';
    return database ? [{ args: ['--host', host, '--dbname', database] }] : places;
  }
  const opened = CONNECTORS.flatMap((name) => code.mentions.get(name) ?? []).slice(0, MAX_CONNECTIONS);
  return opened.flatMap((place) => {
    const connector = connectorIn(readChain(code.bare.slice(place, place + 500)).links.slice(0, 2), code);
    return connector && code.mayRun(place) ? placesOf(connector, place, code) : [];
  });
}

/** Whether the code is a trial: it rolls back after the call, and never commits. MySQL cannot undo a `DROP`. */
function isRolledBack(text: string, { at }: CallInCode, { bare, source, file }: Code): boolean {
  const keepsIt =
    /commit|\b(except|catch|rescue)\b/i.test(source) || (/mysql/i.test(source) && !/^(delete|update)/i.test(text));
  return !file && !keepsIt && /\.rollback\(\)|\.Rollback\b|set_rollback\(True/i.test(bare.slice(at));
}

type Language = Extract<Effect, { kind: 'query' }>['language'];

/** Notes a statement for each database that the call may reach, so that the rules can spare the throwaway ones. */
export function sendQuery(text: string, found: CallInCode, code: Code, language: Language = 'sql'): void {
  if (language === 'sql' && isRolledBack(text, found, code)) return;
  const places = placesFor(found, code);
  const isInMemory = IN_MEMORY.test(code.source) || /\bduckdb$/.test(found.receiver);
  if (isInMemory && !places.some(({ name, args }) => name === 'sqlite3' || args?.[0]?.includes('://'))) return;
  const unnamed = { args: [...(code.file ? [code.call.name] : []), ...found.call.args] };
  for (const place of places.length > 0 ? places : [unnamed])
    code.analysis.effects.push({ kind: 'query', language, text, call: { ...found.call, stdin: '', ...place } });
}
