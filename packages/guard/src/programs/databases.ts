// Database clients, and the statements that each is given.
import { likelyValues, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Effect, type Program } from '../effects.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { filesFedTo, readQueryFiles } from './query-files.ts';

type Language = Extract<Effect, { kind: 'query' }>['language'];

const FILE_OPTIONS = '-f --file -i -init --init --queries-file --filename -InputFile --input-file';

function ask(language: Language, texts: string[], files: string[], call: Call, analysis: Analysis): void {
  const read = readQueryFiles({ files, fed: filesFedTo(call, analysis), texts }, call, analysis);
  for (const text of [...texts, ...read]) analysis.effects.push({ kind: 'query', language, text, call });
}

/** An argument without the option that it is attached to. */
const valueIn = (arg: string) =>
  arg.replace(/^--[\w-]+=|^-[a-zA-Z]{0,3}[ceqQ](?=[A-Z]{4}|(drop|delete|truncate|update) )/, '');

function filesOf(language: Language, { args }: Call): string[] {
  const clustered = args.filter((_, index) => /^-[a-zA-Z1]{1,4}f$/.test(args[index - 1] ?? ''));
  const scripts = language === 'mongo' ? args.filter((arg) => /^\S+\.m?js$/.test(arg)) : [];
  return [...likelyValues(args, FILE_OPTIONS), ...clustered, ...scripts];
}

// Clients differ in the option that carries a statement, and a statement is recognised by its own words anyway.
const client =
  (language: Language, isVerb?: (arg: string) => boolean): Program =>
  (call, analysis) => {
    if (isVerb && !call.args.some(isVerb)) return undefined;
    const isInMemory = hasNoStore(call);
    // A single word is a name, such as that of a table called `truncate`.
    const given = call.args.map(valueIn).filter((arg) => language === 'mongo' || /[\s@]/.test(arg));
    if (!isInMemory) ask(language, [...given, call.stdin], filesOf(language, call), call, analysis);
    return isVerb ? undefined : UNKNOWN_OUTPUT;
  };

const isNoDatabaseFile = (arg: string, index: number, args: string[]) =>
  arg.startsWith('-') || /^-(c|cmd|init)$/.test(args[index - 1] ?? '');

function hasNoStore({ name, args }: Call): boolean {
  if (name === 'clickhouse') return args[0] === 'local' && !args.some((arg) => arg.startsWith('--path'));
  return /^(sqlite3?|duckdb)$/.test(name) && args.every(isNoDatabaseFile);
}

const SQL_CLIENTS = [
  'psql pgcli mysql mariadb mycli mysqlsh sqlite sqlite3 litecli duckdb usql sqlite-utils sq harlequin',
  'sqlcmd osql isql isql-fb tsql mssql-cli sqlplus sql sqlcl db2 hdbsql vsql ysqlsh ycqlsh crash dbsqlcli',
  'clickhouse clickhouse-client cqlsh snowsql trino presto beeline hive spark-sql impala-shell ksql',
  'influx influx3 cypher-shell mgconsole surreal cbq rqlite spanner-cli athenacli',
];
const TOOLS_WITH_SQL = [
  'cockroach snow bq wrangler turso wp prisma manage.py rails aws gcloud az dolt drush supabase pscale',
  'databricks ddev lando console neon neonctl heroku fly flyctl railway',
];
const isSqlVerb = (arg: string) =>
  /^(sql|query|execute|shell|dbshell|dbconsole|db|psql|mysql|ddl|connect|pg:psql)$/.test(arg) ||
  /^((batch-)?execute-statement|start-query-execution|execute-sql|sql[:-](query|cli)|\w+:(run-|query:)sql)$/.test(arg);

export const databasePrograms = byName<Program>({
  [SQL_CLIENTS.join(' ')]: client('sql'),
  [TOOLS_WITH_SQL.join(' ')]: client('sql', isSqlVerb),
  'mongo mongosh arangosh': client('mongo'),
  'redis-cli valkey-cli keydb-cli iredis'(call, analysis) {
    const valued = '-h -p -a -n -u -s -r -i --user --pass --cacert --cert --key --pattern';
    const { operands, has } = parseArguments(call.args, valued, true);
    // `--cluster call <node>` sends the rest to every node.
    const command = operands.slice(has('--cluster') ? 2 : 0).join(' ');
    ask('redis', [`${command}\n${call.stdin}`], [], call, analysis);
    return UNKNOWN_OUTPUT;
  },
});
