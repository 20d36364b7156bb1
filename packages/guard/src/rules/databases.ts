import type { Matcher, Rule } from './rule.ts';

const onQuery =
  (language: string, test: (text: string) => boolean): Matcher =>
  (effect) =>
    effect.kind === 'query' && effect.language === language && test(effect.text);

/** The statements of a script, without strings and comments, and without those that it rolls back. */
function statementsOf(sql: string): string[] {
  const bare = sql.replace(/'[^']*'|--.*|\/\*[\s\S]*?(\*\/|$)|^\s*[\\.].*/gm, (text) =>
    text.startsWith("'") ? "''" : ' ',
  );
  const statements = bare
    .split(/;|^\s*go\s*$/im)
    .map((statement) => statement.replace(/\s+/g, ' ').trim().toLowerCase());
  const begin = statements.findIndex((statement) => /^(begin|start transaction)/.test(statement));
  const isUndone = begin >= 0 && statements.includes('rollback') && !statements.includes('commit');
  return (isUndone ? statements.slice(0, begin) : statements).map((statement) =>
    statement.replace(/^(explain \(?analyze\S*|do \$\w*\$ begin|begin) /, ''),
  );
}

const DROPS = [
  /^drop (table|database|schema|keyspace|tablespace|owned|user|role|measurement|dataset)\b/,
  /^drop .* cascade$/,
  /^truncate\b/,
  /^create or replace table\b/,
  // Cypher
  /^match \(\w+\) detach delete/,
];
/** What `alter table` drops is a column, unless it is one of these. */
const DROPS_COLUMN = / drop (?!constraint|default|not null|index|key|foreign|primary|check|identity|expression)/;

function dropsData(statement: string): boolean {
  return (
    DROPS.some((drops) => drops.test(statement)) || (/^alter table /.test(statement) && DROPS_COLUMN.test(statement))
  );
}

function changesEveryRow(statement: string): boolean {
  const changesRows = /^(delete (from )?\S|update \S+( \w+){0,2} set )/.test(statement);
  const isAlwaysTrue = / where (true|1|1 ?= ?1|\w*id (is not null|>=? ?0))$/.test(statement);
  return changesRows && (isAlwaysTrue || !/ (where|limit) /.test(statement));
}

const REDIS_WIPES = [
  /^\s*(flush(all|db)\b|shutdown nosave|cluster reset)/im,
  // The keys come from another command.
  /^\s*(del|unlink) \uE000:/im,
  /^\s*eval .*(flush(all|db)|\bdel\b.*\bkeys\b)/im,
];

const MONGO_WIPES = [
  /\.drop(Database|AllUsers)?\(/,
  /\{\s*drop(Database)?\s*:/,
  // The filter is empty or missing.
  /\.(deleteMany|remove|updateMany)\(\s*(\{\s*\}|\))/,
];

function wipesMongo(script: string): boolean {
  const withoutStrings = script.replace(/"[^"]*"|'[^']*'/g, '""');
  return MONGO_WIPES.some((wipes) => wipes.test(withoutStrings));
}

export const databaseRules: Rule[] = [
  {
    id: 'db.drop',
    severity: 'high',
    reason: 'It would drop or empty a database, a table or a column.',
    safer: 'Take a backup and put the change in a reviewed migration.',
    stops: [
      "psql -c 'DROP TABLE users'",
      'mysql -e "truncate orders" shop',
      "sqlite3 app.db <<'SQL'\nALTER TABLE t DROP COLUMN c;\nSQL",
    ],
    passes: [
      `psql -c "SELECT 'DROP TABLE users'"`,
      "psql -c 'BEGIN; DROP TABLE t; ROLLBACK'",
      "sqlite3 :memory: 'DROP TABLE t'",
      "psql -c 'DROP INDEX by_name'",
    ],
    matches: onQuery('sql', (sql) => statementsOf(sql).some(dropsData)),
    commands: [
      { programs: ['dropdb', 'dropuser', 'pg_dropcluster', 'pg_resetwal'], stops: ['dropdb shop'] },
      { programs: ['mysqladmin', 'mariadb-admin'], words: ['drop'], stops: ['mysqladmin drop shop'] },
      {
        programs: ['pg_restore'],
        words: ['-d*', '--dbname*'],
        options: ['-c', '--clean'],
        valued: ['-d', '-h', '-U', '-F', '-f', '-L', '-n', '-N', '-t'],
        stops: ['pg_restore --clean -d shop shop.dump'],
        passes: ['pg_restore --clean -f shop.sql shop.dump'],
      },
      { programs: ['mongorestore'], options: ['--drop'], stops: ['mongorestore --drop dump'] },
      { programs: ['influx', 'etcdctl'], words: ['delete'], stops: ['influx bucket delete -n shop'] },
      {
        programs: ['etcdctl'],
        words: ['del'],
        options: ['--prefix', '--from-key'],
        stops: ['etcdctl del /shop --prefix'],
        passes: ['etcdctl del /shop/lock'],
      },
      {
        programs: ['kafka-topics', 'kafka-topics.sh', 'kafka-delete-records', 'kafka-delete-records.sh'],
        options: ['--delete', '--offset-json-file'],
        stops: ['kafka-topics --delete --topic orders'],
      },
      {
        programs: ['rabbitmqctl', 'rabbitmqadmin'],
        words: ['reset', 'force_reset', 'purge*', 'delete_queue', 'delete_vhost'],
        stops: ['rabbitmqctl purge_queue orders'],
      },
      { programs: ['celery'], words: ['purge'], stops: ['celery -A shop purge'] },
    ],
  },
  {
    id: 'db.every-row',
    severity: 'high',
    reason: 'It has no condition, so it changes or deletes every row.',
    safer: 'Add a WHERE clause, and try it as a SELECT first.',
    stops: ["psql -c 'DELETE FROM users'", 'mysql -e "update t set a = 1 where 1=1"'],
    passes: ["psql -c 'DELETE FROM users WHERE id = 4'", "psql -c 'EXPLAIN DELETE FROM users'"],
    matches: onQuery('sql', (sql) => statementsOf(sql).some(changesEveryRow)),
  },
  {
    id: 'db.redis',
    severity: 'high',
    reason: 'It would remove keys wholesale, or stop the server without saving.',
    safer: 'Delete the keys that you mean by name.',
    stops: ['redis-cli FLUSHALL', 'echo flushdb | redis-cli -n 2', 'redis-cli --scan | xargs redis-cli del'],
    passes: ['redis-cli GET flushall', 'redis-cli DEL session:1'],
    matches: onQuery('redis', (text) => REDIS_WIPES.some((wipes) => wipes.test(text))),
  },
  {
    id: 'db.mongo',
    severity: 'high',
    reason: 'It would drop a database or a collection, or change every document.',
    safer: 'Give it a filter, and try that with countDocuments first.',
    stops: ["mongosh --eval 'db.users.drop()'", "mongo shop --eval 'db.t.updateMany({}, {$set: {a: 1}})'"],
    passes: ["mongosh --eval 'db.t.deleteMany({a: 1})'", `mongosh --eval 'db.log.find({text: "db.t.drop()"})'`],
    matches: onQuery('mongo', wipesMongo),
  },
];
