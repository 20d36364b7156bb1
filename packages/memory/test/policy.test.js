// Called as a library, memory follows the project's config as the command line does.
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../src/index.ts';
import { store } from './store.js';

const { addTaskNote, closeTask, consolidate, maintainMemory, openMemory, recall, remember } = library;
const NOTE = { text: 'Refunds are retried three times.' };
const withProfile = (profile) => ({ '.keelson/config.json': JSON.stringify({ version: 1, profile }) });

function enter({ root, env }, folder = '') {
  const outside = process.cwd();
  process.chdir(join(root, folder));
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    process.chdir(outside);
    vi.unstubAllEnvs();
  });
}

test.each([
  ['hobby', 'recorded', 'uncited'],
  ['startup', 'waiting', 'unchecked'],
])('with no arguments, from a subfolder of a %s project, a note is %s', async (profile, outcome, state) => {
  const project = makeProject({ ...withProfile(profile), 'src/a.js': '' });
  enter(project, 'src');
  const memory = openMemory();
  onTestFinished(memory.close);
  expect(memory.root).toBe(project.root);
  expect((await remember(memory, NOTE)).outcome).toBe(outcome);
  expect(await recall(memory, 'refunds')).toMatchObject([{ title: NOTE.text, state }]);

  await library.writeHandoff(memory, { goal: 'Ship' });
  expect([library.currentTask().name, library.readHandoff().goal]).toEqual(['main', 'Ship']);
  expect(openMemory({ root: '..' }).root).toBe(project.root);
});

const throughTheGate = {
  remember: async (memory, options) => [await remember(memory, { text: 'The queue is shared.' }, options)],
  closeTask: async (memory, options) => (await closeTask(memory, options)).notes,
  consolidate: async (memory, options) => (await consolidate(memory, options)).notes,
  maintainMemory: async (memory, options) => (await maintainMemory(memory, options)).consolidation.notes,
};

test.each(Object.entries(throughTheGate))('%s leaves sign-off to the profile, unless it is told', async (_, call) => {
  const { memory, write, files } = store({});
  async function outcomeWith(profile, options) {
    write(withProfile(profile));
    await addTaskNote(memory, NOTE);
    return (await call(memory, options)).at(-1).outcome;
  }
  expect(await outcomeWith('startup')).toBe('waiting');
  expect(await outcomeWith('startup', { signOff: undefined })).toBe('waiting');
  expect(await outcomeWith('hobby', { signOff: true })).toBe('waiting');
  expect(await outcomeWith('startup', { signOff: false })).not.toBe('waiting');
  expect(await outcomeWith('hobby')).not.toBe('waiting');

  await addTaskNote(memory, NOTE);
  write(withProfile('start-up'));
  const before = files(true);
  await expect(call(memory)).rejects.toMatchObject({ problems: [{ file: '.keelson/config.json' }] });
  expect(files(true)).toEqual(before);
});

test("a project cannot drop the user's sign-off until it is trusted", async () => {
  const { memory, write } = store(withProfile('hobby'));
  write({ '../home/.config/keelson/config.json': '{"version": 1, "profile": "enterprise"}' });
  expect((await remember(memory, NOTE)).outcome).toBe('waiting');
});

test('a vault keeps its records where its editor sees them', async () => {
  const { memory } = store({ '.keelson/vault.json': '{"version": 1}' }, { git: false });
  expect((await remember(memory, NOTE)).path).toMatch(/^memory\/records\//);
});

const unset = (names) => Object.fromEntries(names.split(' ').map((name) => [name, undefined]));

test('an option that is left out or undefined has its default', async () => {
  enter(makeProject());
  const memory = openMemory(unset('root env now progress hurried visible'));
  onTestFinished(memory.close);
  const note = unset('title type confidence tags paths author via thread error plan cites');
  const { id } = await remember(
    memory,
    { ...note, text: 'The [[ledger]] feeds [[billing]].' },
    unset('signOff approved'),
  );
  const filter = 'limit offset types tags since until';
  const concepts = library.conceptsOf(memory);
  const questions = [
    [(options) => recall(memory, 'ledger', options), `${filter} path states embedder semantic`],
    [(options) => library.searchMemory(memory, 'ledger', options), `${filter} path mode personal scope patience`],
    [(options) => library.listRecords(memory, options), `${filter} archived order`],
    [(options) => library.listEntries(memory, options), `${filter} order now`],
    [(options) => library.showEntry(memory, id, options), 'personal'],
    [(options) => concepts.context('ledger', options), 'depth limit'],
    [(options) => concepts.mermaid(undefined, options), 'depth limit'],
    [(options) => maintainMemory(memory, options), 'apply signOff'],
  ];
  for (const [ask, names] of questions) {
    const answer = await ask();
    expect(JSON.stringify(answer)).toContain('ledger');
    expect(await ask(unset(names))).toEqual(answer);
  }
  expect(await library.repairConcepts(memory, unset('merges apply'))).toEqual([]);

  await library.editRecord(memory, id, { ...note, ...unset('replace find section checksum'), append: 'Daily.' });
  await library.amendRecord(memory, id, { as: 'gotcha', reason: 'It lags.', ...unset('text cites') });
  await library.confirmRecord(memory, id);
  await library.archiveRecord(memory, id);
  expect(await library.findEntry(memory, id)).toMatchObject({
    place: 'archive',
    body: 'The [[ledger]] feeds [[billing]].\n\nDaily.\n\nBeware: It lags.',
  });
  await library.suggestNote(memory, { ...note, id: 'guess', text: 'A guess.', created: undefined });
  expect((await library.findEntry(memory, 'guess')).confidence).toBe('low');
  expect((await library.importRecords(memory, '{"body": "Old."}')).imported).toBe(1);
});
