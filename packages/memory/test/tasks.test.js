// A task across renames and copies of its branch.
import { expect, onTestFinished, test } from 'vitest';
import {
  addTaskNote,
  closeTask,
  consolidate,
  currentTask,
  openMemory,
  readHandoff,
  showHandoff,
  writeHandoff,
} from '../src/index.ts';
import { OPEN, store } from './store.js';

async function renamedTwice() {
  const project = store({});
  const { memory, git } = project;
  git('switch', '-qc', 'wip');
  await addTaskNote(memory, { text: 'The crane is blue.' });
  await writeHandoff(memory, { goal: 'Paint it' });
  git('branch', '-m', 'fix/crane');
  await addTaskNote(memory, { text: 'The crane is tall.' });
  git('branch', '-m', 'feature/crane');
  return project;
}

test('notes and the handoff follow a renamed branch, and close with it', async () => {
  const { memory, root, find, bodies } = await renamedTwice();
  expect(await find('crane')).toHaveLength(2);
  expect(readHandoff(root)).toMatchObject({ task: 'feature/crane', goal: 'Paint it' });
  await closeTask(memory, OPEN);
  expect([await bodies(), readHandoff(root)]).toEqual([['The crane is blue.', 'The crane is tall.'], undefined]);
});

test("a renamed branch's notes are orphans only once it is gone", async () => {
  const { memory, git } = await renamedTwice();
  git('switch', '-q', 'main');
  expect((await consolidate(memory, OPEN)).orphans).toEqual([]);
  git('branch', '-qD', 'feature/crane');
  expect((await consolidate(memory, OPEN)).orphans).toEqual(['wip', 'fix/crane']);
});

test('neither a copy of a branch nor a name that is in use again gives its notes away', async () => {
  const { git, find } = await renamedTwice();
  git('branch', 'wip');
  expect(await find('crane')).toMatchObject([{ snippet: 'The crane is tall.' }]);
  git('branch', '-c', 'copy');
  git('switch', '-q', 'copy');
  expect(await find('crane')).toEqual([]);
});

function opened({ root, env }, now) {
  const memory = openMemory({ root, env, now: () => new Date(now) });
  onTestFinished(memory.close);
  return memory;
}

test('handoffs from two copies of a branch merge: the later is read, and the other is named', async () => {
  const ours = store({});
  const same = { state: 'The endpoint works, and the button is missing.', verification: 'npm test' };
  await writeHandoff(opened(ours, '2026-03-01'), { goal: 'Ship', ...same });
  ours.commit();
  const theirs = ours.clone();
  const { path } = await writeHandoff(opened(ours, '2026-03-02'), { goal: 'Ship export', ...same });
  await writeHandoff(opened(theirs, '2026-03-03'), { goal: 'Ship import', ...same });
  for (const copy of [ours, theirs]) copy.commit();
  ours.git('pull', '-q', '--no-rebase', '--no-edit', theirs.root, 'main');
  expect(await showHandoff(ours.memory)).toMatchObject({
    handoff: { goal: 'Ship import' },
    earlier: [path, expect.any(String)],
  });
});

test("a handoff in the task's own folder is read until one is written, whatever the clock says", async () => {
  const project = store({});
  const released = { version: 1, task: 'main', written: '2030-01-01T00:00:00.000Z', goal: 'Old', owner: 'ops' };
  project.write({ [`${currentTask(project.root).folder}/handoff.json`]: JSON.stringify(released) });
  expect(readHandoff(project.root)).toEqual(released);
  for (const goal of ['New', 'Newer']) await writeHandoff(opened(project, '2026-03-01'), { goal });
  expect(readHandoff(project.root)).toMatchObject({ goal: 'Newer', owner: 'ops' });
});

test('a handoff says which of its records no longer hold', async () => {
  const { memory, add } = store({});
  const [old, other] = [await add('The crane is blue.'), await add('The quay is long.')];
  await writeHandoff(memory, { goal: 'Paint it', records: [old.id, other.id] });
  const { id } = await add('The crane is red.', { supersedes: [old.id] });
  expect((await showHandoff(memory)).retired).toEqual([{ id: old.id, supersededBy: [id] }]);
});

test("with no branch, a task's handoff does not count as another open task", async () => {
  const { memory, root, write } = store({}, { git: false });
  await addTaskNote(memory, { text: 'One.' }, 'spike');
  await writeHandoff(memory, { goal: 'Finish' });
  write({ '.keelson/local/task': '' });
  expect(readHandoff(root).goal).toBe('Finish');
});
