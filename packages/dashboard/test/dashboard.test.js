import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openMemory, remember } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { isPage, renderPage, takeSnapshot, writeDashboard } from '../src/index.ts';

function memoryOf(project) {
  const memory = openMemory(project);
  onTestFinished(memory.close);
  return memory;
}

test('a snapshot has stale records, their concepts and long notes whole, but not the archive', async () => {
  const project = makeProject({
    'pay.js': 'retry(3);\n',
    '.keelson/memory/inbox/long.md': 'word '.repeat(1000),
    '.keelson/memory/archive/old.md': 'No longer so.',
  });
  const cites = [{ file: 'pay.js', from: 1, to: 1 }];
  await remember(memoryOf(project), { text: '[[Refunds]] go through the [[ledger]].', cites });
  project.write({ 'pay.js': 'giveUp();\n' });

  const { entries, graph, branch } = await takeSnapshot({ root: project.root, env: project.env });
  const [note, record, ...others] = entries.sort((a, b) => a.place.localeCompare(b.place));
  expect(note.body).toBe('word '.repeat(1000).trim());
  expect(record).toMatchObject({ stale: true, cites: ['pay.js:1-1'], links: expect.any(Array) });
  expect(others).toEqual([]);
  expect(graph.concepts.map(({ key }) => key).sort()).toEqual(record.links.sort());
  expect(graph.edges).toHaveLength(1);
  expect(branch).toBe('main');
});

test('only the tools of the chosen toolsets count towards the tokens', async () => {
  const { root, env, write } = makeProject();
  const operations = ['default', 'insight', undefined].map((toolset) => ({ name: 'a tool', toolset, input: {} }));
  async function toolTokens(given) {
    const { tokens } = await takeSnapshot({ root, env, operations: given });
    return tokens.find(({ name }) => name === 'MCP tools')?.tokens;
  }
  expect(await toolTokens(undefined)).toBeUndefined();
  expect(await toolTokens(operations)).toBe(await toolTokens(operations.slice(0, 1)));
  const before = await toolTokens(operations);
  write({ '.keelson/config.json': '{"version": 1, "mcp": {"toolsets": ["insight"]}}' });
  expect(await toolTokens(operations)).toBeGreaterThan(before);
});

test("advice names the user's command, and stored text stays as it was written", async () => {
  const memory = memoryOf(makeProject());
  const text = 'Everyone runs `keelson sync` after a pull.';
  await remember(memory, { text, type: 'assumption' });
  const snapshot = await takeSnapshot({ memory, command: 'keelson-codex' });
  expect(snapshot.entries).toMatchObject([
    { body: expect.stringContaining(text), note: expect.stringContaining('`keelson-codex memory edit') },
  ]);
  expect(renderPage(snapshot)).toContain('<code>keelson-codex status --markdown</code>');
  expect(renderPage({ ...snapshot, command: undefined })).toContain('<code>keelson status --markdown</code>');
  expect(renderPage({ ...snapshot, command: '<b>' })).not.toContain('<b>');
});

test('a page replaces an earlier page, but no other file', async () => {
  const { root, env, read } = makeProject({ 'notes.html': 'Mine' });
  const write = (out) => writeDashboard({ root, env, cwd: root, out });
  expect((await write()).path).toContain(join('.cache', 'keelson', 'dashboards'));
  mkdirSync(join(root, '.keelson'));
  const { path } = await write();
  expect(path).toBe(join(root, '.keelson/local/dashboard.html'));
  expect(isPage(readFileSync(path, 'utf8'))).toBe(true);
  expect(await write('.keelson/local/dashboard.html')).toEqual({ path });
  await expect(write('notes.html')).rejects.toThrow('This file is not a dashboard');
  expect(read('notes.html')).toBe('Mine');
});

test('a root that does not exist is refused', async () => {
  const { root, env } = makeProject();
  await expect(writeDashboard({ root: join(root, 'nowhere'), env })).rejects.toThrow('There is no such folder.');
});
