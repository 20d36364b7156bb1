// A teammate has what is committed, and either no Keelson or one behind a wrapper.
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { fireHook } from '@keelson/testkit';
import { describe, expect, test } from 'vitest';
import { beforeCommand, bin, claudeHook, fixture, isRunning, project, setUp } from './helpers.js';

const LAUNCHER = '.keelson/hooks/launch.cjs';
const isWindows = process.platform === 'win32';

async function teammate(made) {
  const clone = (made ?? (await setUp({ 'src/a.ts': 'old\n' }))).clone();
  const launchWith = (options, ...args) => clone.run(process.execPath, [join(clone.root, LAUNCHER), ...args], options);
  const launch = (...args) => launchWith({}, ...args);
  return { ...clone, launchWith, launch, ask: (...args) => JSON.parse(launch('--json', ...args).stdout) };
}

describe('with no Keelson', () => {
  test('a refusal names the launcher, which lets the call through once and brings work back', async () => {
    const mate = await teammate();
    mate.write({ 'src/a.ts': 'changed\n' });
    mate.configure({ guard: { level: 'strict' } });
    const reason = beforeCommand(mate, 'git reset --hard').permissionDecisionReason;
    expect(reason).toContain('`keelson guard allow-once`');
    expect(reason).toContain(`\`node ${LAUNCHER} guard allow-once\``);
    expect(mate.ask('guard', 'allow-once', '--yes')).toEqual({ allowed: 'git reset --hard', minutes: 15 });
    expect(mate.launch('guard', 'check', '--', 'git', 'reset', '--hard').exitCode).toBe(0);

    const { additionalContext } = beforeCommand(mate, 'git reset --hard');
    const [{ id }] = mate.ask('guard', 'snapshots').snapshots;
    expect(additionalContext).toContain(`\`keelson guard restore ${id}\``);
    expect(additionalContext).toContain(`\`node ${LAUNCHER} guard restore ${id}\``);
    expect(beforeCommand(mate, 'git reset --hard').permissionDecision).toBe('deny');

    mate.write({ 'src/a.ts': 'newer\n' });
    const attempts = [[], ['--force=false'], ['--force', '--help'], ['--force', '']];
    expect(attempts.map((args) => mate.launch('guard', 'restore', ...args).exitCode)).toEqual([1, 1, 0, 2]);
    expect(mate.read('src/a.ts')).toBe('newer\n');
    expect(mate.ask('guard', 'restore', id, '--force')).toMatchObject({ id, saved: expect.any(String) });
    expect(mate.read('src/a.ts')).toBe('changed\n');

    // A Keelson that was run from its clone is found by the hooks, and is still not on PATH.
    await mate.cli('guard', 'log');
    expect(beforeCommand(mate, 'git reset --hard').permissionDecisionReason).toContain(LAUNCHER);
  });

  test('the launcher answers as the installed CLI does', async () => {
    const mate = await teammate();
    mate.write({ 'src/a.ts': 'changed\n' });
    beforeCommand(mate, 'git reset --hard');
    beforeCommand(mate, 'rm -rf ~');
    const lines = [
      ['guard', 'check', 'ls'],
      ['guard', 'check', '--', 'git', 'commit', '-m', 'a; git reset --hard'],
      ['guard', '-C', 'src', 'check', '--json', '--', 'rm', 'a.ts'],
      ['--json', 'guard', 'check', '--shell', 'PowerShell', '-y', '--', 'Remove-Item src -Recurse'],
      ['guard', 'allow-once', '--json'],
      ['guard', 'allow-once', '--', 'rm -rf ~'],
      ['guard', 'allow-once', '--json', '--', 'git', 'stash', 'drop'],
      ['guard', 'snapshots'],
      ['guard', 'snapshots', '--json'],
      ['guard', 'restore'],
      ['guard', 'restore', 'none', '--json'],
      ['status', '-C', 'missing', '--json'],
    ];
    const shown = ({ exitCode, stdout, stderr }) => ({ exitCode, stdout, stderr });
    // The CLI leaves a pointer to itself, so it runs last.
    const alone = lines.map((args) => shown(mate.launch(...args)));
    for (const [index, args] of lines.entries()) expect(alone[index], args.join(' ')).toEqual(await mate.cli(...args));
    expect(alone.map(({ exitCode }) => exitCode)).toEqual([0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 2, 2]);
  });

  test('bad usage exits 2, with JSON if that was asked for', async () => {
    const mate = await teammate();
    for (const line of [
      'guard check',
      'guard check --shell fish ls',
      'guard restore --forse',
      'status now',
      'guard --command ls allow-once',
    ]) {
      const { exitCode, stdout } = mate.launch(...line.split(' '), '--json');
      expect([exitCode, Object.keys(JSON.parse(stdout).error)], line).toEqual([2, ['message', 'problems']]);
    }
  });

  test('status says what is on and what is off, from any folder', async () => {
    const mate = await teammate();
    mate.configure({ oracles: { test: 'npm test' } });
    expect(mate.launch('status').stdout).toMatch(
      /last fired: [\s\S]*not installed.*memory and checks are off.*not examined/,
    );
    const fromOutside = () => JSON.parse(mate.launchWith({ cwd: '..' }, 'status', '-C', 'project', '--json').stdout);
    const alone = fromOutside();
    const { root, setUp, branch, profile, guard } = await mate.cliJson('status');
    expect(alone).toMatchObject({ root, setUp, branch, profile, guard, hosts: [{ id: 'claude' }], snapshots: 0 });
    expect([alone.installed, guard.untrusted]).toEqual([false, ['oracles.test']]);
    expect(fromOutside()).toHaveProperty('memory');
  });

  test('any other command says how to install the version that wrote the project', async () => {
    const mate = await teammate();
    mate.write({ '.keelson/manifest.json': '{ "keelson": "1.2.3" }' });
    expect(mate.launch('memory', 'add', 'x', '--cite', 'a')).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(/npm run pack.*release\/keelson-1\.2\.3\.tgz/),
    });
    mate.write({ '.keelson/manifest.json': '{' });
    expect(mate.ask('sync').error.message).toContain('keelson-<version>.tgz');
  });
});

describe('with a wrapper on PATH', () => {
  const realCli = `"${process.execPath}" "${bin}" ${isWindows ? '%*' : '"$@"'}`;

  /** Puts a script on the teammate's PATH, and returns how to count its runs. */
  function wrap(mate, line, { name = 'keelson', folder = join(mate.env.HOME, 'shims'), entry = folder } = {}) {
    const runs = join(mate.env.HOME, 'runs');
    const script = `${isWindows ? '@echo off' : '#!/bin/sh'}\necho run>> "${runs}"\n${line}\n`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, isWindows ? `${name}.cmd` : name), script, { mode: 0o755 });
    mate.env.PATH = entry + delimiter + mate.env.PATH;
    return () => (existsSync(runs) ? readFileSync(runs, 'utf8').trim().split('\n').length : 0);
  }

  const start = (mate, session = 'one') =>
    claudeHook(mate, 'SessionStart-startup', { session_id: session }).additionalContext ?? '';

  test('a hook finds the Keelson behind it, and runs it once', async () => {
    const made = await setUp();
    await made.cli('memory', 'add', 'The harbour closes at dusk.');
    made.commit();
    const mate = await teammate(made);
    const runs = wrap(mate, realCli);
    expect([beforeCommand(mate, 'ls'), runs()]).toEqual([{}, 0]);
    for (const session of ['one', 'two']) expect(start(mate, session)).toContain('closes at dusk');
    expect([runs(), mate.git('status', '--porcelain')]).toEqual([1, '']);
  });

  // As with mise and Volta, whose shims are links to one program.
  test.skipIf(isWindows)('a shim that goes by its own name and by the folder is found', async () => {
    const mate = await teammate(await setUp({ '.tool-versions': 'nodejs 22\n' }));
    const folder = join(mate.env.HOME, 'shims');
    wrap(mate, `[ "$(basename "$0")" = keelson ] && [ -f .tool-versions ] && exec ${realCli}`, { name: 'manager' });
    symlinkSync('manager', join(folder, 'keelson'));
    expect(mate.ask('status')).toHaveProperty('memory');
  });

  test("the MCP server finds a host's own command, and loses none of its input", async () => {
    const mate = await teammate();
    wrap(mate, realCli, { name: 'keelson-claude' });
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
    const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
    expect(JSON.parse(mate.launchWith({ input }, 'mcp', 'serve').stdout).result.serverInfo.name).toBe('keelson');
  });

  test('a useless one is run once, and again when it changes', async () => {
    const mate = await teammate();
    const runs = wrap(mate, 'exit 1');
    for (const session of ['one', 'two']) expect(start(mate, session)).toContain('not installed');
    expect([mate.ask('status').installed, runs()]).toEqual([false, 1]);
    wrap(mate, realCli);
    expect(mate.ask('status')).toHaveProperty('memory');
  });

  test('one that the repository supplies is never run', async () => {
    const mate = await teammate();
    const counters = [
      wrap(mate, realCli, { folder: mate.root, entry: '' }),
      wrap(mate, realCli, { folder: mate.root, entry: '.' }),
      wrap(mate, realCli, { folder: join(mate.root, 'bin'), entry: 'bin' }),
    ];
    expect(start(mate)).toContain('not installed');
    expect([mate.ask('status').installed, ...counters.map((runs) => runs())]).toEqual([false, 0, 0, 0]);
  });

  test.skipIf(isWindows).each([
    ['its arguments', (launcher) => `env -i PATH="$PATH" HOME="$HOME" ${launcher} "$@"`],
    ['its environment', (launcher) => `${launcher} status`],
  ])('one that calls the launcher with only %s does not recurse', async (_, line) => {
    const mate = await teammate();
    const runs = wrap(mate, line(`"${process.execPath}" "${join(mate.root, LAUNCHER)}"`));
    expect([mate.ask('status').installed, runs()]).toEqual([false, 1]);
  });

  test.skipIf(isWindows)('one that hangs is ended, with what it started', async () => {
    const mate = await teammate();
    wrap(mate, 'sleep 100 & echo $! > "$HOME/pid"; wait');
    expect(start(mate)).toContain('not installed');
    expect(isRunning(readFileSync(join(mate.env.HOME, 'pid'), 'utf8'))).toBe(false);
  });

  // A file in a folder's place refuses writes even to the superuser.
  test('it is found where the checkout takes no writes, and hooks spare it where nothing does', async () => {
    const mate = await teammate();
    const runs = wrap(mate, realCli);
    mate.write({ '.keelson/local': '' });
    const findsEngine = () => mate.launch('guard', 'rules', 'git.clean').exitCode === 0;
    expect([findsEngine(), findsEngine(), runs()]).toEqual([true, true, 1]);

    rmSync(mate.env.XDG_CACHE_HOME, { recursive: true });
    writeFileSync(mate.env.XDG_CACHE_HOME, '');
    const payload = fixture('payloads/claude-code/PostToolUse-Write.json');
    expect([fireHook(mate, 'claude', { payload }).exitCode, runs()]).toEqual([0, 1]);
    expect(findsEngine()).toBe(true);
  });

  test.skipIf(isWindows)('one that cannot be started is passed over', async () => {
    const mate = await teammate();
    wrap(mate, realCli);
    const folder = join(mate.env.HOME, 'broken');
    wrap(mate, realCli, { folder });
    chmodSync(join(folder, 'keelson'), 0o644);
    expect(mate.ask('status')).toHaveProperty('memory');
  });
});

test.skipIf(isWindows).each(['.', 'apps/my web'])("the root files' command finds a project at %s", async (folder) => {
  const made = project({ [`${folder}/src/a.ts`]: 'old\n', [`${folder}/.keelson/rules/a.md`]: 'Be brief.\n' });
  await made.cli('-C', folder, 'init', '--hosts', 'claude');
  made.commit();
  const mate = made.clone();
  const root = join(mate.root, folder);
  const command = `node "$(git rev-parse --show-toplevel)/${posix.join(folder, LAUNCHER)}"`;
  const ask = (cwd, words) => JSON.parse(mate.run('sh', ['-c', `${command} --json ${words}`], { cwd }).stdout);
  const statuses = () => ['.', `${folder}/src`].map((cwd) => ask(cwd, 'status'));

  expect(statuses()).toMatchObject(Array(2).fill({ root, installed: false }));
  mate.write({ [`${folder}/src/a.ts`]: 'changed\n' });
  expect(ask(`${folder}/src`, 'guard check -- rm a.ts').decision).toBe('ask');
  await mate.cli('-C', folder, 'guard', 'log');
  expect(statuses()).toMatchObject(Array(2).fill({ root, memory: {} }));

  const judged = (words) => ask(`${folder}/src`, `guard check -- '${command} ${words}'`).rule;
  expect(['status', 'rules share CLAUDE.md'].map(judged)).toEqual([null, 'keelson.people-only']);
});

test.each(['relaxed', 'standard', 'strict'])(
  'at the %s level, the launcher is judged as `keelson` is',
  async (level) => {
    const made = await setUp({ 'src/a.ts': 'old\n' });
    const ordinary = [
      'status',
      'sync --check',
      'memory add "Never run git reset --hard; trust the tests" --cite src/a.ts:1',
      'loop start "Fix it" --oracle "npm test"',
      'guard check -- git reset --hard',
      'guard restore',
      'trust --help',
    ];
    const forPeople = [
      'trust --yes',
      'guard allow-once',
      '-C . --json guard allow-once -- git clean -fd',
      'rules share CLAUDE.md',
    ];
    const launchers = ['', '/apps/web', '/my app (old)'].flatMap((below) =>
      ['node', 'cd src; node'].map((start) => `${start} "$(git rev-parse --show-toplevel)${below}/${LAUNCHER}"`),
    );
    const cases = [
      ...ordinary.map((words) => ({ words, rule: null })),
      ...forPeople.map((words) => ({ words, rule: 'keelson.people-only' })),
    ].flatMap(({ words, rule }) =>
      ['posix', 'powershell'].flatMap((shell) =>
        launchers.map((start) => ({ command: `${start} ${words}`, shell, rule })),
      ),
    );
    const { stdout } = made.run(process.execPath, [bin, 'guard', 'check', '--batch'], {
      input: cases.map((each) => JSON.stringify(each)).join('\n'),
      env: { KEELSON_GUARD_LEVEL: level },
    });
    const rules = stdout.split('\n').map((line) => JSON.parse(line).rule);
    expect(cases.map((each, index) => ({ ...each, rule: rules[index] }))).toEqual(cases);
  },
);

test('every committed script says that it is generated', async () => {
  const scripts = Object.entries((await setUp({}, 'all')).files(true)).filter(([file]) => /\.c?js$/.test(file));
  expect(scripts.map(([file]) => file)).toEqual(
    expect.arrayContaining([LAUNCHER, expect.stringContaining('opencode/')]),
  );
  for (const [file, text] of scripts) expect(text.slice(0, 500), file).toMatch(/rewrites this file\.\n.*@generated/s);
});
