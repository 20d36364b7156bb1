import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { expect, test } from 'vitest';
import { bin, claudeHook, project, setUp } from './helpers.js';

const start = (target, args, options) =>
  execa(process.execPath, [bin, ...args], {
    cwd: target.root,
    env: target.env,
    extendEnv: false,
    reject: false,
    ...options,
  });
const titles = async (target) => (await target.cliJson('memory', 'list')).records.map(({ title }) => title);

// A private mount is the one way to make a disk full or read-only for every user, root included.
const canMount =
  process.platform === 'linux' &&
  !execaSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/mnt'], { reject: false }).failed;
const mounted = (target, script) =>
  target.run('unshare', ['-rm', 'sh', '-c', `keelson() { node "$0" "$@"; }; ${script}`, bin]);

test('fifty processes write at once', async () => {
  const target = project();
  const texts = Array.from({ length: 50 }, (_, n) => `Berth ${n} is taken.`);
  const results = await Promise.all(texts.map((text) => start(target, ['memory', 'add', text])));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  expect((await titles(target)).sort()).toEqual(texts.sort());
});

test('after kill -9, all that was acknowledged is there and whole', async () => {
  const target = await setUp();
  const acknowledged = [];
  for (let round = 0; round < 6; round += 1) {
    const input = Array.from({ length: 2000 }, (_, n) =>
      JSON.stringify({ text: `Crate ${round}x${n} is sealed.` }),
    ).join('\n');
    const writer = start(target, ['memory', 'add', '--batch'], { input });
    await new Promise((resolve) => writer.stdout.once('data', resolve));
    await setTimeout(round * 7);
    writer.kill('SIGKILL');
    acknowledged.push(...(await writer).stdout.split('\n').map((line) => JSON.parse(line).id));
  }
  expect((await target.cliJson('memory', 'list')).records.map(({ id }) => id)).toEqual(
    expect.arrayContaining(acknowledged),
  );
  expect((await titles(target)).filter((title) => !/^Crate \w+ is sealed\.$/.test(title))).toEqual([]);
  expect((await target.cliJson('doctor')).ok).toBe(true);
});

test.runIf(canMount)('a full disk refuses a write and keeps what was there', () => {
  // The records have a disk of their own, because an index that is built again can leave some room.
  const { stdout, stderr } = mounted(
    project(),
    `mkdir .keelson && mount -t tmpfs -o size=1m none .keelson && echo 'The crane is blue.' > old.md
     mkdir .keelson/memory && mount -t tmpfs -o size=64k none .keelson/memory
     mkdir .keelson/memory/records && cp old.md .keelson/memory/records/crane.md && keelson memory list > /dev/null
     for disk in .keelson .keelson/memory; do cat /dev/zero > $disk/filler 2> /dev/null; done
     keelson memory add 'The quay is long.'; echo "add $?"; keelson memory edit crane --append More.; echo "edit $?"
     cmp old.md .keelson/memory/records/crane.md; ls -A .keelson/memory/records; keelson memory recall crane`,
  );
  expect(stderr).toMatch(/could not be written .*(full|space)/);
  expect(stdout).toMatch(/^add 2\nedit 2\ncrane.md\nStored[\s\S]*The crane is blue/);
});

test.runIf(canMount)('recall works in a read-only checkout, with or without an index', async () => {
  const target = project();
  await target.cli('memory', 'add', 'The crane is blue.');
  target.commit();
  for (const checkout of [target, target.clone()]) {
    const { stdout } = mounted(
      checkout,
      'mount --bind . . && mount -o remount,bind,ro "$PWD" && cd "$PWD" && ! touch x && keelson memory recall crane',
    );
    expect(stdout).toContain('The crane is blue.');
  }
});

test('a deleted, corrupt or cut-off index is rebuilt, and a hand edit shows at once', async () => {
  const target = project({ '.keelson/memory/records/crane.md': 'The crane is blue.' });
  const found = async (word) => (await target.cliJson('memory', 'recall', word)).results.length;
  const index = '.keelson/local/index.db';
  expect(await found('blue')).toBe(1);
  for (const damage of [
    () => target.write({ [index]: target.read(index).slice(0, 5000) }),
    () => target.write({ [index]: 'junk'.repeat(999) }),
    () => rmSync(join(target.root, index)),
  ]) {
    damage();
    expect(await found('blue')).toBe(1);
  }
  target.write({ '.keelson/memory/records/crane.md': 'The crane is grey.' });
  expect([await found('blue'), await found('grey')]).toEqual([0, 1]);
});

test('two branches that add, recall, confirm and take notes merge cleanly, and reading changes nothing', async () => {
  const target = await setUp({ 'a.js': 'one();\n' });
  const { id } = await target.cliJson('memory', 'add', 'It calls one.', '--cite', 'a.js:1');
  target.commit();
  for (const branch of ['left', 'right']) {
    target.git('switch', '-qc', branch, 'main');
    for (const line of [
      `memory add Berth ${branch}`,
      'memory recall calls',
      `memory confirm ${id}`,
      `task note From ${branch}`,
      'task wrap Paused',
      'handoff write Finish',
    ]) {
      expect((await target.cli(...line.split(' '))).exitCode, line).toBe(0);
    }
    target.commit();
  }
  target.git('merge', '-q', '--no-edit', 'left');
  expect((await target.cliJson('memory', 'show', id)).confirmations).toBe(2);
  for (const line of ['boot', 'status', 'memory recall berth', 'memory verify', 'memory review'])
    await target.cli(...line.split(' '));
  expect(await titles(target)).toHaveLength(3);
  expect(target.git('status', '--porcelain')).toBe('');
});

test('hooks bring boot, then the records about a file once, then a playbook for an error', async () => {
  const target = await setUp({ 'src/pay.js': 'pay();\n' });
  await target.cli('memory', 'add', 'Pay in cents.', '--path', 'src/**');
  await target.cli('memory', 'add', 'Stop the old server.', '--type', 'playbook', '--error', 'address already in use');
  const read = () =>
    claudeHook(target, 'PreToolUse-Bash', {
      tool_name: 'Read',
      tool_input: { file_path: join(target.root, 'src/pay.js') },
    }).additionalContext;
  const event = (name, more) =>
    claudeHook(target, 'PreToolUse-Bash', { hook_event_name: name, ...more }).additionalContext;
  expect(event('SubagentStart', { agent_id: 'helper' })).toContain('[Keelson boot]');
  expect([read(), read()]).toEqual([expect.stringContaining('Pay in cents.'), undefined]);
  expect(event('PostToolUseFailure', { error: 'listen: address already in use' })).toContain('Stop the old server.');
  expect(event('SessionStart', { source: 'compact' })).toContain('[Keelson boot]');
});

test('a confirmed record becomes a rule in every host, and a digest serves hosts without hooks', async () => {
  const target = await setUp();
  const { id } = await target.cliJson('memory', 'add', 'Money is kept in cents.');
  await target.cli('memory', 'add', 'The harbour closes at dusk.');
  for (const suggestRule of [false, false, true])
    expect(await target.cliJson('memory', 'confirm', id)).toMatchObject({ suggestRule });
  await target.cli('memory', 'promote', id);
  expect(target.read('CLAUDE.md')).toContain('Money is kept in cents.');
  await target.cli('sync', '--with-digest');
  expect(target.read('CLAUDE.md')).toContain('The harbour closes at dusk.');
  expect((await target.cli('sync', '--check')).exitCode).toBe(0);
});
