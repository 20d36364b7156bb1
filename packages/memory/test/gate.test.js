import { expect, test } from 'vitest';
import { addTaskNote, approveNote, closeTask, consolidate, findEntry, listEntries, wrapTask } from '../src/index.ts';
import { OPEN, REFUND, store } from './store.js';

const CLAIM = 'Refunds are tried three times.';

test('a note on uncommitted code waits, can be recalled as unchecked, and passes after the commit', async () => {
  const project = store({});
  project.write({ 'src/refund.js': REFUND });
  expect(await project.add(CLAIM, { cites: project.cite('src/refund.js:3-8') })).toMatchObject({
    outcome: 'waiting',
    reason: expect.stringContaining('not committed'),
  });
  expect(await project.find('refunds')).toMatchObject([{ state: 'unchecked' }]);
  project.commit();
  await consolidate(project.memory, OPEN);
  expect(await project.find('refunds')).toMatchObject([{ state: 'fresh' }]);
});

test('code marked as unfinished, a red oracle and a profile each hold a note back', async () => {
  const project = store({ 'a.js': '// FIXME: rounds badly\nround(x);\n' });
  expect((await project.add('Rounding is local.', { cites: project.cite('a.js:2') })).reason).toContain('FIXME');
  const held = await project.add(CLAIM, {}, { signOff: true });
  expect(held.reason).toContain('a person');
  expect((await approveNote(project.memory, held.id)).outcome).toBe('recorded');
  project.write({ '.keelson/local/last-oracle-run.json': '{"green":false,"branch":"main"}' });
  expect((await project.add('The queue is shared.')).reason).toContain('red');
  project.write({ '.keelson/local/last-oracle-run.json': '{"version":2}' });
  await expect(project.add('The queue is shared.')).rejects.toThrow('Upgrade Keelson.');
});

test('the same text updates the record, and a changed number or a "never" does not', async () => {
  const { add, bodies, memory } = store();
  const { id } = await add('Always run migrations before deploying the API.');
  expect(await add('always run migrations before deploying the API', { tags: ['ops'] })).toMatchObject({
    id,
    outcome: 'updated',
  });
  expect((await findEntry(memory, id)).tags).toEqual(['ops']);
  expect(await add('Never run migrations before deploying the API.')).toMatchObject({
    outcome: 'recorded',
    contradicts: [{ id }],
  });
  await add('The API listens on port 8080.');
  await add('The API listens on port 9090.');
  expect(await bodies()).toHaveLength(4);
});

test('being recalled confirms nothing', async () => {
  const { add, find, memory } = store();
  const { id } = await add(CLAIM);
  await find('refunds');
  expect((await findEntry(memory, id)).confirmed).toEqual([]);
});

test('branches with like names keep their own notes; wrap promotes nothing, and close does', async () => {
  const { memory, git, find, bodies } = store();
  git('switch', '-qc', 'fix/a-b');
  await addTaskNote(memory, { text: 'The crane is blue.' });
  git('switch', '-qc', 'fix-a/b');
  await addTaskNote(memory, { text: 'The crane lifts four tonnes.' });
  await wrapTask(memory, 'Half done.');
  expect(await find('crane')).toMatchObject([
    { snippet: 'The crane lifts four tonnes.', state: 'unchecked' },
    { snippet: 'Half done.' },
  ]);
  expect(await bodies()).toEqual([]);
  await closeTask(memory, OPEN);
  expect(await bodies()).toEqual(['The crane lifts four tonnes.']);
  expect((await bodies('archive'))[0]).toContain('Half done.');
});

test('with no branch, the open task is reused or a name is asked for', async () => {
  const { memory } = store({}, { git: false });
  await expect(addTaskNote(memory, { text: 'One.' })).rejects.toThrow('--task');
  await addTaskNote(memory, { text: 'One.' }, 'spike');
  expect((await addTaskNote(memory, { text: 'Two.' })).task).toBe('spike');
});

test('consolidate drains the trunk, and archives a task whose branch is gone without promoting it', async () => {
  const { memory, git, commit, bodies } = store();
  for (const branch of ['gone', 'alive']) {
    git('switch', '-qc', branch);
    await addTaskNote(memory, { text: `A guess from ${branch}.` });
  }
  commit();
  git('switch', '-q', 'main');
  git('merge', '-q', 'alive');
  git('branch', '-qD', 'gone');
  await addTaskNote(memory, { text: CLAIM });
  expect((await consolidate(memory, OPEN)).orphans).toEqual(['gone']);
  expect(await bodies()).toEqual([CLAIM]);
  expect((await bodies('archive'))[0]).toContain('A guess from gone.');
  expect(
    (await listEntries(memory, { groups: undefined })).filter(
      ({ task, place }) => task === 'alive' && place !== 'archive',
    ),
  ).toHaveLength(1);
});

test("duplicates merge on the trunk, but a branch never drops another's record", async () => {
  const twin = (name) => ({ [`.keelson/memory/records/${name}.md`]: `---\nbranch: other\n---\n${CLAIM}` });
  const { memory, git, bodies } = store({ ...twin('a'), ...twin('b') });
  git('switch', '-qc', 'feature');
  expect((await consolidate(memory, OPEN)).merged).toEqual([]);
  git('switch', '-q', 'main');
  expect((await consolidate(memory, OPEN)).merged).toHaveLength(1);
  expect(await bodies()).toEqual([CLAIM]);
});

test('the archive keeps twenty tasks, and a line for each older one', async () => {
  const task = (n) => [
    `.keelson/memory/archive/t${n}.md`,
    `---\ntype: episode\ntask: t${n}\ncreated: 2026-01-${10 + n}\n---\nTask ${n}`,
  ];
  const { memory, bodies, read } = store(Object.fromEntries(Array.from({ length: 22 }, (_, n) => task(n))));
  await consolidate(memory, OPEN);
  expect(await bodies('archive')).toHaveLength(20);
  expect(read('.keelson/memory/archive/summary.md')).toBe('- 2026-01-11 t1: Task 1\n- 2026-01-10 t0: Task 0\n');
});
