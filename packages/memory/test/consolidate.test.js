// Consolidation removes only what git can give back.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addTaskNote, consolidate, findEntry, openMemory, wrapTask, writeHandoff } from '../src/index.ts';
import { OPEN, store } from './store.js';

const ARCHIVE = '.keelson/memory/archive';
const archived = (total, top = ARCHIVE) =>
  Object.fromEntries(
    Array.from({ length: total }, (_, n) => [
      `${top}/r${n}.md`,
      `---\ncreated: ${3000 - n}-01-01\n---\nTitle ${n}\n\nBody ${n}.\n`,
    ]),
  );
const allText = ({ root }) =>
  readdirSync(join(root, '.keelson/memory'), { recursive: true, withFileTypes: true })
    .flatMap((item) => (item.isFile() ? readFileSync(join(item.parentPath, item.name), 'utf8') : []))
    .join('\n');

test('an earlier wrap goes only once it is committed as it is', async () => {
  const project = store({});
  const { memory, commit, read, write } = project;
  await wrapTask(memory, 'Wrap one.');
  const { path } = await wrapTask(memory, 'Wrap two.');
  commit();
  write({ [path]: `${read(path)}More.\n` });
  await wrapTask(memory, 'Wrap three.');
  await wrapTask(memory, 'Wrap four.');
  await consolidate(memory, OPEN);
  expect(
    allText(project)
      .match(/Wrap \w+/g)
      .sort(),
  ).toEqual(['Wrap four', 'Wrap three', 'Wrap two']);
});

test('a trunk keeps twenty handoffs, and all that are not committed', async () => {
  const project = store({});
  const goals = () => allText(project).match(/^Goal \d+/gm);
  for (let n = 0; n < 22; n += 1) await writeHandoff(project.memory, { goal: `Goal ${n}` });
  await consolidate(project.memory, OPEN);
  expect(goals()).toHaveLength(22);
  project.commit();
  await consolidate(project.memory, OPEN);
  expect([goals().length, goals().includes('Goal 21'), goals().includes('Goal 1')]).toEqual([20, true, false]);
});

test('the archive keeps a file that is new, staged, ignored or changed, even unknown to the index', async () => {
  const project = store({ ...archived(203), '.gitignore': 'r205.md\n' });
  const { write, git, memory, read } = project;
  git('update-index', '--assume-unchanged', `${ARCHIVE}/r201.md`);
  write({
    ...archived(206),
    ...Object.fromEntries([201, 202].map((n) => [`${ARCHIVE}/r${n}.md`, `${read(`${ARCHIVE}/r${n}.md`)}More.\n`])),
  });
  git('add', `${ARCHIVE}/r204.md`);
  expect((await consolidate(memory, OPEN)).summarised).toBe(1);
  expect(
    allText(project)
      .match(/Body 20\d/g)
      .sort(),
  ).toEqual([201, 202, 203, 204, 205].map((n) => `Body ${n}`));
});

test('without git the archive keeps everything', async () => {
  const { memory, bodies } = store(archived(205), { git: false });
  expect([(await consolidate(memory, OPEN)).summarised, (await bodies('archive')).length]).toEqual([0, 205]);
});

test('the archive is bounded in a project below the top of its repository', async () => {
  const { root, env } = store(archived(202, `app/${ARCHIVE}`));
  const memory = openMemory({ root: join(root, 'app'), env });
  expect((await consolidate(memory, OPEN).finally(memory.close)).summarised).toBe(2);
});

test('the summary drops only lines that are committed', async () => {
  const summary = Array.from({ length: 1000 }, (_, n) => `- line ${n}\n`).join('');
  const { memory, write, read } = store({ ...archived(201), [`${ARCHIVE}/summary.md`]: summary });
  write({ [`${ARCHIVE}/summary.md`]: `${summary}- by hand\n` });
  await consolidate(memory, OPEN);
  expect(read(`${ARCHIVE}/summary.md`)).toMatch(/^- 2800-01-01 r200: Title 200\n[\s\S]*- line 998\n- by hand\n$/);
});

test('the archived middle of a chain stays', async () => {
  const { memory } = store({
    ...archived(201),
    '.keelson/memory/records/a.md': 'First.',
    [`${ARCHIVE}/b.md`]: '---\nsupersedes: a\n---\nSecond.',
    '.keelson/memory/records/c.md': '---\nsupersedes: b\n---\nThird.',
  });
  expect((await consolidate(memory, OPEN)).summarised).toBe(1);
  expect((await findEntry(memory, 'a')).supersededBy).toEqual(['c']);
});

test('an orphaned task is archived with every field of its notes, and every handoff', async () => {
  const project = store();
  const { memory, git, cite, write, read } = project;
  git('switch', '-qc', 'gone');
  await addTaskNote(memory, { text: 'A guess.', tags: ['ledger'], error: 'ETIMEDOUT', cites: cite('src/refund.js:5') });
  await writeHandoff(memory, { goal: 'First goal' });
  const json = (await writeHandoff(memory, { goal: 'Second goal' })).path.replace(/md$/, 'json');
  write({ [json]: read(json).replace('Second', 'Edited') });
  git('switch', '-q', 'main');
  git('branch', '-qD', 'gone');
  expect((await consolidate(memory, OPEN)).orphans).toEqual(['gone']);
  expect(readdirSync(join(project.root, '.keelson/memory/tasks'))).toEqual([]);
  for (const text of ['A guess.', 'ledger', 'ETIMEDOUT', 'send(order)', 'First goal', 'Second goal', 'Edited goal'])
    expect(allText(project)).toContain(text);
});
