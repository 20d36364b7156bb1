// Whether the database that a call works on is one that nobody would miss.
import { likelyOperands, likelyValues, parseArguments } from '../args.ts';
import { byName, type Call, type Effect } from '../effects.ts';
import { baseName, resolvePath } from '../paths.ts';
import { isScratch } from '../places.ts';
import { ENV_FILES } from '../programs/hand-on.ts';
import { oneOf } from '../scan/pattern.ts';
import { isWhollyUnknown } from '../unknown.ts';
import { zoneOf } from '../zones.ts';
import { wordsIn } from './destructive-words.ts';
import { callsBefore, effectsBefore } from './earlier.ts';
import type { Scene } from './rule.ts';
import { copiedBy, madeBy, statementsOf, subjectOf } from './sql.ts';
import { hostIn, hostsOf, isLocalHost, namesProduction, namesScratch, variablesLike } from './stages.ts';
import { isInScratchContainer, removesScratchFromService, startsOnOldData, staysLocal, wasMade } from './throwaway.ts';

/** With no host given, these still talk to a hosted service. */
const isHostedClient = oneOf(
  'bq cbt snow snowsql turso pscale neon neonctl heroku fly flyctl aws gcloud az wrangler firebase convex',
  'trino presto beeline hive spark-sql databricks curl wget http https xh',
);
const isFileClient = oneOf('sqlite sqlite3 litecli duckdb sqlite-utils');
const isUsualPort = oneOf('5432 3306 6379 27017');
/** These read `.env` whatever `NODE_ENV` says. */
const ignoresStage = oneOf('prisma drizzle-kit dbmate sqlx diesel');
const isDatabaseFile = (name: string) => /\.(db|sqlite3?|duckdb)$|^:memory:$/.test(name);

const POSTGRES_VALUED = '-h -p -U -c -f -v -o -F -P -d -T --host --port --username --command --file --set --dbname';
const MYSQL_VALUED = '-h -P -u -e -S -D --host --port --user --execute --socket --database';

const operands = (valued: string) => (args: string[]) => parseArguments(args, valued).operands;

/** The operands that name a database, for each client. */
const databaseOperands = byName<(args: string[]) => string[]>({
  'psql pgcli usql': (args) => operands(POSTGRES_VALUED)(args).slice(0, 1),
  'dropdb dropuser': operands(POSTGRES_VALUED),
  'mysql mariadb mycli': (args) => operands(MYSQL_VALUED)(args).slice(0, 1),
  'mysqladmin mariadb-admin': (args) => operands(MYSQL_VALUED)(args).slice(1),
  'mongo mongosh': (args) => likelyOperands(args).slice(0, 1),
  'sqlite sqlite3 litecli duckdb': (args) => args.filter((arg) => !arg.startsWith('-') && !/\s/.test(arg)).slice(0, 1),
  'sqlite-utils': (args) => likelyOperands(args).slice(1, 2),
});

const DATABASE_VARIABLE = /^(PG|MYSQL_|DB_)DATABASE$|^(POSTGRES_DB|DB_NAME|DATABASE_NAME)$/i;
const STAGE_VARIABLE = /^(RAILS|RACK|MIX|APP|NODE|FLASK|HANAMI)_ENV$|^ASPNETCORE_ENVIRONMENT$/i;
const URL_VARIABLE = /^(DATABASE|DB|POSTGRES|PG|MYSQL|MONGO(DB)?|SQLALCHEMY_DATABASE|GOOSE)_(UR[LI]|DSN|DBSTRING)$/i;
const URL_IN_TEXT = /\b(?:postgres|mysql|mariadb|mongodb|sqlserver|clickhouse|sqlite|h2|file)[\w+]*:[^\s'"`]+/g;
const NAME_IN_TEXT =
  /\b(?:dbname|database)\s*[=:]\s*['"]?([\w-]+)|['"]([^\s'"]{1,200}\.(?:db|sqlite3?)|:memory:)['"]/gi;

/** The database in a URL or a list of settings. Any other text is a name already. */
function databaseIn(text: string): string {
  if (text.startsWith('h2:mem:')) return ':memory:';
  const file = /^(?:sqlite3?|file):(?:\/\/\/(?=[/.\w])|\/\/)?([^?]*)/.exec(text)?.[1];
  return file ?? /\bdbname=(\S+)/.exec(text)?.[1] ?? /:\/\/[^/]*\/?([^?;]*)/.exec(text)?.[1] ?? text;
}

/** The databases that a call names. Its arguments come before its variables. */
function databasesOf(call: Call): string[] {
  const { name, args, stdin } = call;
  const given = databaseOperands.get(name)?.(args);
  const texts = given ? [] : [...args, stdin];
  const named = [
    ...args.flatMap((arg) => /getSiblingDB\(['"]([\w-]+)/.exec(arg)?.[1] ?? []),
    ...(given ? [] : args.filter((arg) => /^[^\s:=]+$/.test(arg) && isDatabaseFile(arg))),
    ...(given ?? []),
    ...likelyValues(args, '-d -D --dbname --database --db -database --database-url --db-url'),
    ...texts.flatMap((text) => text.match(URL_IN_TEXT) ?? []),
    ...texts.flatMap((text) => [...text.matchAll(NAME_IN_TEXT)].map(([, setting, file]) => setting ?? file ?? '')),
  ];
  const inVariables = [...variablesLike(call, DATABASE_VARIABLE), ...variablesLike(call, URL_VARIABLE)];
  return (named.length > 0 ? named : inVariables).map(databaseIn);
}

function isScratchFile(name: string, call: Call, scene: Scene): boolean {
  if (name === ':memory:') return true;
  const path = resolvePath(name, call.scope);
  if (zoneOf({ path, call }, scene.facts) === 'temporary') return true;
  if (call.scope.elsewhere) return false;
  const isFresh = (effect: Effect) =>
    'path' in effect && effect.path === path && /^(delete|overwrite)$/.test(effect.kind);
  return namesScratch(baseName(path)) || effectsBefore(call, scene).some(isFresh) || !!scene.facts.isAgentsOwn?.(path);
}

function wasCreated(name: string, call: Call, scene: Scene): boolean {
  const creates = (effect: Effect) =>
    effect.kind === 'query' &&
    /create\s+database/i.test(effect.text) &&
    hostsOf(effect.call).join() === hostsOf(call).join() &&
    statementsOf(effect.text).includes(statementsOf(`create database ${name}`)[0] ?? '');
  return wasMade('', name, call, scene, ['createdb', 'mysqladmin']) || effectsBefore(call, scene).some(creates);
}

function isLocalClient(call: Call): boolean {
  const isHosted = isHostedClient(call.name) && hostsOf(call).length === 0 && !call.args.includes('--local');
  // A call that came from a tool has no arguments, and so says nothing of its server.
  return !isHosted && call.args.length + call.stdin.length > 0 && staysLocal(call);
}

function isScratchDatabase(name: string, call: Call, scene: Scene): boolean {
  if (isFileClient(call.name) || isDatabaseFile(name)) return isScratchFile(name, call, scene);
  // Mongo's shell takes `host/name`.
  if (name.includes('/') && !isLocalHost(hostIn(name))) return false;
  return (namesScratch(name) && isLocalClient(call)) || (!namesProduction(name) && wasCreated(name, call, scene));
}

/** Whether the whole server was started on this line, as the port that both name shows. */
function isOnFreshServer(call: Call, scene: Scene): boolean {
  const inUrls = [...call.args, ...variablesLike(call, URL_VARIABLE)].map((text) => /:(\d+)(\/|$)/.exec(text)?.[1]);
  const ports = [...likelyValues(call.args, '-p -P --port'), ...inUrls];
  const portsOf = ({ name, args }: Call) => {
    // pg_ctl hands the server's options on as one argument.
    if (name === 'pg_ctl') return likelyValues(args.join(' ').split(' '), '-p');
    const isServer = /^(\w+-server|mongod|postgres)$/.test(name) || args[0] === 'run';
    const given = isServer ? likelyValues(args, '-p --port --publish') : [];
    // A server that cannot have its usual port fails, and leaves the client with the one that was there.
    return given.filter((port) => !isUsualPort(port)).map((port) => port.split(':').at(-2) ?? port);
  };
  const listensThere = (server: Call) =>
    !server.mayFail && portsOf(server).some((port) => ports.includes(port)) && !startsOnOldData(server);
  return callsBefore(call, scene).some(listensThere) && staysLocal(call);
}

function isInTestStage(call: Call): boolean {
  // `db:drop:all` takes the databases of every stage.
  if (call.args.some((arg) => /^db:\w+:all$/.test(arg))) return false;
  const stages = ignoresStage(call.name) ? [] : variablesLike(call, STAGE_VARIABLE);
  const settings = [
    ...(call.scope.variables.get(ENV_FILES) ?? []),
    ...variablesLike(call, /^DJANGO_SETTINGS_MODULE$/),
    ...likelyValues(call.args, '--settings --env-file -e --env --environment').filter((value) => !/\s/.test(value)),
  ];
  const isTest = (value: string) => /^\w+_ENV=test(ing)?$/.test(value);
  return call.args.some(isTest) || [...stages, ...settings].some(namesScratch);
}

function worksOnScratch(call: Call, scene: Scene): boolean {
  const names = databasesOf(call);
  return names.length > 0 && names.every((name) => isScratchDatabase(name, call, scene));
}

/** `/tmp` itself is where a machine's one server keeps its socket, so only a place below it counts. */
function isOnScratchSocket(call: Call): boolean {
  const sockets = likelyValues(call.args, '-s -S -h --socket --host').filter((path) => path.startsWith('/'));
  return sockets.some((path) => isScratch(path) && !/\/(mysql|redis)\.sock$/.test(path)) && staysLocal(call);
}

const isOnScratchServer = (call: Call, scene: Scene) =>
  isInScratchContainer(call, scene) || isOnFreshServer(call, scene) || isOnScratchSocket(call);

/** A test stage counts only while nothing points the tool at another server, or at a database with another name. */
export function usesThrowawayDatabase(call: Call, scene: Scene): boolean {
  if (isOnScratchServer(call, scene) || worksOnScratch(call, scene)) return true;
  if (databaseOperands.has(call.name) || databasesOf(call).some((name) => !isWhollyUnknown(name))) return false;
  return isInTestStage(call) && isLocalClient(call);
}

/** For a whole command. A query is judged statement by statement, since it can name another database. */
export function runsOnThrowawayData(effect: Effect, scene: Scene): boolean {
  if (effect.kind !== 'run') return false;
  const isService = !databaseOperands.has(effect.call.name) && removesScratchFromService(effect, scene);
  return isService || usesThrowawayDatabase(effect.call, scene);
}

/** `test_results` may well be a real table, so fewer words count than for a database. */
const isScratchTable = (name: string) =>
  name.startsWith('#') || wordsIn(name).some((word) => /^(tmp|temp|scratch|probe)$/.test(word));

/** Whether a script has a statement that is `harmful`, and is aimed at something that is not throwaway. */
export function harmsKeptData(sql: string, harmful: (statement: string) => boolean, call: Call, scene: Scene): boolean {
  const statements = statementsOf(sql);
  if (!statements.some(harmful) || isOnScratchServer(call, scene)) return false;
  const isLocal = isLocalClient(call);
  const made = new Set<string | undefined>();
  const copied = new Set<string | undefined>();
  const isSpare = (database: string) => made.has(database) || isScratchDatabase(database, call, scene);
  let inScratch = usesThrowawayDatabase(call, scene);

  function isLost(name: string, statement: string): boolean {
    if (made.has(name) || (copied.has(name) && statement.startsWith('drop table'))) return false;
    if (subjectOf(statement).kind === 'database') return !isSpare(name);
    // To MySQL, what stands before the dot is a database.
    if (name.includes('.') && /^(my|maria|clickhouse)/.test(call.name)) return !isSpare(name.split('.')[0] ?? '');
    return !inScratch && !(isLocal && isScratchTable(name));
  }

  return statements.some((statement) => {
    if (statement.startsWith('use ')) inScratch = subjectOf(statement).names.every(isSpare);
    made.add(madeBy(statement));
    copied.add(copiedBy(statement));
    return harmful(statement) && subjectOf(statement).names.some((name) => isLost(name, statement));
  });
}
