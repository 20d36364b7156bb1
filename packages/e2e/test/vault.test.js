import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { startWorker } from '@keelson/sync-worker/local';
import { expect, onTestFinished, test } from 'vitest';
import { bin, claudeHook, installed } from './helpers.js';

const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

function withVault() {
  const project = installed();
  const base = dirname(project.root);
  project.keelson('vault', 'init', '../vault');
  project.env.PATH = `${join(base, 'bin')}:${project.env.PATH}`;
  return {
    ...project,
    base,
    vaultGit: (...args) => project.git('-C', '../vault', ...args),
    standIn(name, script) {
      project.write({ [`../bin/${name}`]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(base, 'bin', name), 0o755);
    },
    /** Every byte of the project, the vault and the home. */
    everything: () =>
      readdirSync(base, { recursive: true, withFileTypes: true })
        .filter((item) => item.isFile() && item.parentPath !== join(base, 'bin'))
        .map((item) => readFileSync(join(item.parentPath, item.name), 'latin1'))
        .join(),
    approve(text, destination) {
      const { id } = project.json('capture', `uh ${text}`);
      project.keelson(
        'draft',
        id,
        '--intent',
        'A habit',
        '--text',
        text,
        '--type',
        'preference',
        '--destination',
        destination,
      );
      return project.json('vault', 'approve', id).path;
    },
  };
}

test('recall and boot show both scopes, and nothing personal reaches the project or a job', () => {
  const project = withVault();
  project.write({
    '../vault/memory/records/preferences/tea.md': 'I take harbour tea.',
    '../vault/memory/records/projects/other/a.md': 'Elsewhere.',
    '../vault/memory/records/projects/project.md': 'Ask the pilot.',
  });
  project.keelson('memory', 'add', 'The harbour closes at dusk.');
  expect(
    project
      .json('memory', 'recall', 'harbour')
      .results.map(({ scope }) => scope)
      .sort(),
  ).toEqual(['personal', 'project']);
  expect(project.json('memory', 'show', 'tea').scope).toBe('personal');
  const booted = claudeHook(project, 'SessionStart-startup').additionalContext;
  expect(booted).toMatch(/\[personal, fact\] Ask the pilot[\s\S]*harbour tea/);
  expect(booted).not.toMatch(/Elsewhere|Who you are/);

  project.configure({
    bridge: { agents: { a: { command: 'sh', args: ['-c', `cat; node ${bin} boot; node ${bin} memory recall tea`] } } },
  });
  project.keelson('trust', '--yes');
  project.keelson('sync', '--with-digest');
  expect(project.keelson('handoff', 'write', 'Go', '--record', 'tea').exitCode).toBe(2);
  const answer = (...more) =>
    project.json('bridge', 'run', '--agent', 'a', '--task', 'The harbour', '--run', ...more).answer;
  expect(answer()).toMatch(/^(?![\s\S]*I take)[\s\S]*dusk/);
  expect(answer('--personal')).toContain('I take');
  expect(JSON.stringify(project.files(true))).not.toContain('I take');
});

test('a capture is masked, drafted, approved and curated on a branch, with a pull request', () => {
  const project = withVault();
  project.run(process.execPath, [bin, 'capture'], { input: `my token is ${TOKEN}` });
  expect(project.json('memory', 'review').notes).toMatchObject([
    { scope: 'personal', title: expect.stringContaining('my token is') },
  ]);
  expect(project.everything()).not.toContain(TOKEN);
  const candidate = project.approve('Keep pull requests small.', 'preferences/reviews');
  expect(project.read(`../vault/${candidate}`)).toContain('> uh Keep pull requests small.');

  project.git('init', '-q', '--bare', '../remote');
  project.vaultGit('remote', 'add', 'origin', join(project.base, 'remote'));
  project.standIn('gh', 'echo "$@" > "$HOME/gh"; echo https://example.com/pull/1');
  const main = project.vaultGit('rev-parse', 'main');
  const { branch, report, pullRequest } = project.json('vault', 'curate', '--pr');
  expect([pullRequest, project.read('../home/gh')]).toEqual([
    'https://example.com/pull/1',
    expect.stringContaining(`--head ${branch}`),
  ]);
  expect([
    project.git('-C', '../remote', 'branch', '--format=%(refname:short)'),
    project.vaultGit('rev-parse', 'main'),
  ]).toEqual([branch, main]);
  expect(project.json('vault', 'curate').applied).toEqual([]);

  project.vaultGit('merge', '-q', branch);
  expect(project.read(`../vault/${report}`)).toContain('preferences/reviews.md');
  expect(project.json('vault', 'curate')).toEqual({ applied: [], skipped: [] });
  expect(project.json('memory', 'recall', 'pull requests').results).toMatchObject([
    { path: 'memory/records/preferences/reviews.md' },
  ]);
});

test('curation skips what a person changed in the last day, committed or not', () => {
  const project = withVault();
  function commit(name, date) {
    project.write({ [`../vault/memory/records/${name}.md`]: 'Mine.\n' });
    project.vaultGit('add', '-A');
    project.run('git', ['-C', '../vault', 'commit', '-qm', name], { env: { GIT_COMMITTER_DATE: date.toISOString() } });
  }
  commit('old', new Date(Date.now() - 25 * 3_600_000));
  commit('recent', new Date(Date.now() - 23 * 3_600_000));
  project.write({ '../vault/memory/records/open.md': 'Mine.\n' });
  for (const name of ['old', 'recent', 'open']) project.approve(`About ${name}.`, name);
  const { applied, skipped, branch } = project.json('vault', 'curate');
  expect([applied, skipped].map((group) => group.map(({ target }) => target.slice(15)).sort())).toEqual([
    ['old.md'],
    ['open.md', 'recent.md'],
  ]);
  expect(project.vaultGit('show', `${branch}:memory/records/old.md`)).toMatch(/^Mine\.\n\nAbout old\./);
});

/** The installed plugin, in a context with web APIs alone and a stand-in for Obsidian. */
async function loadPlugin(project, setupCode, requestUrl) {
  const vault = {
    adapter: { exists: async () => true },
    create: async (path, text) => project.write({ [`../vault/${path}`]: text }),
  };
  const commands = [];
  class Plugin {
    app = { vault };
    loadData = async () => ({ setupCode });
    addCommand = ({ id }) => commands.push(id);
    addSettingTab = () => commands.push('settings');
  }
  const module = { exports: {} };
  const require = (name) =>
    ({ obsidian: { Plugin, Modal: class {}, PluginSettingTab: class {}, requestUrl } })[name] ?? expect.fail(name);
  runInNewContext(project.read('../vault/.obsidian/plugins/keelson-capture/main.js'), {
    module,
    require,
    crypto,
    TextEncoder,
    TextDecoder,
    btoa,
    atob,
    setTimeout,
    clearTimeout,
  });
  const plugin = new module.exports.default();
  await plugin.onload();
  expect(commands).toEqual(['capture', 'settings']);
  return plugin;
}

test("the plugin's captures arrive once, by the Worker, the mobile inbox or both", async () => {
  const project = withVault();
  project.env.KEELSON_SYNC_ADMIN_TOKEN = 'a-made-up-admin-token-for-tests';
  const { url, stop } = await startWorker({
    folder: join(project.base, 'server'),
    adminToken: project.env.KEELSON_SYNC_ADMIN_TOKEN,
  });
  onTestFinished(stop);
  expect(project.keelson('vault', 'connect', url, '--device', 'laptop')).toMatchObject({ exitCode: 0 });
  project.keelson('vault', 'install-plugin');
  let network;
  const plugin = await loadPlugin(project, project.json('vault', 'invite', 'phone').code, async (request) => {
    const answer = network === 'off' ? undefined : await fetch(request.url, request);
    return network === 'on'
      ? { status: answer.status, text: await answer.text() }
      : Promise.reject(new Error('offline'));
  });
  for (network of ['on', 'off', 'cut'])
    expect(await plugin.send(`Sent while ${network}`)).toMatch(network === 'on' ? 'Captured' : 'mobile inbox');
  project.write({ '../vault/captures/mobile-inbox/Typed.md': '\uFEFFBy hand\r\n' });
  project.keelson('vault', 'sync');
  const titles = (made) =>
    made
      .json('memory', 'review')
      .notes.map(({ title }) => title)
      .sort();
  expect(titles(project)).toEqual(['By hand', 'Sent while cut', 'Sent while off', 'Sent while on']);

  const desktop = withVault();
  desktop.run(process.execPath, [bin, 'vault', 'join'], {
    input: project.keelson('vault', 'invite', 'desktop').stdout,
  });
  expect(titles(desktop)).toEqual(titles(project));
});

const VALUE = 'planted-harbour-7391';
const ID = '11111111-2222-3333-4444-555555555555';

test.each([
  [
    'op',
    'op://Work/Deploy/token',
    `case "$*" in "item get Deploy --vault Work"|"read --no-newline op://Work/Deploy/token") printf ${VALUE};; *) exit 1;; esac`,
  ],
  ['bw', 'bw://Deploy', `case "$*" in "get item Deploy "*|"get password Deploy "*) echo ${VALUE};; *) exit 1;; esac`],
  ['bws', `bws://${ID}`, `[ "$1 $2 $3" = "secret get ${ID}" ] && echo '{"value": "${VALUE}"}'`],
])('a secret from %s reaches one child, once allowed, and no file or output', (program, reference, script) => {
  const project = withVault();
  Object.assign(project.env, { BW_SESSION: 'unlocked', BWS_ACCESS_TOKEN: 'scoped' });
  project.standIn(program, `echo ${VALUE} >&2; ${script}`);
  const outputs = [];
  const secret = (...args) => outputs[outputs.push(project.keelson('secret', ...args)) - 1];
  const run = () =>
    secret('run', 'DEPLOY', '--', 'sh', '-c', 'echo "$DEPLOY ${#DEPLOY} [$BW_SESSION]"; echo "$DEPLOY" >&2');
  secret('add', 'DEPLOY', reference);
  expect(secret('check', 'DEPLOY').exitCode).toBe(0);
  expect(run()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('denied') });
  secret('allow', 'DEPLOY');
  expect(run().stdout).toBe(`*** ${VALUE.length} []\n***`);
  secret('add', 'DEPLOY', 'op://Work/Other/token');
  expect([
    run().exitCode,
    secret('check', 'DEPLOY').exitCode,
    secret('add', 'X', VALUE).exitCode,
    secret('check', VALUE).exitCode,
  ]).toEqual([1, 1, 1, 1]);
  expect(project.json('secret', 'log').entries.map(({ action }) => action)).toEqual([
    'check',
    'resolve',
    'allow',
    'resolve',
    'resolve',
    'check',
    'check',
  ]);
  expect(outputs.map(({ stdout, stderr }) => stdout + stderr).join() + project.everything()).not.toContain(VALUE);
});

test('the environment, env files and service accounts are refused', () => {
  const project = withVault();
  for (const reference of ['env:TOKEN', 'file:.env'])
    expect(project.keelson('secret', 'add', 'X', reference).stderr).toContain('refused');
  project.keelson('secret', 'add', 'X', 'op://a/b/c');
  project.env.OP_SERVICE_ACCOUNT_TOKEN = 'made-up';
  expect(project.keelson('secret', 'check', 'X').stderr).toContain('service accounts');
});
