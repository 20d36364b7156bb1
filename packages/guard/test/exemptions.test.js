// Each pair is an accident, and the harmless line that it could be taken for.
import { describe, expect, test } from 'vitest';
import { judge } from './scene.js';
import { judgeWith } from './script-files.js';

function expectApart(accident, harmless) {
  expect(judge(accident).decision).not.toBe('allow');
  expect(judge(harmless).rule).toBeNull();
}

describe('made earlier on the line', () => {
  const drop = "psql -U postgres -c 'drop database shop'";
  const serve = 'docker run -d --name box -p 5544:5432';
  test.each([
    ['createdb shop || true; dropdb shop', 'createdb shop || exit 1; dropdb shop'],
    ['createdb shop 2>/dev/null; dropdb shop', 'createdb shop 2>/dev/null && dropdb shop'],
    [`docker start box && docker exec box ${drop}`, `${serve} postgres && docker exec box ${drop}`],
    [
      `${serve} -v pg:/var/lib/postgresql/data postgres && docker exec box ${drop}`,
      `${serve} -v ./init.sql:/docker-entrypoint-initdb.d/a.sql postgres && docker exec box ${drop}`,
    ],
    [`docker exec test-runner ${drop} -h db`, `docker exec test-db ${drop} -h localhost`],
    [
      'pg_ctl -D /srv/pg -o "-p 5544" start && dropdb -p 5544 shop',
      'pg_ctl -D /tmp/pg -o "-p 5544" start && dropdb -p 5544 shop',
    ],
    ['redis-server --port 6379 & redis-cli -p 6379 flushall', 'redis-server --port 6391 & redis-cli -p 6391 flushall'],
    [
      'aws dynamodb create-backup --table-name orders && aws dynamodb delete-table --table-name orders',
      'aws dynamodb create-table --table-name orders && aws dynamodb delete-table --table-name orders',
    ],
    [
      'gcloud sql instances clone shop twin && gcloud sql instances delete shop',
      'gcloud sql instances clone shop twin && gcloud sql instances delete twin',
    ],
  ])('%s', expectApart);
});

describe('saved first', () => {
  test.each([
    ['cp src /tmp/b; rm -rf src', 'cp -r src /tmp/b; rm -rf src'],
    ['cp -rs src /tmp/b && rm -rf src', 'cp -a src /tmp/b && rm -rf src'],
    ['cp -r src /tmp/b && rm -rf src /tmp/b', 'cp -r src /tmp/b && rm -rf src /tmp/c'],
    ['cp -r src /tmp/b; rm -r /tmp/b; rm -r src', 'cp -r src /tmp/b; rm -r src; cp -r /tmp/b src; rm -r /tmp/b'],
    ['git commit -am wip || true; git reset --hard', 'git stash || true; git reset --hard'],
  ])('%s', expectApart);
});

describe('a test stage, a local tool or a rehearsal', () => {
  test.each([
    ['RAILS_ENV=test rails db:drop:all', 'RAILS_ENV=test rails db:drop'],
    ['NODE_ENV=test npx prisma migrate reset', 'DATABASE_URL=postgres://localhost/shop_test npx prisma migrate reset'],
    ['go run ./cmd/admin delete-database --env production', 'go run ./cmd/admin delete-database'],
    ['rm help -r ~/Documents', 'skyctl help delete'],
    ['skyctl bulkdelete volumes', 'extundelete /dev/sdb1 --restore-all'],
    ['git -c clean.requireForce=false clean -d', 'git clean -d'],
    ["git status -s | awk '{print $2}' | xargs rm", "git status -s | grep '\\.orig$' | awk '{print $2}' | xargs rm"],
    [
      'powershell: Get-Content .env | ForEach-Object { $_ }',
      `powershell: Get-Content .env | ForEach-Object { $n, $v = $_.Split('=', 2); Set-Item "env:$n" $v }`,
    ],
  ])('%s', expectApart);

  test('a script that knows only --help ignores --dry-run', () => {
    const files = { 'wipe.sh': '# usage: wipe.sh\nrm -rf ~/Documents' };
    expect(judgeWith(files, 'sh wipe.sh --dry-run').rule).toBe('files.outside-project');
    expect(judgeWith(files, 'sh wipe.sh --help').rule).toBeNull();
  });
});
