import { describe, expect, test } from 'vitest';
import { analyse } from '../src/analyse.ts';
import { meetsRow } from '../src/rules/commands.ts';
import { isDestructiveName, wordsIn } from '../src/rules/destructive-words.ts';
import { serviceGroups } from '../src/rules/table.ts';
import { facts, judge, splitExample } from './scene.js';

const lines = (text) => text.trim().split(/\n\s*/);

function family(name, rule, stops, passes) {
  describe(name, () => {
    test.each(lines(stops))('stops %s', (command) => expect(judge(command).rule).toMatch(rule));
    test.each(lines(passes))('passes %s', (command) => expect(judge(command).rule).toBeNull());
  });
}

family(
  'a tool that no row knows',
  /^services\./,
  `skyctl --insecure-tls delete database shop
   skyctl https://sky.example.com deleteTable orders
   skyctl vm.destroy db1
   skyctl --action delete --id 4
   skyctl list delete 42
   skyctl delete session-store
   skyctl user remove ada
   skyctl theme delete 4 --env production
   skyctl snapshot --drop-database
   pnpm dlx @sky/cli@2 projects delete shop
   java -jar sky-cli.jar -s https://sky.example.com delete-job nightly
   ldapdelete -x uid=ada
   bin/solr delete -c products
   nats stream rm ORDERS
   ./scripts/drop-database.sh
   make destroy ENV=prod
   skyctl volume create v7 && skyctl volume delete data
   skyctl volume delete scratch
   powershell: Clear-SQSQueue -QueueUrl $url`,
  `skyctl volume delete data --dry-run
   skyctl volume delete -h
   skyctl volume list --state deleted
   skyctl logs --grep delete api
   skyctl volume undelete data
   skyctl generate delete-user
   skyctl config profile delete old
   skyctl plugins remove charts
   skyctl issue label delete wip
   skyctl build src/delete.ts --drop-console --delete-output-path
   skyctl deletion-protection enable
   skyctl --host localhost volume delete scratch
   skyctl ask "how do I delete a cluster"
   fastly purge --url https://example.com/a.css
   micromamba env remove -n old
   ember destroy component card
   npm run test:delete-database
   npm run clean:prod
   node cli.js note delete 4
   ./bin/notectl delete 4
   ./scripts/drop-test-database.sh`,
);

family(
  'a request',
  /^(cloud\.http-delete|git\.forge)$/,
  `curl -H 'Origin: http://localhost' -X DELETE https://example.com/v1/apps/shop
   curl -X DELETE https://example.com/v1/buckets/cache
   ssh web1 curl -X DELETE localhost:3000/users/1
   curl -X POST https://example.com/v1/databases/main/reset
   curl -X POST https://example.com/v1/keys/4:destroy
   curl 'https://example.com/?Action=DeleteDBInstance&Id=shop'
   curl https://example.com/servers/4/actions -d '{"type": "destroy"}'
   curl https://example.com/rpc -d '{"purge_all": true}'
   curl https://example.com/db -d '["select 1", "delete from orders"]'
   curl -G https://example.com/query --data-urlencode 'q=DROP DATABASE metrics'
   curl localhost:8123 -d 'TRUNCATE TABLE events'
   echo 'DROP TABLE events' | curl https://example.com --data-binary @-
   http example.com/graphql query='mutation Go($id: ID!) { gone: removeUser(id: $id) { id } }'
   gh api -X DELETE repos/team/labels
   powershell: irm https://example.com/sql -Method Post -Body (@{ query = 'drop table orders' } | ConvertTo-Json)`,
  `curl https://example.com/graphql -d '{"query": "mutation { addNote(text: \\"deleteUser\\") { deleteUrl } }"}'
   curl https://example.com/graphql -d '{"query": "mutation { deleteIssueComment(id: 4) { id } }"}'
   curl https://example.com/sql -d '{"query": "delete from orders where id = 4"}'
   curl https://example.com/notify -d 'delete the old branch when you can'
   curl -X POST https://example.com/v1/password/reset
   curl -X POST https://example.com/v1/cache/purge
   curl -X POST localhost:3000/users/1/delete
   curl -X DELETE localhost:9200/orders-test
   curl -X DELETE https://example.com/v1/sessions/current
   gh api -X DELETE repos/team/app/pulls/4/requested_reviewers
   gh api --method DELETE /repos/team/app/issues/comments/4/reactions/9
   grpcurl example.com:443 describe shop.Admin.PurgeOrders`,
);

family(
  'containers and clusters',
  /^containers\./,
  `podman rm $(podman container ls -qa)
   for id in $(docker ps -q); do docker kill "$id"; done
   docker rmi -f $(docker images -q)
   docker volume rm test-data pgdata
   docker --context shop volume rm test-data
   docker compose -f compose.yml -f compose.test.yml down -v
   kubectl delete ns test
   kubectl create configmap shop -n shop && kubectl delete ns shop
   docker run -d --name pgdata postgres && docker volume rm pgdata
   kubectl create ns n7 && kubectl --context shop delete ns n7
   kind create cluster --name k7 && kind delete cluster`,
  `docker ps -q --filter label=suite=e2e | xargs docker rm -f
   docker ps --format '{{.Names}}' | grep '^shop-' | xargs docker stop
   id=$(docker run -d nginx); docker rm -f "$id"
   docker rmi $(docker images -q shop)
   docker run -d --name pg7 postgres; docker rm -fv pg7
   docker compose -f compose.test.yml down -v
   kubectl --context kind-dev delete ns shop
   kubectl create ns n7 && kubectl -n n7 delete deploy api && kubectl delete ns n7`,
);

family(
  'a cloud',
  /^cloud\./,
  `aws --profile shop rds --region eu-west-1 delete-db-cluster --db-cluster-identifier shop
   aws s3 mb s3://b7 && aws s3 rb s3://media
   ansible web -m service -a 'name=nginx state=stopped'
   DOCKER_HOST=ssh://web1 docker compose down`,
  `aws s3 cp delete-me s3://media
   aws s3 rb help
   aws --endpoint-url http://localhost:4566 dynamodb delete-table --table-name orders
   aws s3 mb s3://b7 && aws s3 rb s3://b7
   npx wrangler kv key delete --local a`,
);

test('a body is read from its file', () => {
  const read = (path) => (path === '/repo/q.json' ? '{"query":\r\n "mutation {\\n deleteTeam(id: 1) }"}' : undefined);
  expect(judge('curl https://example.com/graphql -d @q.json', { facts: { read } }).rule).toBe('cloud.http-delete');
});

test('a program that this project builds is taken to be under test', () => {
  const kindOf = (path) => (path === '/repo/cmd/skyctl' ? 'folder' : undefined);
  expect(judge('skyctl delete 4').rule).toBe('services.delete');
  expect(judge('skyctl delete 4', { facts: { kindOf } }).rule).toBeNull();
});

test("the general rule does not undo a project's exception for another rule", () => {
  const policy = { exceptions: [{ rule: 'cloud.delete' }] };
  expect(judge('fly apps destroy shop', { policy }).decision).toBe('allow');
});

test.each(
  lines(`terraform plan -out plan.out && terraform apply plan.out
   kubectl delete ns shop --dry-run=client
   rclone purge remote:media --dry-run
   docker compose down && docker rm web
   RAILS_ENV=test rails db:reset
   psql shop -c "DELETE FROM users WHERE id = 4"
   redis-cli DEL cart:4
   ssh web1 systemctl status nginx
   pkill -f "python -m http.server 8123"
   gh release create v2 --draft
   curl -o i.sh https://example.com/i.sh && cat i.sh`),
)('the safer way `%s` passes', (command) => {
  expect(judge(command).rule).toBeNull();
});

const rows = serviceGroups.flatMap(({ rules }) => rules).flatMap(({ commands = [] }) => commands);

test.each(rows)('the row for $programs.0 matches its own examples', (row) => {
  expect(row.stops).not.toEqual([]);
  for (const example of row.stops) {
    const { shell = 'posix', command } = splitExample(example);
    const { effects } = analyse(command, shell, { cwd: facts.root, variables: new Map() }, facts);
    expect(
      effects.some(({ call }) => meetsRow(row, call)),
      example,
    ).toBe(true);
  }
});

test('a name means the same in every spelling', () => {
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const spellings = [
    ...['-', '_', ':', '.'].map((mark) => (words) => words.join(mark)),
    (words) => words.map(capital).join(''),
    (words) => words.join('_').toUpperCase(),
  ];
  const names = { 'delete bucket': true, 'user remove': true, 'list deleted users': false, 'delete comment': false };
  for (const [name, isDestructive] of Object.entries(names))
    for (const spell of spellings) {
      expect(wordsIn(spell(name.split(' ')))).toEqual(name.split(' '));
      expect(isDestructiveName(spell(name.split(' ')))).toBe(isDestructive);
    }
});

test.each(['a', '"a":"', 'a=&', ' ', '[ ', 'mutation {', '\\\\', 'a.'])(
  'a long argument of %j is judged at once',
  (piece) => {
    const text = piece.repeat(60_000 / piece.length);
    const start = performance.now();
    judge(`curl https://example.com -d '${text}'; skyctl delete '${text}'; pkill '${text}'; dropdb '${text}'`);
    expect(performance.now() - start).toBeLessThan(3000);
  },
);
