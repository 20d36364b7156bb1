import { listEntries, openMemory } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { importFrom } from '../src/index.ts';

async function imported(system, source, own = {}) {
  const [from, project] = [source, own].map((files) => makeProject(files, { git: false }));
  const memory = openMemory(project);
  onTestFinished(memory.close);
  await importFrom(memory, system, from.root, { dryRun: undefined });
  return { ...project, entries: await listEntries(memory) };
}

const KIT = { 'kit.json': '{"oracle": "make", "guardLevel": "strict"}' };
const laidOut = (value, indent, ending) => `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', ending);

test.each([
  ['two spaces', 2, '\n'],
  ['four spaces', 4, '\n'],
  ['tabs and CRLF', '\t', '\r\n'],
])('a config with %s keeps them', async (_, indent, ending) => {
  const config = { version: 1, guard: { snapshots: true } };
  const { read } = await imported('maaawkit', KIT, { '.keelson/config.json': laidOut(config, indent, ending) });
  const after = { version: 1, guard: { snapshots: true, level: 'strict' }, oracles: { test: 'make' } };
  expect(read('.keelson/config.json')).toBe(laidOut(after, indent, ending));
});

test('a config on one line stays on it', async () => {
  const { read } = await imported('maaawkit', KIT, { '.keelson/config.json': '{"version": 1}' });
  expect(read('.keelson/config.json')).toMatch(/^.*"make".*"strict".*$/);
});

test('a heading in code does not end a playbook', async () => {
  const steps = '```sh\n## as root\nbail\n```';
  const playbooks = `## Playbook: Flood\n${steps}\nDone.\n---\n## Playbook: Fog\nWait.\n`;
  const { entries } = await imported('maiks', { 'memory/procedural/playbooks.md': playbooks });
  expect(entries.map(({ body }) => body).sort()).toEqual(['Wait.', `${steps}\nDone.`]);
});

test('three dots close frontmatter too', async () => {
  const { entries } = await imported('continuum', { 'a.md': '\uFEFF---\r\ntitle: Tides\r\n...\r\nAt six.' });
  expect(entries).toMatchObject([{ title: 'Tides', body: 'At six.' }]);
});

test('two notes with one id and one text both come over with their titles, and only once', async () => {
  const { root } = makeProject({ 'C.md': 'Needs a compiler.', 'C++.md': 'Needs a compiler.' }, { git: false });
  const memory = openMemory(makeProject({}, { git: false }));
  onTestFinished(memory.close);
  for (const outcome of ['imported', 'unchanged'])
    expect(await importFrom(memory, 'continuum', root)).toMatchObject([{ outcome }, { outcome }]);
  expect((await listEntries(memory)).map(({ title }) => title).sort()).toEqual(['C', 'C++']);
});
