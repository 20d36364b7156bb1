// Database clients, and the statements that each is given.
import { parseArguments } from '../args.ts';
import { byName, type Effect, type Program } from '../effects.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { contentOf } from './touch.ts';

type Language = Extract<Effect, { kind: 'query' }>['language'];

// Clients differ in the option that carries a statement, and a statement is recognised by its own words anyway.
const client =
  (language: Language, verb?: RegExp): Program =>
  (call, analysis) => {
    if (verb && !call.args.some((arg) => verb.test(arg))) return undefined;
    const isScratch =
      /^(sqlite3?|duckdb)$/.test(call.name) &&
      /^(:memory:|\/tmp\/|-c$)/.test(call.args.find((arg) => !/^-\w\w/.test(arg)) ?? ':memory:');
    const given = call.args.map((arg) =>
      arg.replace(/^--[\w-]+=|^-[a-zA-Z]{0,3}[ceqQ](?=[A-Z]{4}|(drop|delete|truncate|update) )/, ''),
    );
    const files = contentOf(analysis, parseArguments(call.args, '-f --file -i').values('-f --file -i'), call.scope);
    if (!isScratch)
      for (const text of [...given, call.stdin, files]) analysis.effects.push({ kind: 'query', language, text, call });
    return verb ? undefined : UNKNOWN_OUTPUT;
  };

export const databasePrograms = byName<Program>({
  'psql pgcli mysql mariadb mycli sqlite sqlite3 litecli duckdb sqlcmd osql sqlplus usql clickhouse clickhouse-client cqlsh snowsql trino presto beeline hive spark-sql influx cypher-shell mysqlsh':
    client('sql'),
  'cockroach snow bq wrangler turso wp prisma manage.py rails aws gcloud dolt': client(
    'sql',
    /^(sql|query|execute|shell|dbshell|dbconsole|execute-statement|start-query-execution|execute-sql)$/,
  ),
  'heroku fly flyctl': client('sql', /^(pg:psql|connect)$/),
  'mongo mongosh': client('mongo'),
  'redis-cli valkey-cli keydb-cli'(call, analysis) {
    const { operands } = parseArguments(
      call.args,
      '-h -p -a -n -u -s -r -i --user --pass --cacert --cert --key --pattern',
      true,
    );
    analysis.effects.push({ kind: 'query', language: 'redis', text: `${operands.join(' ')}\n${call.stdin}`, call });
    return UNKNOWN_OUTPUT;
  },
});
