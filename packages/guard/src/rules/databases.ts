import { ANY, either, type Matcher, onCommands, type Rule } from './rule.ts';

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

const DROPS =
  /^(drop (table|database|schema|keyspace|tablespace|owned|user|role|measurement|dataset)\b|drop .* cascade$|truncate\b|alter table .* drop (?!constraint|default|not null|index|key|foreign|primary|check|identity|expression)|create or replace table\b|match \(\w+\) detach delete)/;
const hasRealCondition = (statement: string) =>
  / (where|limit) /.test(statement) && !/ where (true|1|1 ?= ?1|\w*id (is not null|>=? ?0))$/.test(statement);

const RESET_TASK =
  / (db[:_](drop|reset|purge|wipe|truncate_all|schema:load|structure:load|migrate:reset|seed:replant|migrate:undo:all)(:\w+)?|migrate:(fresh|refresh|reset)|migration:(fresh|reset|refresh)|schema:(drop|fresh)|ecto\.(drop|reset)|d(octrine)?:(d(atabase)?|s(chema)?):d(rop)?|doctrine:fixtures:load|flyway:?clean|liquibase:dropall) /i;

export const databaseRules: Rule[] = [
  {
    id: 'db.drop',
    severity: 'high',
    reason: 'It would drop or empty a database, a table or a column.',
    safer: 'Take a backup and put the change in a reviewed migration.',
    stops: [
      "psql -c 'DROP TABLE users'",
      'mysql -e "truncate orders" shop',
      'dropdb shop',
      "sqlite3 app.db <<'SQL'\nALTER TABLE t DROP COLUMN c;\nSQL",
    ],
    passes: [
      `psql -c "SELECT 'DROP TABLE users'"`,
      "psql -c 'BEGIN; DROP TABLE t; ROLLBACK'",
      "sqlite3 :memory: 'DROP TABLE t'",
      "psql -c 'DROP INDEX by_name'",
    ],
    matches: either(
      onQuery('sql', (sql) => statementsOf(sql).some((statement) => DROPS.test(statement))),
      onCommands({
        'dropdb dropuser pg_dropcluster pg_resetwal': ANY,
        'mysqladmin mariadb-admin': / drop /,
        pg_restore: /^(?=.* (-d|--dbname)).* (-[a-zA-Z]*c[a-zA-Z]*|--clean) /,
        mongorestore: / --drop /,
        'influx etcdctl': / (delete|del .*--(prefix|from-key)) /,
        'kafka-topics kafka-topics.sh kafka-delete-records kafka-delete-records.sh': / --(delete|offset-json-file) /,
        'rabbitmqctl rabbitmqadmin': / (reset|force_reset|purge\S*|delete_(queue|vhost)) /,
        celery: / purge /,
      }),
    ),
  },
  {
    id: 'db.every-row',
    severity: 'high',
    reason: 'It has no condition, so it changes or deletes every row.',
    safer: 'Add a WHERE clause, and try it as a SELECT first.',
    stops: ["psql -c 'DELETE FROM users'", 'mysql -e "update t set a = 1 where 1=1"'],
    passes: ["psql -c 'DELETE FROM users WHERE id = 4'", "psql -c 'EXPLAIN DELETE FROM users'"],
    matches: onQuery('sql', (sql) =>
      statementsOf(sql).some(
        (statement) =>
          /^(delete (from )?\S|update \S+( \w+){0,2} set )/.test(statement) && !hasRealCondition(statement),
      ),
    ),
  },
  {
    id: 'db.redis',
    severity: 'high',
    reason: 'It would remove keys wholesale, or stop the server without saving.',
    safer: 'Delete the keys that you mean by name.',
    stops: ['redis-cli FLUSHALL', 'echo flushdb | redis-cli -n 2', 'redis-cli --scan | xargs redis-cli del'],
    passes: ['redis-cli GET flushall', 'redis-cli DEL session:1'],
    matches: onQuery('redis', (text) =>
      /^\s*(flush(all|db)\b|shutdown nosave|cluster reset|(del|unlink) \uE000:|eval .*(flush(all|db)|\bdel\b.*\bkeys\b))/im.test(
        text,
      ),
    ),
  },
  {
    id: 'db.mongo',
    severity: 'high',
    reason: 'It would drop a database or a collection, or change every document.',
    safer: 'Give it a filter, and try that with countDocuments first.',
    stops: ["mongosh --eval 'db.users.drop()'", "mongo shop --eval 'db.t.updateMany({}, {$set: {a: 1}})'"],
    passes: ["mongosh --eval 'db.t.deleteMany({a: 1})'", `mongosh --eval 'db.log.find({text: "db.t.drop()"})'`],
    matches: onQuery('mongo', (text) =>
      /\.(drop(Database|AllUsers)?\(|(deleteMany|remove|updateMany)\(\s*(\{\s*\}|\)))|\{\s*drop(Database)?\s*:/.test(
        text.replace(/"[^"]*"|'[^']*'/g, '""'),
      ),
    ),
  },
  {
    id: 'db.reset',
    severity: 'high',
    reason: 'It would reset the database and lose its data.',
    safer: 'Apply migrations forward, or run it against a test database.',
    stops: [
      'npx prisma migrate reset',
      'bundle exec rake db:drop',
      'python manage.py flush',
      'alembic downgrade base',
      './gradlew flywayClean',
      'rails runner "User.delete_all"',
    ],
    passes: ['npx prisma migrate dev', 'RAILS_ENV=test rails db:reset', 'alembic downgrade -1', 'php artisan migrate'],
    matches: (effect, scene) => {
      if (effect.kind !== 'run') return false;
      const { scope, args } = effect.call;
      const stage = [
        ...['RAILS_ENV', 'MIX_ENV', 'APP_ENV', 'NODE_ENV'].flatMap((name) => scope.variables.get(name) ?? []),
        ...args,
      ];
      return !stage.some((value) => /^((--env|\w+_ENV)=)?test(ing)?$/.test(value)) && resets(effect, scene);
    },
  },
];

const resets = onCommands({
  'rails rake artisan sail mix console symfony ace sequelize sequelize-cli typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm mvn mvnw gradle gradlew hanami npm':
    (line, { args }) =>
      RESET_TASK.test(line) ||
      / ecto\.rollback .*--all | db:migrate VERSION=0 /.test(line) ||
      (/^ (runner|r|tinker) /.test(line) &&
        /\b[A-Z]\w*(\.|::)(delete_all|destroy_all|truncate)\b/.test(args.join(' '))),
  prisma: / migrate reset | --(force-reset|accept-data-loss) /,
  'drizzle-kit': / drop | push\S* .*--force /,
  'manage.py django-admin django': / (flush|reset_db|reset_schema) | migrate \S+ zero |objects\.all\(\)\.delete\(/,
  'alembic flask': / downgrade base | db drop /,
  knex: / migrate:rollback .*--all /,
  'flyway liquibase atlas': / (clean|drop-?all) /i,
  'dotnet dotnet-ef': / database (drop|update 0) /,
  'supabase wp sqlx diesel sea-orm-cli':
    / (db|database|migrate) (reset|drop|clean|fresh|refresh) | site empty | stop .*--no-backup /,
  'dbmate goose migrate': / (drop|reset|down-to 0) | -database .* down (-all )?$/,
  'drop-database': ANY,
});
