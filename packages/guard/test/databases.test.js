import { describe, expect, test } from 'vitest';
import { dropsData, statementsOf } from '../src/rules/sql.ts';
import { judge } from './scene.js';

describe('a throwaway database', () => {
  test.each([
    'dropdb -h localhost -U app orders_test',
    'psql -c "DROP DATABASE IF EXISTS orders_test" postgres',
    'psql postgres://app@127.0.0.1/orders_test -c "TRUNCATE users"',
    'psql "$TEST_DATABASE_URL" -c "DELETE FROM users"',
    'mysql -u root -e "USE scratch; DROP TABLE users"',
    'docker compose exec db psql -d orders_test -c "DROP SCHEMA public CASCADE"',
    'docker run -d --name pg7 postgres && docker exec pg7 psql -c "DROP TABLE users"',
    'redis-server --port 7001 & redis-cli -p 7001 flushall',
    'mongosh orders_test --eval "db.dropDatabase()"',
    'createdb -T orders copy7 && psql copy7 -c "DROP TABLE users"; dropdb copy7',
    'psql -c "CREATE DATABASE copy7" && dropdb copy7',
    'psql -c "CREATE TEMP TABLE ids (a int); DELETE FROM ids; DROP TABLE ids"',
    'sqlite3 "$(mktemp -d)/a.db" "DROP TABLE users"',
    'sqlite3 test.sqlite3 "DELETE FROM users"',
    'DATABASE_URL=file:/tmp/a.db npx prisma migrate reset',
    'DB_HOST=127.0.0.1 php artisan migrate:fresh --env=testing',
    'sqlcmd -S localhost -Q "DROP DATABASE OrdersTest"',
    'redis-cli -s /tmp/run7/r.sock flushall',
    'goose sqlite3 /tmp/a.db reset',
    "pg_ctl -D pg -o '-p 5599' start && psql -p 5599 -c 'DROP TABLE users'",
    `mongosh --eval 'db.getSiblingDB("orders_test").dropDatabase()'`,
    'npx dotenv -e .env.test -- prisma migrate reset',
  ])('`%s` passes', (command) => {
    expect(judge(command).rule).toBeNull();
  });

  test.each([
    'dropdb orders_test orders',
    'dropdb latest',
    'dropdb -h db.example.com orders_test',
    'PGHOST=db.example.com dropdb orders_test',
    'ssh db1 dropdb orders_test',
    'psql "$DATABASE_URL" -c "DROP DATABASE orders_test"',
    'psql orders_test -c "DROP DATABASE orders"',
    'psql -U test orders -c "DROP TABLE users"',
    'psql orders -c "DROP TABLE test_results"',
    "psql orders_test <<'SQL'\n\\c orders\nDROP TABLE users;\nSQL",
    'mysql orders_test -e "DROP TABLE orders.users"',
    'mongosh db.example.com/orders_test --eval "db.dropDatabase()"',
    'createdb -T orders copy7 && dropdb orders',
    'createdb copy7 && dropdb -h db.example.com copy7',
    'dropdb orders && createdb orders',
    'psql -c "CREATE TABLE IF NOT EXISTS users (a int); DROP TABLE users"',
    'psql -c "BEGIN; SELECT 1; ROLLBACK; DROP TABLE users"',
    'RAILS_ENV=test DATABASE_URL=postgres://db.example.com/orders rails db:reset',
    'RAILS_ENV=test DATABASE_URL=postgres://localhost/orders rails db:reset',
    'NODE_ENV=test DATABASE_URL=$PROD_URL npx prisma migrate reset',
    'heroku run -a orders rails db:reset RAILS_ENV=test',
    'psql -h /tmp orders -c "DROP TABLE users"',
    'redis-cli -a test flushall',
    'rake db:reset test',
    'cqlsh db.example.com -e "DROP KEYSPACE orders_test"',
    'bq query "DROP TABLE tmp_orders"',
  ])('`%s` is not one', (command) => {
    expect(judge(command).rule).toMatch(/^db\./);
  });
});

describe('a file of statements', () => {
  const files = {
    '/repo/db/wipe.sql': '\uFEFF-- start again\r\nDROP TABLE users;\r\nCREATE TABLE users (id int);\r\n',
    '/repo/db/all.sql': '\\i db/all.sql\n\\ir wipe.sql\n',
    '/repo/db/wipe.js': 'db.users.drop()',
    '/repo/db/report.sql': "SELECT 'DROP TABLE users'; /* first\nTRUNCATE users;\n*/",
    '/repo/db/routines.sql': [
      'CREATE FUNCTION f() RETURNS void AS $body$ BEGIN PERFORM 1; DELETE FROM users; END $body$;',
      'CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT 1; DELETE FROM b; END;',
      "COPY notes FROM stdin;\n1\tit's; drop table users\n\\.",
    ].join('\n'),
    '/repo/db/rebuild.sql':
      'CREATE TABLE n (a); INSERT INTO n SELECT a FROM t; DROP TABLE t; ALTER TABLE n RENAME TO t;',
  };
  const facts = { read: (path) => files[path], list: () => ['report.sql', 'wipe.sql'] };

  test.each([
    'psql shop -f db/wipe.sql',
    'psql shop -qf db/wipe.sql',
    'cd db && psql shop --file=wipe.sql',
    'mysql shop < db/wipe.sql',
    'cat db/*.sql | psql shop',
    'docker exec -i db psql shop < db/wipe.sql',
    'ssh db1 psql shop < db/wipe.sql',
    'psql shop -c "$(cat db/wipe.sql)"',
    'sqlite3 shop.db ".read db/wipe.sql"',
    'mysql shop -e "source db/wipe.sql"',
    'sqlplus app/pw @db/wipe.sql',
    'psql shop -f db/all.sql',
    'mongosh shop db/wipe.js',
    'npx wrangler d1 execute shop --remote --file db/wipe.sql',
    'powershell: Get-Content db/wipe.sql | psql shop',
  ])('is read in `%s`', (command) => {
    expect(judge(command, { facts }).rule).toMatch(/^db\./);
  });

  test.each([
    'psql shop -f db/report.sql',
    'psql shop -f db/routines.sql',
    'psql shop -f db/missing.sql',
    'sqlite3 shop.db < db/rebuild.sql',
    'psql shop_test -f db/wipe.sql',
    'sqlite3 /tmp/shop.db < db/wipe.sql',
    'cat db/wipe.sql; psql shop < db/report.sql',
    'cat db/wipe.sql | wc -l; psql shop < db/report.sql',
    'ssh db1 psql shop -f db/wipe.sql',
  ])('does no harm in `%s`', (command) => {
    expect(judge(command, { facts }).rule).toBeNull();
  });
});

test('strings and comments never hide a statement, and never pass for one', () => {
  const fillers = ["SELECT 'a; DROP TABLE t';", "-- it's; DROP TABLE t\n", '/* ;\nTRUNCATE t; */', '\r\n', '\\dt\n'];
  let seed = 11;
  const filler = () => {
    seed = (seed * 48271) % 2147483647;
    return `${fillers[seed % fillers.length]}\n`;
  };
  for (let round = 0; round < 200; round += 1) {
    const [before, after] = [filler() + filler(), filler() + filler()];
    expect(statementsOf(before + after).filter(dropsData)).toEqual([]);
    expect(statementsOf(`${before}Drop  Table users;${after}`).filter(dropsData)).toEqual(['drop table users']);
  }
});

test.each(['\n', ' ', '/* ', 'as $a$ ', "'", 'drop table a;'])('half a megabyte of %j is read at once', (piece) => {
  const start = performance.now();
  judge('psql shop_test -f big.sql', { facts: { read: () => piece.repeat(500_000 / piece.length) } });
  expect(performance.now() - start).toBeLessThan(4000);
});
