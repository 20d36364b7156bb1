// Every released command, run from an adapter's tarball. Its executable is built whole only when it is packed, so
// nothing else shows that a command needs a file or a package that was left behind.
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { startWorker } from '@keelson/sync-worker/local';
import { fireHook, makeProject } from '@keelson/testkit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { fixture, workspace } from '../test/helpers.js';
import { commandIn, npm, tarball } from './helpers.js';

const released = readdirSync(join(workspace, 'fixtures/interface')).flatMap((version) =>
  Object.keys(fixture(`interface/${version}/commands.json`)),
);
const notRun = new Set(released);
const tools = mkdtempSync(join(tmpdir(), 'keelson-tools-'));
const command = commandIn(tools, 'keelson-claude');

// This adapter, because it alone has a plugin.
beforeAll(() => npm(tools, 'install', '--prefix', tools, '--ignore-scripts', tarball('@keelson/adapter-claude-hooks')));
afterAll(() => rmSync(tools, { recursive: true, force: true }));

/** A project that is set up. `run` takes a command's name and its arguments, and expects it to succeed. */
function setUp(files = {}, config = {}) {
  const project = makeProject({ 'a.txt': 'one\n', ...files, '.keelson/config.json': JSON.stringify(config) });
  function runWith(options, name, ...args) {
    const { exitCode, stdout, stderr } = project.run(
      command,
      ['--json', '--yes', ...name.split(' '), ...args],
      options,
    );
    expect(exitCode, `${name}: ${stdout}${stderr}`).toBe(0);
    notRun.delete(name);
    return JSON.parse(stdout);
  }
  const run = (...words) => runWith({}, ...words);
  run('init');
  project.commit();
  const hook = (name, fields) =>
    fireHook(project, 'claude', { payload: { ...fixture(`payloads/claude-code/${name}.json`), ...fields } }).stdout;
  return { ...project, run, runWith, hook, text: (...args) => project.run(command, args).stdout };
}

test('help, setting up, rules and content', () => {
  const { run, text, read, write } = setUp({ '.keelson/rules/money.md': 'Store money as whole cents.\n' });
  expect(text('--help')).toContain('keelson-claude');
  expect(text('memory', 'add', '--help')).toContain('--cite');
  for (const name of ['sync', 'status', 'doctor', 'boot', 'rules list', 'rules explain', 'validate']) run(name);
  for (const name of ['skills list', 'workflow list', 'lens list']) run(name);
  run('skills show', 'debug');
  run('skills add', 'debug');
  run('lens show', 'database-engineer');
  run('completion', 'bash');
  expect(run('plugin', '../plugin').files).not.toEqual([]);
  run('dashboard', '--out', '../page.html');
  expect(read('../page.html')).toContain('<script');
  write({ 'sub/CLAUDE.md': 'Wrap each error.\n' });
  run('rules share', 'sub/CLAUDE.md');
  run('uninstall');
});

test('the guard', () => {
  const { run, hook, write, read } = setUp();
  run('guard check', '--', 'git', 'status');
  run('guard explain', 'git.clean');
  run('guard rules');
  run('guard scan');
  write({ 'a.txt': 'two\n' });
  expect(hook('PreToolUse-Bash', { tool_input: { command: 'git reset --hard' } })).toContain('git.reset-hard');
  run('guard log');
  run('guard allow-once');
  hook('PreToolUse-Bash', { tool_input: { command: 'git reset --hard' } });
  write({ 'a.txt': 'one\n' });
  run('guard snapshots');
  run('guard restore');
  expect(read('a.txt')).toBe('two\n');
});

test("memory, the hook's engine and MCP", async () => {
  const { run, hook, read, root, env } = setUp();
  const { id } = run('memory add', 'The [[harbour]] closes at [[dusk]].', '--cite', 'a.txt:1');
  expect(hook('SessionStart-startup')).toContain('closes at');
  expect(run('memory recall', 'harbour').results).toHaveLength(1);
  for (const verb of ['list', 'recent', 'verify', 'review', 'maintain', 'consolidate']) run(`memory ${verb}`);
  for (const verb of ['communities', 'hubs', 'export', 'repair']) run(`graph ${verb}`);
  for (const verb of ['context', 'similar']) run(`graph ${verb}`, 'harbour');
  for (const verb of ['show', 'confirm']) run(`memory ${verb}`, id);
  run('memory edit', id, '--append', 'Also on Sundays.');
  run('memory move', id, 'places');
  run('memory promote', id);
  run('memory export', '../memory.jsonl');
  run('memory import', '../memory.jsonl');
  run('memory archive', run('memory add', 'Ropes rot in a year.').id, '--reason', 'They are steel now');
  run(
    'memory amend',
    run('memory add', 'The ferry waits.').id,
    '--as',
    'correct',
    '--text',
    'It sails.',
    '--reason',
    'New',
  );
  run('memory approve', run('task note', 'Two planks of the quay are loose.').id);
  run('task wrap', 'The quay is next');
  run('handoff write', 'Mend the quay');
  run('handoff read');
  run('task close');

  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ ...JSON.parse(read('.mcp.json')).mcpServers.keelson, cwd: root, env }),
  );
  onTestFinished(() => client.close());
  const { content } = await client.callTool({ name: 'memory_recall', arguments: { query: 'quay' } });
  expect(content[0].text).toContain('Two planks');
  expect((await client.listPrompts()).prompts).not.toEqual([]);
});

test('the real model installs, and finds a record by its meaning', () => {
  const { run, runWith, env } = setUp();
  // The user's own settings lead to their registry, hub and proxy.
  env.KEELSON_MODELS = join(env.HOME, 'models');
  const network = { ...process.env, ...env, HOME: process.env.HOME, USERPROFILE: process.env.USERPROFILE };
  run('memory add', 'Customers get their money back within five days.');
  runWith({ env: network }, 'embeddings install');
  expect(run('memory recall', 'refund policy').results).toHaveLength(1);
});

test('loops, and jobs in the background', async () => {
  const agent = (script) => ({ command: process.execPath, args: ['-e', script] });
  const report = { agent: 'reads', scope: 'a.txt', findings: [], notCovered: [] };
  const agents = {
    writes: agent('fs.writeFileSync("a.txt", "two"); console.log("Done")'),
    reads: agent(`console.log(${JSON.stringify(JSON.stringify(report))})`),
  };
  const { run, read, write, hook } = setUp({}, { bridge: { agents }, oracles: { test: 'node -e 0' } });
  run('trust');
  run('bridge detect');
  const job = (...more) => run('bridge run', '--agent', 'writes', '--mode', 'test-fix', '--task', 'Count', ...more);
  const { id } = job('--oracle', 'test', '--background');
  await expect.poll(() => run('bridge status', id).state, { timeout: 120_000, interval: 500 }).toBe('done');
  for (const verb of ['result', 'apply']) run(`bridge ${verb}`, id);
  expect(read('a.txt')).toBe('two');
  run('bridge review', '--agent', 'reads');
  run('bridge cancel', job().id);
  for (const verb of ['list', 'cleanup']) run(`bridge ${verb}`);
  write({ '../report.json': JSON.stringify(report) });
  for (const verb of ['check', 'merge']) run(`findings ${verb}`, '../report.json');

  run('loop start', 'Make it pass', '--oracle', 'node -e "fs.statSync(\'green\')"', '--max', '1');
  hook('Stop-first');
  run('loop resume');
  write({ green: '' });
  for (const verb of ['status', 'check']) run(`loop ${verb}`);
  run('loop start', 'Never mind', '--oracle', 'test');
  run('loop cancel');
});

test('workflows and proposals', () => {
  const steps = '[{id: look, guidance: Look.}, {id: agree, guidance: Agree., gate: {signOff: true}}]';
  const { run, text } = setUp({ '.keelson/workflows/sail.yaml': `description: Sail.\nsteps: ${steps}\n` });
  run('workflow suggest', 'the page is slow');
  for (const verb of ['show', 'start']) run(`workflow ${verb}`, 'sail');
  run('workflow next');
  expect(text('workflow', 'next')).toContain('keelson-claude workflow sign-off');
  for (const verb of ['sign-off', 'status', 'cancel']) run(`workflow ${verb}`);
  run('think', 'Why is the lighthouse dark?');
  const propose = (name) => run('evolve propose', 'A reason', '--file', `.keelson/rules/${name}.md`, '--content', name);
  const { id } = propose('money');
  for (const verb of ['show', 'approve', 'apply', 'rollback']) run(`evolve ${verb}`, id);
  run('evolve reject', propose('dates').id, '--reason', 'No need');
  run('evolve list');
});

test('insight and import', () => {
  const { run } = setUp({
    'a.py': 'print(form.email)\n',
    'b.ts': 'console.log(form.email);\n',
    'old/memory/ferry.md': '---\ntitle: Ferry\n---\nThe ferry waits for high water.\n',
  });
  for (const verb of ['stack', 'history', 'claims']) run(`insight ${verb}`);
  expect(JSON.stringify(run('insight trace', 'email'))).toMatch(/a\.py.*b\.ts/);
  run('import', 'maenifold', 'old');
  expect(run('memory recall', 'ferry').results).toHaveLength(1);
});

test('the vault, its sync and its secrets', async () => {
  const { run, read, write, root, env } = setUp();
  run('vault init', '../vault', '--workflow');
  const { id } = run('capture', 'I like small pull requests');
  run(
    'draft',
    id,
    '--intent',
    'A habit',
    '--text',
    'Keep them small.',
    '--type',
    'preference',
    '--destination',
    'reviews',
  );
  for (const verb of ['show', 'approve']) run(`vault ${verb}`, id);
  run('vault discard', run('capture', 'Never mind').id);
  run('vault curate');
  run('vault install-plugin');
  expect(read('../vault/.obsidian/plugins/keelson-capture/main.js')).toContain('obsidian');

  env.KEELSON_SYNC_ADMIN_TOKEN = 'a-made-up-admin-token-for-tests';
  const { url, stop } = await startWorker({
    folder: join(root, '../server'),
    adminToken: env.KEELSON_SYNC_ADMIN_TOKEN,
  });
  onTestFinished(stop);
  run('vault connect', url, '--device', 'laptop');
  run('vault sync');
  const desktop = setUp();
  desktop.run('vault init', '../vault');
  desktop.runWith({ input: run('vault invite', 'desktop').code }, 'vault join');
  run('vault revoke', 'desktop');

  write({ '../bin/op': '#!/bin/sh\nprintf made-up-value\n', '../bin/op.cmd': '@echo made-up-value\n' });
  chmodSync(join(root, '../bin/op'), 0o755);
  env.PATH = [join(root, '../bin'), env.PATH].join(delimiter);
  run('secret add', 'DEPLOY', 'op://Work/Deploy/token');
  for (const verb of ['check', 'allow']) run(`secret ${verb}`, 'DEPLOY');
  run('secret run', 'DEPLOY', '--', process.execPath, '-e', '0');
  for (const verb of ['list', 'log']) run(`secret ${verb}`);
});

test('those were all the released commands', () => {
  expect([...notRun]).toEqual([]);
});
