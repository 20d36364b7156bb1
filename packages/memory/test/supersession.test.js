import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  amendRecord,
  approveNote,
  archiveRecord,
  conceptsOf,
  consolidate,
  exportMemory,
  findEntry,
  listEntries,
  listRecords,
  moveRecord,
  playbooksFor,
  promoteRecord,
  showEntry,
} from '../src/index.ts';
import { successorsOf } from '../src/supersession.ts';
import { OPEN, store } from './store.js';

const [OLD, NEW, NEWEST] = ['Deploys go out through [[Jenkins]].', 'We ship with Actions.', 'Releases use Buildkite.'];

async function replaced(fields = {}) {
  const project = store({});
  const a = await project.add(OLD, fields);
  const b = await project.add(NEW, { supersedes: [a.id] });
  const current = async () =>
    (await listEntries(project.memory)).flatMap(({ body, supersededBy }) => (supersededBy ? [] : [body])).sort();
  return { ...project, a, b, current };
}

test('the old record keeps its file, has no weight, and is marked wherever it is shown', async () => {
  const { memory, add, commit, git, find } = store({});
  const { id } = await add(OLD, { type: 'playbook', error: 'agent is offline' });
  commit();
  expect(await playbooksFor(memory, 'The agent is offline')).toHaveLength(1);
  const newer = await add(NEW, { supersedes: [id] });
  expect([newer.supersedes, git('status', '--short').trim()]).toEqual([[id], `?? ${newer.path}`]);
  expect(await memory.read((index) => index.list({ id })[0].weight)).toBe(0);
  expect(await playbooksFor(memory, 'The agent is offline')).toEqual([]);
  const views = [
    await find('jenkins'),
    await listRecords(memory),
    [await showEntry(memory, id)],
    (await conceptsOf(memory).context('Jenkins')).records,
    await exportMemory(memory),
  ];
  for (const shown of views) expect(shown.find((record) => record.id === id).supersededBy).toEqual([newer.id]);
});

test('a search that matches only the oldest of a chain gives the newest first, unless a filter leaves it out', async () => {
  const { add, find, a, b } = await replaced({ type: 'decision' });
  const c = await add(NEWEST, { supersedes: [b.id] });
  const ids = async (options) => (await find('deploys through jenkins', options)).map(({ id }) => id);
  expect([await ids(), await ids({ limit: 1 }), await ids({ types: ['decision'] })]).toEqual([
    [c.id, b.id, a.id],
    [c.id],
    [a.id],
  ]);
});

test('a stale replacement still ranks above the old record', async () => {
  const { add, cite, write, find } = store({ 'ci.yml': 'runner: actions\n' }, { git: false });
  const a = await add(OLD);
  await add(NEW, { supersedes: [a.id], cites: cite('ci.yml:1') });
  write({ 'ci.yml': 'gone\n' });
  expect(await find('deploys')).toMatchObject([{ state: 'stale' }, { id: a.id }]);
});

test('a note that waits supersedes nothing until it is approved, and says that it would', async () => {
  const { add, memory } = store({});
  const { id } = await add(OLD);
  await add(NEW, {}, { signOff: true });
  const note = await add(NEW, { supersedes: [id] }, { signOff: true });
  expect((await findEntry(memory, id)).supersededBy).toBeUndefined();
  expect((await findEntry(memory, note.id)).waiting).toContain(`supersede ${id}`);
  await approveNote(memory, note.id);
  expect((await findEntry(memory, id)).supersededBy).toEqual([note.id]);
});

test('only a record can be superseded, and nothing is written otherwise', async () => {
  const { add, bodies } = store({});
  const note = await add(OLD, {}, { signOff: true });
  await expect(add(NEW, { supersedes: ['nothing'] })).rejects.toThrow('no record "nothing"');
  await expect(add(NEW, { supersedes: [note.id] })).rejects.toThrow('Only a record');
  expect(await bodies()).toEqual([]);
});

test('adding a text again to supersede something makes no second record, and confirms nothing', async () => {
  const { add, memory } = store({});
  const [a, b] = [await add(OLD), await add(NEW)];
  expect(await add(NEW, { supersedes: [a.id] })).toMatchObject({ id: b.id, outcome: 'updated' });
  expect([(await findEntry(memory, a.id)).supersededBy, (await findEntry(memory, b.id)).confirmed]).toEqual([
    [b.id],
    [],
  ]);
});

test('two branches supersede one record, and merge', async () => {
  const { add, commit, git, memory } = store({});
  const { id } = await add(OLD);
  commit();
  const newer = [];
  for (const [branch, text] of [
    ['one', NEW],
    ['two', NEWEST],
  ]) {
    git('switch', '-qc', branch, 'main');
    newer.push((await add(text, { supersedes: [id] })).id);
    commit();
  }
  git('merge', '-q', '--no-edit', 'one');
  expect((await findEntry(memory, id)).supersededBy).toEqual(newer.sort());
  git('switch', '-q', 'main');
  expect((await findEntry(memory, id)).supersededBy).toBeUndefined();
});

test.each([
  ['archived', (memory, id) => archiveRecord(memory, id)],
  ['retracted', (memory, id) => amendRecord(memory, id, { as: 'retract', reason: 'Wrong.' })],
])('once its replacement is %s, the old record is current again', async (_, remove) => {
  const { memory, a, b, current } = await replaced();
  expect([(await remove(memory, b.id)).restored, await current()]).toEqual([[a.id], [OLD]]);
  await moveRecord(memory, b.id, '.');
  expect(await current()).toEqual([NEW]);
});

test('a chain holds when its middle is archived', async () => {
  const { memory, add, b, current } = await replaced();
  await add(NEWEST, { supersedes: [b.id] });
  expect([(await archiveRecord(memory, b.id)).restored, await current()]).toEqual([undefined, [NEWEST]]);
});

test('a replacement that becomes a rule brings nothing back, and the old record cannot become one', async () => {
  const { memory, a, b, current } = await replaced();
  await expect(promoteRecord(memory, a.id, () => {})).rejects.toThrow(`superseded by ${b.id}`);
  await promoteRecord(memory, b.id, () => {});
  expect(await current()).toEqual([]);
});

test('the old text, added again, is a new record whose writer is told what replaced it', async () => {
  const { memory, add, a, b, current } = await replaced();
  const again = await add(OLD);
  expect(again).toMatchObject({ outcome: 'recorded', similar: [{ id: a.id, supersededBy: [b.id] }] });
  expect(again.advice).toContain(`--supersedes ${b.id}`);
  const settled = await add(OLD, { supersedes: [b.id] });
  expect([settled.id, settled.similar]).toEqual([again.id, undefined]);
  expect([(await consolidate(memory, OPEN)).merged, await current()]).toEqual([[], [OLD]]);
});

test('whoever supersedes a record that has been replaced already is told of the current one', async () => {
  const { add, a, b } = await replaced();
  const c = await add(NEWEST, { supersedes: [b.id] });
  expect((await add('The pipeline is Drone.', { supersedes: [a.id] })).similar).toMatchObject([{ id: c.id }]);
});

test('whatever the claims, every chain ends in a record that is current', () => {
  const ids = fc.constantFrom(...'abcdef');
  const claims = fc.uniqueArray(fc.record({ id: ids, supersedes: fc.array(ids), stands: fc.boolean() }), {
    selector: ({ id }) => id,
  });
  const property = fc.property(claims, (given) => {
    const successors = successorsOf(given);
    const ends = (id, steps) =>
      steps > 0 &&
      (successors.get(id) ?? []).every(
        (newer) => given.some((claim) => claim.id === newer && claim.stands) && ends(newer, steps - 1),
      );
    return [...successors.keys()].every((id) => ends(id, 7));
  });
  fc.assert(property, { seed: 16, numRuns: 2000 });
});
