import { describe, expect, test } from 'vitest';
import { meetsRow } from '../src/rules/commands.ts';
import { judge } from './scene.js';

describe('a row', () => {
  test.each([
    [{}, ['', 'anything'], []],
    [
      { verbs: ['db drop'] },
      ['db drop x', '-q db drop', '--in prod db drop', '--in=a -q db drop'],
      ['x db drop', 'db'],
    ],
    [{ verbs: ['drop'] }, ['-q list drop'], ['--in=prod list drop', '-q a b drop']],
    [{ verbs: ['drop'], valued: ['--in'] }, ['--in prod drop', '-q drop'], ['--in drop list', '-q list drop']],
    [{ words: ['db drop', 'wipe*'] }, ['x db drop', 'wipe', 'x wipe-all'], ['db x drop', 'swipe', 'DB DROP']],
    [{ words: ['*.db'] }, ['a.db'], ['a_db', 'a.dbx', 'some·a.db']],
    [{ words: [['db', /^(drop|wipe)$/], /^x\d$/] }, ['db wipe', 'x1'], ['wipe', 'db']],
    [{ words: ['dropAll'], options: ['/F'], ignoreCase: true }, ['DROPALL /f'], ['drop /f']],
    [{ options: ['--force'] }, ['--force', '--force=true'], ['--force=false', '--forced', '-force']],
    [{ options: ['-f'], valued: ['-p'] }, ['-f', 'x -rf', '-fp'], ['-pf', '--f', '-a.conf', 'rf']],
    [{ options: ['-o json'] }, ['-o json', '-ojson', '-o=json', '-so json'], ['-o', '-o yaml', 'json -o']],
    [{ verbs: ['a'], words: ['b'], options: ['-c'] }, ['a b -c'], ['a b', 'a -c', 'b -c']],
    [
      { unless: { verbs: ['list'], words: ['plan'], options: ['-n'] } },
      ['x list', '--in list x'],
      ['list', 'x plan', '-vn'],
    ],
    [{ words: ['a'], when: ({ args }) => args.length === 1 }, ['a'], ['a a', 'b']],
  ])('with %o matches %j and not %j', (fields, matching, missing) => {
    const row = { programs: ['other', 'tool*'], ...fields };
    // A dot in the middle stands for a space inside one argument.
    const argsOf = (line) => line.split(' ').map((arg) => arg.replace('·', ' '));
    const meets = (name) => (line) => meetsRow(row, { name, args: argsOf(line) });
    expect([...matching, ...missing].filter(meets('tool.v2'))).toEqual(matching);
    expect(matching.filter(meets('stool'))).toEqual([]);
  });
});

test.each([
  ['an option before the verb', 'gh -R team/app release create v2', 'publish.release'],
  ['an option before the verb', 'docker --context prod push example.com/shop', 'publish.release'],
  ['an option before the verb', 'minikube -p shop delete', 'containers.kubernetes'],
  ['an option before the verb', 'fly -a shop volumes destroy data', 'cloud.delete'],
  ['an option before the verb', 'kubectl -o yaml get secret db', 'secrets.print'],
  ['an option before the verb', 'pulumi --yes up', 'cloud.auto-approve'],
  ['an option with its value', 'terraform apply -auto-approve=true', 'cloud.auto-approve'],
  ['options in a cluster', 'podman rm -af', 'containers.volumes'],
  ['no arguments', 'goreleaser', 'publish.release'],
  ['a harmless-looking name', 'helm push shop-chart.tgz oci://example.com', 'publish.package'],
  ['a suffix on its name', 'cat id_rsa.old', 'secrets.read'],
  ['a list from another command', 'git tag -l | xargs git push --delete origin', 'git.force-push'],
  ['hundreds of arguments', `docker compose down ${'web '.repeat(300)}-v`, 'containers.volumes'],
])('%s does not hide a danger (%#)', (_, command, rule) => {
  expect(judge(command).rule).toBe(rule);
});

test.each([
  'azcopy sync . https://example.com/media --delete-destination=false',
  'gsutil rsync my-data gs://media',
  'pg_restore -Fc -d shop shop.dump',
  'zfs destroy -r -n tank/home',
  'zfs destroy -r tank/home -n',
  'cargo -n publish',
  'badblocks format',
  'helm yank shop',
  'vagrant --provider=docker box remove old',
  'sqlx stop --no-backup',
])('`%s` only looks like a danger', (command) => {
  expect(judge(command).rule).toBeNull();
});

test('`helm delete` takes down a release, and withdraws no package', () => {
  expect(judge('helm delete api').findings.map(({ rule }) => rule)).toEqual(['containers.kubernetes']);
});

test.each([
  ['a last -h that means readable sizes', 'rsync --delete docs/ ~/Documents/ -h'],
  ["Git Bash's doubled slash", 'robocopy docs ~/Documents //MIR'],
  ['cmd by its variable', '"$COMSPEC" //c "rd /s /q D:\\photos"'],
  ['cmd with its commands on stdin', 'echo "rd /s /q D:\\photos" | cmd'],
  ["a framework's console", 'rails runner "User.delete_all"'],
  ["a framework's console", 'python manage.py shell -c "User.objects.all().delete()"'],
])('%s is seen through: %s', (_, command) => {
  expect(judge(command).decision).not.toBe('allow');
});

test.each(['coverage erase', `node -e "const d = new Database(':memory:'); d.exec('CREATE TABLE t(id)')"`])(
  '`%s` is harmless',
  (command) => expect(judge(command).rule).toBeNull(),
);
