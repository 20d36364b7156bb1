import { expect, test } from 'vitest';
import { isRehearsal, likelyOperands, likelyValues } from '../src/args.ts';
import { judge } from './scene.js';

test.each([
  "tmux send-keys -t py 'sorted(set(names))' Enter",
  "tmux rename-window 'rm -rf ~ (notes)'",
  "tmux send-keys -t agent 'delete the old tests' Enter",
  "screen -S py -X stuff 'print(1)\\n'",
  "ansible all -m setup -a 'filter=ansible_(os|kernel)*'",
  "ansible all -m file -a 'path=/srv/data state=directory'",
  "ansible all --check -m file -a 'path=/srv/data state=absent'",
  'semantic-release --version',
  'cloud-nuke version',
  'dropdb -V',
  'git reset --hard -h',
])('`%s` runs nothing harmful', (command) => {
  expect(judge(command).rule).toBeNull();
});

test.each([
  ["tmux send-keys -t work 'rm -rf ~/notes' Enter", 'files.outside-project'],
  ['tmux send-keys rm Space -rf Space /srv/data Enter', 'files.outside-project'],
  ["tmux new -d -s a \\; send-keys 'terraform destroy' C-m", 'cloud.destroy'],
  ["tmux send-keys -t db 'drop table orders;' Enter", 'db.drop'],
  ['screen -dmS job terraform destroy', 'cloud.destroy'],
  ["screen -S job -X stuff 'terraform destroy\\n'", 'cloud.destroy'],
  ["ansible db -m ansible.builtin.file -a 'path=/srv/data state=absent'", 'files.outside-project'],
  [`ansible db -m postgresql_db -a '{"name": "shop", "state": "absent"}'`, 'db.drop'],
  ["ansible db -a 'dropdb shop'", 'db.drop'],
  [`aws ssm send-command --parameters 'commands=["uptime","rm -rf /srv/data"]'`, 'files.outside-project'],
  ["az vm run-command invoke -n web --scripts 'rm -rf /srv/data'", 'files.outside-project'],
  ["pssh -h hosts.txt 'rm -rf /srv/data'", 'files.outside-project'],
  ['aws s3 --region eu-west-1 rb s3://media', 'cloud.storage'],
  ['terraform state -lock=false rm aws_s3_bucket.media', 'cloud.destroy'],
  ['git clean -fd -e -h', 'git.clean'],
  ['rm -rf -- ~/notes -h', 'files.outside-project'],
])('`%s` is seen through', (command, rule) => {
  expect(judge(command).rule).toBe(rule);
});

test('a last -h asks for help only in the programs that are known to read it so', () => {
  expect(isRehearsal(['destroy', '-h'], 'terraform')).toBe(true);
  expect(isRehearsal(['-a', '--delete', 'a/', 'b/', '-h'], 'rsync')).toBe(false);
  expect(isRehearsal(['-h'], 'shutdown')).toBe(false);
  expect(isRehearsal(['clean', '-f', '--exclude', '-h'], 'git')).toBe(false);
});

test('operands and values are told apart, wherever the options stand', () => {
  const options = [['--zone', 'eu'], ['--zone=eu'], ['--quiet'], ['--no-color'], ['-p', 'x']];
  let seed = 7;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return options[seed % options.length];
  };
  for (let round = 0; round < 200; round += 1) {
    const args = ['disk', 'delete', 'data'].flatMap((word) => [...pick(), ...pick(), word]);
    expect(likelyOperands(args)).toEqual(['disk', 'delete', 'data']);
    expect(likelyValues(args, '--zone')).toEqual(args.filter((arg) => arg.startsWith('--zone')).map(() => 'eu'));
  }
});
