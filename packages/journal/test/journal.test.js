import { appendFileSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keepSteps, readJournal, recap } from '../src/index.ts';
import { answers, asks, checkout, fails, passes } from './project.js';

const folderOf = ({ root }) => join(root, '.keelson/local/journal');
const fileOf = (project, session) => join(folderOf(project), `pilot.${session}.jsonl`);
const told = (project, options) => recap({ ...project, ...options }).lines.join('\n');
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);

describe('what is kept', () => {
  test('is what was asked, the files, a failure with its fix, and the last answer', () => {
    const project = checkout();
    const { talk, edits } = project;
    talk('one', asks('Round the fares'), passes('ls'), fails('grep x a', ''), answers('Looking.'));
    talk('one', fails('npm test', 'Exit code 1\nrunning\nAssertionError: 249 is not 250'), edits('src/fares.js'));
    talk('one', edits('../elsewhere.txt'), passes('npm test 2>&1 | tail -5'), answers('They are rounded.'));
    expect(readJournal(project)).toMatchObject([
      {
        asked: ['Round the fares'],
        files: ['src/fares.js'],
        failures: [{ command: 'npm test', error: 'AssertionError: 249 is not 250', fix: { files: ['src/fares.js'] } }],
        answer: 'They are rounded.',
      },
    ]);
    expect(project.git('status', '--short', '--untracked-files=all')).toBe('');
  });

  test('counts a failure that a pipe or the host hides', () => {
    const project = checkout();
    project.talk('one', passes('npm test | tail', 'Tests: 2 failed'), passes('npm run demo', 'Error: as intended'));
    project.talk('one', { ...fails('make', 'make: cc: command not found'), failed: undefined });
    expect(readJournal(project)[0].failures.map(({ command }) => command)).toEqual(['npm test', 'make']);
  });

  test('holds no secret, by its shape, its variable, its place or what it is called', () => {
    const project = checkout();
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    const env = { ...project.env, PIER_SECRET: 'plain-looking-value' };
    const all = `${token} plain-looking-value postgres://me:s3cr3tpw@db/x the staging password is Tr0ub4dor`;
    const steps = [asks(`Remember that we have ${all}`), fails(`deploy ${all}`, `Error: ${all}`), answers(all)];
    const long = asks(`${'word '.repeat(6396)}${token} ${'word '.repeat(20_000)}`);
    const kept = keepSteps({ ...project, env, host: 'pilot', session: 'one' }, [...steps, long]);
    expect(kept).toHaveLength(4);
    expect(kept[0].keep).toBeUndefined();
    expect(readFileSync(fileOf(project, 'one'), 'utf8')).not.toMatch(/a1B2c3|plain-looking|s3cr3tpw|Tr0ub4dor/);
    expect(project.talk('one', asks('the token is expired, and the password is wrong.'))[0].text).not.toMatch(/secret/);
  });

  test('has an element that the person names, and not one that the host adds', () => {
    const prompt = '<ide_opened_file>a.js</ide_opened_file><hook_context>x</hook_context>\nMake <fare-table> sortable';
    expect(checkout().talk('one', asks(prompt))[0].text).toBe('Make <fare-table> sortable');
  });

  test('holds no line of a private key', () => {
    const project = checkout();
    const body = Array.from({ length: 25 }, (_, line) => btoa(`line ${line} of a key, ${'k3Y'.repeat(10)}`)).join('\n');
    const key = ['-----BEGIN RSA PRIVATE', 'KEY-----\n'].join(' ') + body;
    project.talk('one', asks(`Use it\n${key}\n-----END RSA PRIVATE KEY-----`), fails('./sign', key), answers(key));
    expect(readFileSync(fileOf(project, 'one'), 'utf8')).not.toContain('bGluZS');
  });

  test.skipIf(process.platform === 'win32')('can be read by its owner alone', () => {
    const project = checkout();
    project.talk('../../one', asks('Round the fares'));
    const [name] = readdirSync(folderOf(project));
    expect([folderOf(project), join(folderOf(project), name)].map((path) => statSync(path).mode & 0o077)).toEqual([
      0, 0,
    ]);
  });

  test.each([
    ['the project', { '.keelson/config.json': '{ "journal": false }' }],
    [
      'the user',
      { '../home/.config/keelson/config.json': '{ "journal": false }', '.keelson/config.json': '{ "journal": true }' },
    ],
    ['a broken config', { '.keelson/config.json': '{ "journal": false' }],
  ])('is nothing once %s switches it off', (_, files) => {
    const project = checkout();
    project.talk('one', asks('Round the fares'));
    project.write(files);
    expect(project.talk('two', asks('Square the fares'))).toEqual([]);
    expect(readJournal(project)).toHaveLength(1);
    expect(told(project)).toBe('');
  });
});

test('the frozen sample of version 1 opens whole', () => {
  const project = checkout();
  const sample = readFileSync(join(import.meta.dirname, '../../../fixtures/formats/v1/journal.jsonl'), 'utf8');
  project.write({ '.keelson/local/journal/pilot.one.jsonl': sample });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-12-31'));
  onTestFinished(() => clock.mockRestore());
  expect(readJournal(project)[0].summary).toEqual([
    'Asked: Seed the fares. Remember that fares are in cents.',
    'Changed: src/fares.js, var/fares.db',
    'Failed: `npm test` (Error: no such table: fares), then passed after `npm run seed`',
    'Last answer: The fares are seeded.',
  ]);
});

describe('its bounds', () => {
  test('a long conversation keeps its first prompt and its end', () => {
    const project = checkout();
    for (let turn = 0; turn < 400; turn += 1) project.talk('one', asks(`Turn ${turn}`), answers('tide '.repeat(1000)));
    const [{ asked }] = readJournal(project);
    expect([asked[0], asked.at(-1)]).toEqual(['Turn 0', 'Turn 399']);
    expect(statSync(fileOf(project, 'one')).size).toBeLessThan(270_000);
  });

  test('old conversations go, and so do the oldest of too many', () => {
    const project = checkout();
    project.talk('old', asks('Old work'));
    utimesSync(fileOf(project, 'old'), daysAgo(31), daysAgo(31));
    project.talk('new', { ...asks('Long ago'), at: daysAgo(31).toISOString() }, asks('New work'));
    expect(readJournal(project).map(({ asked }) => asked)).toEqual([['New work']]);
    for (let index = 0; index < 105; index += 1) project.talk(`c${index}`, asks('More work'));
    expect(readdirSync(folderOf(project))).toHaveLength(100);
  });

  test('a line that was cut off, or is from a newer Keelson, costs only itself', () => {
    const project = checkout();
    project.talk('one', asks('First'));
    const newer = JSON.stringify({ version: 2, at: new Date().toISOString(), kind: 'prompt', text: 'Newer' });
    appendFileSync(fileOf(project, 'one'), `\n${newer}\n{"version":1,"at":5}\n{"version":1,"ki`);
    project.talk('one', asks('Second'));
    expect(readJournal(project)[0].asked).toEqual(['First', 'Second']);
  });
});

describe('the recap', () => {
  const reader = { host: 'pilot', session: 'one' };
  const touch = (project, session, secondsAgo) =>
    utimesSync(fileOf(project, session), new Date(), new Date(Date.now() - secondsAgo * 1000));

  test('says what was left open', () => {
    const project = checkout();
    const answer = `${'The fares are rounded. '.repeat(30)}\n\nNext steps:\n- round the refunds`;
    project.talk('one', asks('Round the fares'), fails('npm run e2e', 'Error: no browser'), answers(answer));
    expect(told(project)).toMatch(/Left failing: `npm run e2e` \(Error: no browser\)[\s\S]*round the refunds/);
    project.talk('one', asks('Now the refunds, as you said'));
    expect(told(project)).toMatch(/Later: Now the refunds[\s\S]*may be unfinished/);
    project.talk('two', passes('npm run e2e'));
    expect(told(project)).not.toContain('Left failing');
  });

  test('is about this branch, where a turn counts by the branch that it ended on', () => {
    const project = checkout();
    const trunk = project.git('branch', '--show-current').trim();
    project.talk('one', asks('Round the fares'));
    project.git('switch', '-qc', 'fares');
    project.talk('one', project.edits('src/fares.js'));
    expect(told(project)).toMatch(/Asked: Round the fares\n- Changed: src\/fares.js/);
    project.git('branch', '-m', 'rounding');
    expect(told(project)).toContain('Round the fares');
    project.git('switch', '-q', trunk);
    expect(told(project)).toBe('');
    expect(readJournal({ ...project, all: true })).toHaveLength(1);
  });

  test('does not let a few quick questions hide the last real work', () => {
    const project = checkout();
    project.talk('work', asks('Round the fares'), project.edits('src/fares.js'));
    for (const session of ['a', 'b']) project.talk(session, asks(`Question ${session}`), answers('Yes.'));
    for (const [index, session] of ['b', 'a', 'work'].entries()) touch(project, session, index);
    expect(told(project).match(/Asked: .*/g)).toEqual(['Asked: Question b', 'Asked: Round the fares']);
  });

  test("after compaction starts with the reader's own work, and on resuming has only what others did since", () => {
    const project = checkout();
    project.talk('before', asks('Earlier work'), answers('Done.'));
    project.talk('one', asks('Own work'));
    expect(told(project, { reader })).not.toContain('Own work');
    project.talk('one', answers('Done.'));
    project.talk('after', asks('Later work'), project.edits('src/fares.js'));
    expect(told(project, { reader })).toMatch(/^This conversation so far.*\n- Asked: Own work/);
    expect(told(project, { reader, isResumed: true }).match(/Asked: .*/g)).toEqual(['Asked: Later work']);
  });
});
