import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { spellingsOf, windowsProject } from './project.js';

const AGENTS = '\uFEFF# Ours\r\n\r\nStore money as whole cents.\r\n';
const CODE = {
  'src/Sum.ts': 'export function sum(a: number, b: number) {\r\n  return a + b;\r\n}\r\n',
  'src/tax rates.py': 'def rate():\r\n    return 20\r\n',
};

test('this is Windows', () => assert.equal(process.platform, 'win32'));

test('init, sync and uninstall leave the files that a person wrote as they were', (context) => {
  const project = windowsProject(context, { 'AGENTS.md': AGENTS, ...CODE });
  project.keelson('init --in-place --hosts all --yes');
  project.keelson('sync --check');
  assert.doesNotMatch(project.read('.keelson/manifest.json'), /My App|\w\\\\\w/);

  project.write({ '.cursor/rules/api.mdc': '---\r\nglobs: src/**/*.ts\r\n---\r\nCheck the body.\r\n' });
  assert.equal(project.run('keelson sync --check').status, 1);
  project.keelson('sync', { cwd: join(project.root, 'SRC').toLowerCase() });
  project.keelson('sync --check');
  assert.match(project.fire('claude', 'afterRead', { target: 'src\\Sum.ts' }), /Check the body/);

  project.keelson('uninstall --yes');
  assert.equal(project.read('AGENTS.md'), AGENTS);
  assert.equal(project.has('.claude'), false);
});

test('a record is found, and goes stale when the code that it cites changes', (context) => {
  const project = windowsProject(context, CODE);
  project.keelson('init --in-place --hosts claude --yes');
  project.keelson('memory add "Sums are never rounded" --cite src\\Sum.ts#sum');
  project.keelson('memory add "The rate is a percentage" --cite "src\\tax rates.py#rate"');
  assert.match(project.keelson('memory recall rounded'), /Sums are never rounded/);
  project.keelson('memory verify');

  project.write({ 'src/tax rates.py': 'def rate():\r\n    return 0.2\r\n' });
  const { stdout } = project.run('keelson memory verify');
  assert.match(stdout, /src\/tax rates\.py/);
  assert.doesNotMatch(stdout, /Sum\.ts/);
});

test('a citation is stored as teammates on other systems need it, however it is typed', async (context) => {
  const project = windowsProject(context, CODE);
  project.keelson('init --in-place --hosts claude --yes');
  const spellings = { ...spellingsOf(join(project.root, 'src/Sum.ts')), 'from the project': '.\\SRC\\sum.TS' };
  for (const [how, path] of Object.entries(spellings))
    await context.test(how, () => {
      const added = project.json(`memory add "Written ${how}" --cite "${path}:2"`);
      assert.match(project.read(added.path), / "?src\/Sum\.ts\b/);
    });
});

test('undo brings back what a command deleted or changed, byte for byte', (context) => {
  const project = windowsProject(context, { ...CODE, '.env': 'PORT=1\r\n' });
  project.keelson('init --in-place --hosts claude --yes');
  project.fire('claude', 'command', { target: './tidy' });
  rmSync(join(project.root, 'src'), { recursive: true });
  project.write({ '.env': '', 'left over.txt': 'x' });
  project.fire('claude', 'afterCommand', { target: './tidy' });

  assert.match(project.keelson('undo --list'), /deleted +src\/Sum\.ts/);
  // With nothing installed, and from a shell that spells the folder in its own way.
  const undone = project.run('node .keelson\\hooks\\launch.cjs undo', {
    cwd: project.root.toLowerCase(),
    withKeelson: false,
  });
  assert.equal(undone.status, 0, undone.stderr);
  for (const [name, text] of Object.entries({ ...CODE, '.env': 'PORT=1\r\n' })) assert.equal(project.read(name), text);
  assert.equal(project.has('left over.txt'), false);
});

test('doctor, status and the dashboard agree that a hook has fired', (context) => {
  const project = windowsProject(context, CODE);
  project.keelson('init --in-place --hosts opencode --yes');
  project.fire('opencode', 'start');
  assert.match(project.keelson('doctor'), /opencode.*working/);
  assert.match(project.keelson('status'), /opencode.*working/);
  project.keelson('dashboard --out "the page.html"');
  assert.match(project.read('the page.html'), /"state":"working"/);
});

test('the MCP server starts by the command that hosts are given', (context) => {
  const project = windowsProject(context, CODE);
  project.keelson('init --in-place --hosts claude --yes');
  const { command, args } = JSON.parse(project.read('.mcp.json')).mcpServers.keelson;
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\r\n`;
  const { stdout } = project.run([command, ...args.map((word) => `"${word}"`)].join(' '), { input });
  assert.equal(JSON.parse(stdout).result.serverInfo.name, 'keelson');
});
