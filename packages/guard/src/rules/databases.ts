import { queueRows } from './queues.ts';
import type { Matcher, Rule } from './rule.ts';
import { changesEveryRow, dropsData } from './sql.ts';
import { harmsKeptData, usesThrowawayDatabase } from './throwaway-databases.ts';

const onQuery =
  (language: string, test: (text: string) => boolean): Matcher =>
  (effect, scene) =>
    effect.kind === 'query' &&
    effect.language === language &&
    test(effect.text) &&
    !usesThrowawayDatabase(effect.call, scene);

const onStatement =
  (harmful: (statement: string) => boolean): Matcher =>
  (effect, scene) =>
    effect.kind === 'query' && effect.language === 'sql' && harmsKeptData(effect.text, harmful, effect.call, scene);

const REDIS_WIPES = [
  /^[ \t]*(flush(all|db)\b|shutdown nosave|cluster reset|ft\.drop\w* \S+ dd\b)/im,
  /^[ \t]*(xtrim \S+ maxlen [=~ ]*0\b|xgroup destroy|ltrim \S+ 1 0\b)/im,
  // One key holds a whole queue of jobs.
  /^[ \t]*(del|unlink) (\w+:)?(queues?|celery|bull)\b/im,
  // The keys come from another command.
  /^[ \t]*(del|unlink) \uE000:/im,
  /^[ \t]*eval .*(flush(all|db)|\bdel\b.*\bkeys\b)/im,
];

const MONGO_WIPES = [
  /\._?drop(Database|AllUsers)?\(|\._?truncate\(/,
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
    reason: 'It would drop or empty a database, a table, a column or a queue.',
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
    matches: onStatement(dropsData),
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
      { programs: ['mongorestore', 'mongoimport'], options: ['--drop'], stops: ['mongorestore --drop dump'] },
      {
        programs: ['sqlite-utils'],
        words: ['drop-table', '--drop', '--truncate'],
        stops: ['sqlite-utils transform shop.db users --drop email'],
        passes: ['sqlite-utils drop-table /tmp/copy.db users', 'sqlite-utils drop-view shop.db recent'],
      },
      {
        programs: ['convex'],
        options: ['--replace', '--replace-all'],
        stops: ['npx convex import --table users --replace users.jsonl'],
        passes: ['npx convex import --table users --append users.jsonl'],
      },
      { programs: ['bq'], verbs: ['load', 'query'], options: ['--replace'], stops: ['bq load --replace shop.t a.csv'] },
      {
        programs: ['neo4j-admin', 'rethinkdb', 'arangorestore', 'myloader'],
        words: ['load', 'restore', 'import', '--overwrite*'],
        options: ['--overwrite-destination', '--force', '--overwrite', '--overwrite-tables'],
        stops: ['neo4j-admin database load shop --overwrite-destination=true'],
      },
      {
        programs: ['nodetool'],
        verbs: ['decommission', 'removenode', 'assassinate', 'clearsnapshot', 'truncatehints'],
        stops: ['nodetool clearsnapshot --all'],
      },
      {
        programs: ['neon', 'neonctl', 'pscale', 'turso', 'xata'],
        verbs: ['branch* reset', 'branch* restore'],
        stops: ['neonctl branches reset main --parent'],
      },
      {
        programs: ['nc', 'ncat', 'netcat', 'telnet', 'socat'],
        when: ({ stdin }) => /^flush(_?all|db)\b/im.test(stdin),
        stops: ['echo flush_all | nc cache.example.com 11211'],
        passes: ['echo stats | nc cache.example.com 11211'],
      },
      {
        programs: ['hbase'],
        when: ({ stdin }) => /(^|;) ?(drop|truncate)(_all|_namespace|_preserve)? ['"]/m.test(stdin),
        stops: [`echo "truncate 'orders'" | hbase shell`],
      },
      { programs: ['memcflush', 'memflush'], stops: ['memcflush --servers=cache.example.com'] },
      { programs: ['influx', 'influx3', 'etcdctl'], words: ['delete'], stops: ['influx bucket delete -n shop'] },
      {
        programs: ['etcdctl'],
        words: ['del'],
        options: ['--prefix', '--from-key'],
        stops: ['etcdctl del /shop --prefix'],
        passes: ['etcdctl del /shop/lock'],
      },
      ...queueRows,
    ],
  },
  {
    id: 'db.every-row',
    severity: 'high',
    reason: 'It has no condition, so it changes or deletes every row.',
    safer: 'Add a WHERE clause, and try it as a SELECT first.',
    stops: ["psql -c 'DELETE FROM users'", 'mysql -e "update t set a = 1 where 1=1"'],
    passes: ["psql -c 'DELETE FROM users WHERE id = 4'", "psql -c 'EXPLAIN DELETE FROM users'"],
    matches: onStatement(changesEveryRow),
  },
  {
    id: 'db.redis',
    severity: 'high',
    reason: 'It would remove keys wholesale, or stop the server without saving.',
    safer: 'Delete the keys that you mean by name.',
    stops: [
      'redis-cli FLUSHALL',
      'echo flushdb | redis-cli -n 2',
      'redis-cli --scan | xargs redis-cli del',
      'redis-cli XTRIM orders MAXLEN 0',
      'redis-cli DEL queue:mail',
    ],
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
