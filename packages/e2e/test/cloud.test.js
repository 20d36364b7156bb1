// What `cloud setup` writes. The vendors' clouds are not run: the script is, with a stand-in for npm.
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, setUpInPlace } from './helpers.js';

const SCRIPT = '.keelson/hooks/cloud-setup.sh';
const WORKFLOW = '.github/workflows/copilot-setup-steps.yml';
const ADDRESS = 'https://files.invalid/keelson-{version}.tgz';

// npm installs neither. `.ci/run` does, and sets the variable.
const lacksLinters =
  ['actionlint', 'shellcheck'].some((tool) => spawnSync(tool, ['--version']).status !== 0) &&
  !process.env.KEELSON_TEST_LINTERS;

async function withCloud(files = {}, flags = ['--package', ADDRESS]) {
  const made = await setUpInPlace(files, 'all');
  const result = await made.cliJson('cloud', 'setup', ...flags);
  made.commit();
  return { made, result };
}

/** A clone whose `npm install` notes the package, and puts `program` in place as the command. */
function machine(made, program = `exec "${process.execPath}" "${bin}" "$@"`) {
  const clone = made.clone();
  const tools = join(clone.root, '../tools');
  clone.write({
    '../tools/keelson-program': `#!/bin/sh\n${program}\n`,
    '../tools/global/bin/.keep': '',
    '../tools/npm': `#!/bin/sh\n[ "$1" = prefix ] && exec echo "${tools}/global"\nfor last; do :; done\necho "$last" >> "${tools}/installed"\ncp "${tools}/keelson-program" "${tools}/global/bin/keelson"\n`,
    '../tools/installed': '',
  });
  for (const name of ['npm', 'keelson-program']) chmodSync(join(tools, name), 0o755);
  const PATH = tools + delimiter + clone.env.PATH;
  return {
    clone,
    installed: () => clone.read('../tools/installed'),
    sh: (line, env) => clone.run('sh', ['-c', line], { env: { PATH, CLAUDE_PROJECT_DIR: clone.root, ...env } }),
  };
}

test('each cloud agent is told to run one script, and uninstall takes it all out', async () => {
  const { made, result } = await withCloud();
  expect(result.hosts.sort()).toEqual(['claude', 'codex', 'copilot', 'cursor']);
  for (const file of [WORKFLOW, '.cursor/environment.json', '.claude/settings.json'])
    expect(made.read(file)).toContain(SCRIPT);
  expect(result.steps.find(({ host }) => host === 'codex').step).toContain(`sh ${SCRIPT}`);
  const clone = made.clone();
  expect([(await clone.cliJson('cloud', 'setup')).changes, (await clone.cli('sync', '--check')).exitCode]).toEqual([
    [],
    0,
  ]);
  await clone.cli('uninstall', '--yes');
  expect(clone.files()).toEqual({});
});

test.skipIf(lacksLinters)('actionlint and shellcheck have nothing to say about it', async () => {
  const { made } = await withCloud();
  const { command } = JSON.parse(made.read('.claude/settings.json')).hooks.SessionStart.at(-1).hooks[0];
  const runs = [
    made.run('actionlint', [WORKFLOW]),
    made.run('shellcheck', [SCRIPT]),
    made.run('shellcheck', ['-s', 'sh', '-'], { input: command }),
  ];
  expect(runs).toEqual(runs.map(() => ({ exitCode: 0, stdout: '', stderr: '' })));
});

test("the team's own set-up stays as it is, with the line to add", async () => {
  const own = { [WORKFLOW]: 'name: Ours\n', '.cursor/environment.json': '{ "install": "make deps" }\n' };
  const { made, result } = await withCloud(own);
  expect(made.files()).toMatchObject(own);
  expect(result.steps.filter(({ step }) => /your own/.test(step)).map(({ host }) => host)).toEqual([
    'copilot',
    'cursor',
  ]);
});

test("Claude Code's hook installs the pinned version once, and only in the cloud", async () => {
  const { made } = await withCloud();
  const { clone, installed, sh } = machine(made);
  const { command } = JSON.parse(made.read('.claude/settings.json')).hooks.SessionStart.at(-1).hooks[0];
  expect([sh(command).exitCode, installed()]).toEqual([0, '']);
  for (const _ of [1, 2])
    expect(sh(command, { CLAUDE_CODE_REMOTE: 'true' })).toMatchObject({ exitCode: 0, stdout: '' });
  expect(installed()).toBe(
    `${ADDRESS.replace('{version}', JSON.parse(made.read('.keelson/manifest.json')).keelson)}\n`,
  );
  expect(clone.run('node', ['.keelson/hooks/launch.cjs', 'memory', 'add', 'Tides turn at six.']).exitCode).toBe(0);
});

test('the script refuses another version, and a name on a registry', async () => {
  const { made } = await withCloud({}, []);
  const { installed, sh } = machine(made, 'echo 0.0.1');
  expect([sh(`sh ${SCRIPT}`, { KEELSON_PACKAGE: 'keelson' }).exitCode, installed()]).toEqual([1, '']);
  expect(sh(`sh ${SCRIPT}`, { KEELSON_PACKAGE: './a.tgz' })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('not the whole CLI of version'),
  });
});

test.each([
  'keelson',
  "https://a.invalid/'; true '",
  'https://a.invalid/$(true)',
  'https://me:harbour@a.invalid/a.tgz',
])('%s is no package', async (address) => {
  const made = await setUpInPlace();
  expect([
    (await made.cli('cloud', 'setup', '--package', address)).exitCode,
    made.git('status', '--porcelain'),
  ]).toEqual([2, '']);
});
