// The gate's decisions, one at a time: what holds a note back, what counts as a twin, and what a twin adds.
import { describe, expect, test } from 'vitest';
import { approveNote, approveNotes, consolidate, findEntry, listEntries, offerCandidates } from '../src/index.ts';
import { OPEN, REFUND, store } from './store.js';

const CLAIM = 'Refunds are tried three times.';
const SIGN_OFF = { signOff: true };
const RED_RUN = { '.keelson/local/last-oracle-run.json': '{"green": false, "branch": "main"}' };
const withoutGit = (files = {}) => store(files, { git: false });
const entry = (path, body, header = '') => ({ [`.keelson/memory/${path}.md`]: `---\n${header}\n---\n${body}\n` });

describe('what holds a note back', () => {
  test.each([
    ['// TODO: round\nsum();', 2, 'TODO'],
    ['# known issue\n\nsum();', 3, 'known issue'],
    ['/* This does not work */\nsum();', 2, 'does not work'],
    ['/*\n   * Broken on Mondays\n*/ sum();', 3, 'Broken'],
    ['sum(); -- HACK', 1, 'HACK'],
    ['// TODO: far above\n\n\nsum();', 4, undefined],
    ['sum();\n// TODO: below', 1, undefined],
    ['// A comment\nsum(2 * TODO);', 2, undefined],
    ['// TODOS are listed\nsum();', 2, undefined],
  ])('a mark counts in a comment on the cited line or the two before it: %j', async (code, line, mark) => {
    const { add, cite } = withoutGit({ 'a.js': code });
    const { reason } = await add(CLAIM, { cites: cite(`a.js:${line}`) });
    expect(reason).toBe(mark && `The code at a.js:${line} is marked "${mark}".`);
  });

  test('an edit to the cited lines has to be committed, and one elsewhere in the file does not', async () => {
    const { add, cite, write } = store();
    write({ 'src/refund.js': REFUND.replace('return false', 'return null') });
    expect((await add(CLAIM, { cites: cite('src/refund.js:4-6') })).outcome).toBe('recorded');
    const { reason } = await add('A failure gives null.', { cites: cite('src/refund.js:7') });
    expect(reason).toBe('The code at src/refund.js:7 is not committed yet.');
  });

  test('a mark is looked for where the code is now', async () => {
    const { add, cite, write, memory } = withoutGit({ 'a.js': 'sum(prices);\n' });
    await add(CLAIM, { cites: cite('a.js:1') }, SIGN_OFF);
    write({ 'a.js': `${'\n'.repeat(5)}// FIXME\nsum(prices);\n` });
    expect((await consolidate(memory, OPEN)).notes).toMatchObject([{ reason: expect.stringContaining('a.js:7') }]);
  });

  test.each([
    ['{"green": true, "branch": "main"}', 'recorded'],
    ['{"green": false, "branch": "other"}', 'recorded'],
    ['{"green": false, "branch": "main"}', 'waiting'],
    ['{"green": fal', 'recorded'],
  ])('after the oracle run %s, a note is %s', async (run, outcome) => {
    const { add } = store({ '.keelson/local/last-oracle-run.json': run });
    expect((await add(CLAIM)).outcome).toBe(outcome);
  });

  test('an assumption needs a plan', async () => {
    const { add } = withoutGit();
    expect((await add('The cache is warm.', { type: 'assumption' })).reason).toContain('needs a plan');
    expect((await add('The disk is fast.', { type: 'assumption', plan: 'Measure it.' })).outcome).toBe('recorded');
  });
});

describe("a person's approval", () => {
  test('overrides a mark, a missing plan, a red oracle and the profile', async () => {
    const { add, cite, write, memory, bodies } = store({ 'a.js': 'sum(); // FIXME\n', ...RED_RUN });
    const { id } = await add(CLAIM, { type: 'assumption', cites: cite('a.js:1') });
    write({ '.keelson/config.json': '{"version": 1, "profile": "enterprise"}' });
    const { outcome, path } = await approveNote(memory, id);
    expect([outcome, path]).toEqual(['recorded', `.keelson/memory/records/${id}.md`]);
    expect([await bodies('inbox'), (await findEntry(memory, id)).waiting]).toEqual([[], undefined]);
  });

  test('does not override a stale citation, and the note stays in its file', async () => {
    const { add, cite, write, memory } = withoutGit({ 'a.js': 'first();\n', 'b.js': 'second();\n' });
    const { id, path } = await add(CLAIM, { cites: [...cite('a.js:1'), ...cite('b.js:1')] }, SIGN_OFF);
    write({ 'b.js': 'rewritten(wholly);\n' });
    const reason = 'The code at b.js:1 has changed since it was cited.';
    expect(await approveNote(memory, id)).toEqual({ id, path, outcome: 'waiting', reason, contradicts: [] });
    expect((await findEntry(memory, id)).waiting).toBe(reason);
  });

  test('is refused for a record, and for a note with a credential', async () => {
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    const { memory, bodies } = withoutGit({ ...entry('records/a', CLAIM), ...entry('inbox/b', `Use ${token}`) });
    await expect(approveNote(memory, 'a')).rejects.toThrow('a record already');
    await expect(approveNote(memory, 'b')).rejects.toMatchObject({ kind: 'refused' });
    expect(await bodies()).toEqual([CLAIM]);
  });

  test('of several notes does nothing if one is unknown', async () => {
    const { memory, bodies } = withoutGit({ ...entry('inbox/a', CLAIM), ...entry('inbox/b', 'The queue is shared.') });
    await expect(approveNotes(memory, ['a', 'nothing'])).rejects.toThrow('no record "nothing"');
    expect(await bodies()).toEqual([]);
    expect(await approveNotes(memory, ['a', 'b'])).toMatchObject([{ id: 'a' }, { id: 'b' }]);
    expect(await bodies()).toHaveLength(2);
  });

  test('makes a record of a private candidate, or joins it to its twin', async () => {
    const { memory, bodies, write } = withoutGit({});
    for (const text of [CLAIM, 'The queue is shared.']) await offerCandidates(memory, [{ text, key: text }], 'journal');
    write(entry('records/a', CLAIM));
    const ids = (await listEntries(memory, { groups: ['candidates'] })).map(({ id }) => id);
    await approveNotes(memory, ids);
    expect([await bodies(), await bodies('candidates')]).toEqual([[CLAIM, 'The queue is shared.'], []]);
  });

  test('of a twin updates the record, and empties the inbox', async () => {
    const { memory, bodies } = withoutGit({ ...entry('records/a', CLAIM), ...entry('inbox/b', CLAIM) });
    expect(await approveNote(memory, 'b')).toMatchObject({ id: 'a', outcome: 'updated' });
    expect([await bodies(), await bodies('inbox')]).toEqual([[CLAIM], []]);
  });
});

describe('a twin', () => {
  const FILES = { 'a.js': 'first();\n', 'b.js': 'second();\n' };

  test.each([
    ['the same title', { title: 'Card payments' }, { title: 'card payments' }, 'updated'],
    ['a shorter title', { title: 'Card payments' }, { title: 'Payments' }, 'recorded'],
    ['another error', { error: 'ETIMEDOUT' }, { error: 'ECONNRESET' }, 'recorded'],
    ['another plan', { plan: 'Count them.' }, { plan: 'Ask the bank.' }, 'recorded'],
    ['another author', { author: 'support' }, { author: 'billing' }, 'recorded'],
    ['a guess at a fact', {}, { type: 'assumption', plan: 'Count them.' }, 'recorded'],
    ['a fact out of an episode', { type: 'episode' }, {}, 'recorded'],
    ['another title', { title: 'Card payments' }, { title: 'Bank transfers' }, 'recorded'],
    ['no title', { title: 'Card payments' }, {}, 'updated'],
    ['the same type', { type: 'gotcha' }, { type: 'gotcha' }, 'updated'],
    ['no type', { type: 'gotcha' }, {}, 'updated'],
    ['a type at last', {}, { type: 'gotcha' }, 'updated'],
    ['another type', { type: 'gotcha' }, { type: 'decision' }, 'recorded'],
    ['an episode that happened again', { type: 'episode' }, { type: 'episode' }, 'recorded'],
    ['a path in common', { paths: ['api', 'web'] }, { paths: ['web', 'app'] }, 'updated'],
    ['no path', { paths: ['api'] }, {}, 'updated'],
    ['a path at last', {}, { paths: ['api'] }, 'updated'],
    ['other paths', { paths: ['api'] }, { paths: ['web'] }, 'recorded'],
    ['the same cited file', { cited: 'a.js:1' }, { cited: 'a.js:1' }, 'updated'],
    ['another cited file', { cited: 'a.js:1' }, { cited: 'b.js:1' }, 'recorded'],
  ])('is told from the same words on another subject: %s', async (_, first, second, outcome) => {
    const { add, cite } = withoutGit(FILES);
    const say = ({ cited, ...fields }) => add(CLAIM, { ...fields, cites: cited && cite(cited) });
    await say(first);
    expect((await say(second)).outcome).toBe(outcome);
  });

  test('adds its tags, paths, title and citations, and replaces none of the first three', async () => {
    const { add, cite, memory } = withoutGit(FILES);
    const { id } = await add(CLAIM, { tags: ['pay', 'old'], paths: ['api'] });
    await add(CLAIM, { title: 'Refund tries', tags: ['pay', 'new'], paths: ['api', 'web'], cites: cite('a.js:1') });
    await add(CLAIM, { tags: ['old'] });
    expect(await findEntry(memory, id)).toMatchObject({
      title: 'Refund tries',
      tags: ['pay', 'old', 'new'],
      paths: ['api', 'web'],
      citations: [{ file: 'a.js' }],
      updated: expect.any(String),
    });
  });

  test("that adds nothing confirms the record, and leaves the record's file alone", async () => {
    const { add, read, memory } = withoutGit();
    const { id, path } = await add(CLAIM, { tags: ['pay'] });
    const before = read(path);
    await add('refunds are tried three times', { tags: ['pay'] });
    expect([read(path), (await findEntry(memory, id)).confirmed.length]).toEqual([before, 1]);
  });

  test('adds its type, error, plan, author and confidence', async () => {
    const { add, memory } = withoutGit();
    const fields = { type: 'playbook', error: 'ETIMEDOUT', plan: 'Count them.', author: 'billing', confidence: 'high' };
    const { id } = await add(CLAIM);
    await add(CLAIM, fields);
    await add(CLAIM, { confidence: 'low' });
    expect(await listEntries(memory)).toMatchObject([{ id, body: CLAIM, ...fields }]);
  });

  test("adds its citations to the record's, and takes the place only of a stale one", async () => {
    const { add, cite, memory, write } = withoutGit({ 'a.js': 'first();\nsecond();\n' });
    const cited = async () => (await listEntries(memory))[0].citations.map(({ code }) => code);
    await add(CLAIM, { cites: cite('a.js:1') });
    await add(CLAIM, { cites: cite('a.js:2') });
    expect(await cited()).toEqual(['first();', 'second();']);
    write({ 'a.js': 'first();\nthird();\n' });
    await add(CLAIM, { cites: cite('a.js:2') });
    expect(await cited()).toEqual(['first();', 'third();']);
  });

  test('with a field that Keelson does not know is archived, not removed', async () => {
    const { memory, read } = withoutGit({ ...entry('records/a', CLAIM), ...entry('inbox/b', CLAIM, 'ticket: PAY-7') });
    expect(await approveNote(memory, 'b')).toMatchObject({ id: 'a', outcome: 'updated' });
    expect(read('.keelson/memory/archive/b.md')).toContain('ticket: PAY-7');
  });

  test('waits once and with all its fields, unless it says more or is about something else', async () => {
    const { add, cite, bodies, memory } = withoutGit(FILES);
    const first = await add(CLAIM, { paths: ['api'] }, SIGN_OFF);
    expect(await add(CLAIM, { title: 'Tries', cites: cite('a.js:1') }, SIGN_OFF)).toEqual(first);
    expect(await findEntry(memory, first.id)).toMatchObject({ title: 'Tries', citations: [{ file: 'a.js' }] });
    await add(CLAIM, { paths: ['web'] }, SIGN_OFF);
    await add(`${CLAIM} Always.`, {}, SIGN_OFF);
    expect(await bodies('inbox')).toHaveLength(3);
  });

  test('that has to wait does not touch the record', async () => {
    const { add, memory, bodies } = withoutGit(entry('records/a', CLAIM));
    expect((await add(CLAIM, {}, SIGN_OFF)).id).not.toBe('a');
    expect([await bodies('inbox'), (await findEntry(memory, 'a')).confirmed]).toEqual([[CLAIM], []]);
  });

  test('that is in a file already keeps its own id while it waits', async () => {
    const waiting = (name) => entry(`inbox/${name}`, CLAIM, 'waiting: For a person.');
    const { memory } = withoutGit({ ...waiting('a'), ...waiting('b') });
    const { notes } = await consolidate(memory, SIGN_OFF);
    expect(notes.map(({ id, path }) => path.endsWith(`/inbox/${id}.md`) && id).sort()).toEqual(['a', 'b']);
  });

  test('is never a waiting note, an archived record or a malformed one', async () => {
    const files = { ...entry('inbox/a', CLAIM), ...entry('archive/b', CLAIM), ...entry('records/c', CLAIM, 'tags: [') };
    expect((await withoutGit(files).add(CLAIM)).outcome).toBe('recorded');
  });

  test('is found however many archived entries match better', async () => {
    const archived = Array.from({ length: 25 }, (_, n) => entry(`archive/n${n}`, `${CLAIM} ${CLAIM}`));
    const { add } = withoutGit(Object.assign(entry('records/a', CLAIM), ...archived));
    expect((await add(CLAIM)).id).toBe('a');
  });
});

test('a contradiction names three records at most, and is kept with the note', async () => {
  const always = (name) => entry(`records/${name}`, 'Always deploy the API on Fridays.');
  const { add, memory } = withoutGit(Object.assign({}, ...['a', 'b', 'c', 'd'].map(always)));
  const { id, contradicts } = await add('Never deploy the API on Fridays.');
  expect(contradicts.map(({ title }) => title)).toEqual(Array(3).fill('Always deploy the API on Fridays.'));
  expect((await findEntry(memory, id)).contradicts).toEqual(contradicts.map((other) => other.id));
});

test('a twin that argues both ways is no contradiction of itself, nor is a record on something near', async () => {
  const both = 'Always deploy the API on Fridays.\nNever deploy the API on Fridays.';
  const { add, memory } = withoutGit({ ...entry('records/a', both), ...entry('records/b', 'The API is in Go.') });
  expect(await add(both)).toMatchObject({ id: 'a', contradicts: [] });
  expect(await listEntries(memory)).toHaveLength(2);
});
