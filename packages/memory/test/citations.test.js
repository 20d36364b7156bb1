import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quickHash } from '../src/entry.ts';
import { confirmRecord, verifyRecords } from '../src/index.ts';
import { REFUND, store } from './store.js';

async function cited(files) {
  const made = store(files);
  const { id } = await made.add('Refunds are tried three times.', { cites: made.cite('src/refund.js:3-8') });
  return { ...made, id, state: async () => (await verifyRecords(made.memory))[0].state };
}

test.each([
  ['lines shift', 'fresh', { 'src/refund.js': `// one\n// two\n${REFUND}` }],
  [
    'it is saved with CRLF and tabs',
    'fresh',
    { 'src/refund.js': `\uFEFF${REFUND.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}` },
  ],
  ['a line is wrapped', 'fresh', { 'src/refund.js': REFUND.replace(') return true', ')\n      return true') }],
  ['it moves to another file', 'fresh', { 'src/refund.js': '', 'lib/pay.js': `const a = 1;\n${REFUND}` }],
  ['a number changes', 'stale', { 'src/refund.js': REFUND.replace('< 3', '< 5') }],
  [
    'a line is added inside',
    'stale',
    { 'src/refund.js': REFUND.replace('  return false', '  log(order);\n  return false') },
  ],
  ['it is copied and then changed', 'stale', { 'src/refund.js': REFUND.replace('< 3', '< 5'), 'old.js': REFUND }],
  ['only an ignored copy is left', 'stale', { 'src/refund.js': '', '.gitignore': 'dist\n', 'dist/refund.js': REFUND }],
])('when %s, a citation is %s', async (_, state, files) => {
  const project = await cited();
  project.write(files);
  expect(await project.state()).toBe(state);
});

test('a renamed file keeps its citations, and a deleted one does not', async () => {
  const project = await cited();
  project.git('mv', 'src/refund.js', 'src/money.js');
  expect(await project.state()).toBe('fresh');
  rmSync(join(project.root, 'src/money.js'));
  expect(await project.state()).toBe('stale');
  await expect(confirmRecord(project.memory, project.id)).rejects.toThrow('The cited code is gone');
});

test('a copy elsewhere does not hide a change to the cited one', async () => {
  const project = await cited({ 'src/refund.js': REFUND, 'old/refund.js': `// old\n${REFUND}// end\n` });
  project.write({ 'src/refund.js': REFUND.replace('< 3', '< 5') });
  expect(await project.state()).toBe('stale');
});

test('verify shows the change, recall ranks the record down, and confirming pins it again', async () => {
  const project = await cited();
  await project.add('Refunds go to the card that paid, and are tried in order of age.');
  const order = async () => (await project.find('refunds tried three')).map(({ state }) => state);
  expect(await order()).toEqual(['fresh', 'uncited']);
  project.write({ 'src/refund.js': `\n\n${REFUND.replace('< 3', '< 5')}` });

  const [stale] = (await verifyRecords(project.memory)).filter(({ id }) => id === project.id);
  expect(stale.changes[0].diff).toMatch(/^- .*attempt < 3.*\n\+ .*attempt < 5[^\n]*$/);
  expect((await project.find('refunds tried')).map(({ state }) => state)).toEqual(['uncited', 'stale']);
  expect(await confirmRecord(project.memory, project.id)).toMatchObject({ cites: ['src/refund.js:5-10'] });
  expect(await order()).toEqual(['fresh', 'uncited']);
});

test.each([
  ['src/refund.js:7-99', 'has 8 lines'],
  ['src/refund.js:2', 'blank'],
  ['src/none.js:1', 'no such file'],
  ['../home/.gitconfig:1', 'no such file in the project'],
])('citing %s is refused', async (place, message) => {
  const project = store();
  await expect(async () => project.add('x', { cites: project.cite(place) })).rejects.toThrow(message);
});

const LOOP = `def settle(orders):
    for order in orders:
        charge(order, 'card')
        notify(order)
    return True
`;

async function citedLoop(lines) {
  const made = store({ 'pay.py': LOOP });
  await made.add('Each order is notified.', { cites: made.cite(`pay.py:${lines}`) });
  return { ...made, verified: async () => (await verifyRecords(made.memory))[0] };
}

test.each(['1-5', '4'])('a line that leaves its loop stales lines %s, and verify shows it', async (lines) => {
  const project = await citedLoop(lines);
  project.write({ 'pay.py': LOOP.replace('        notify', '    notify') });
  expect((await project.verified()).changes[0].diff).toBe('-         notify(order)\n+     notify(order)');
});

test('code that moves into a class in another file, and is formatted, stays fresh', async () => {
  const project = await citedLoop('1-5');
  project.write({ 'pay.py': '', 'till.py': `class Till:\n${LOOP.replace(/^(?=.)/gm, '    ').replaceAll("'", '"')}` });
  expect((await project.verified()).state).toBe('fresh');
});

test('verify leaves out the lines that were only formatted', async () => {
  const project = await citedLoop('1-5');
  project.write({ 'pay.py': LOOP.replaceAll("'", '"').replace('True', 'False') });
  expect((await project.verified()).changes[0].diff).toBe('-     return True\n+     return False');
});

test('the gate takes formatted code for committed, and not code at another depth', async () => {
  const project = store({ 'pay.py': LOOP });
  project.write({ 'pay.py': LOOP.replaceAll("'", '"') });
  expect((await project.add('Orders are charged.', { cites: project.cite('pay.py#settle') })).outcome).toBe('recorded');
  project.write({ 'pay.py': LOOP.replace('        notify', '    notify') });
  expect((await project.add('One notice.', { cites: project.cite('pay.py:1-5') })).reason).toContain('not committed');
});

test.each([2, 20])('among %i formatted copies, only a change to the cited one counts', async (copies) => {
  const files = (code) =>
    Object.fromEntries(Array.from({ length: copies }, (_, n) => [`${n}.js`, `a${n}('b');\n${code}\n`]));
  const project = store(files("send('card');"));
  await project.add('It pays by card.', { cites: project.cite('0.js:2') });
  const state = async () => (await verifyRecords(project.memory))[0].state;
  project.write({ ...files('send("card")'), '1.js': '' });
  expect(await state()).toBe('fresh');
  project.write({ '0.js': "a0('b');\nsend('cash');\n" });
  expect(await state()).toBe('stale');
});

test('a citation from version 0.1 knows its copy by the lines around it, and outlasts a formatter', async () => {
  const record = `---
citations:
  - { file: a.py, from: 2, to: 2, code: "send('card')", copies: 2, around: ["${quickHash('first=1').slice(0, 7)}", "-"] }
---
It pays by card.
`;
  const project = store({ '.keelson/memory/records/old.md': record, 'a.py': 'first = 1\nsend("card")\n' });
  expect((await verifyRecords(project.memory))[0].state).toBe('fresh');
  project.write({ 'a.py': 'first = 1\nsend("cash")\n', 'b.py': "send('card')\n" });
  expect((await verifyRecords(project.memory))[0].state).toBe('stale');
});

test('a new copy does not make up for the cited one, which has changed', async () => {
  const project = await cited({ 'src/refund.js': REFUND, 'a.js': REFUND });
  project.write({ 'src/refund.js': REFUND.replace('< 3', '< 5'), 'b.js': REFUND });
  expect(await project.state()).toBe('stale');
});
