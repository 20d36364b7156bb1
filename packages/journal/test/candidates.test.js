import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { offerCandidates, playbooksFor, triageNotes } from '@keelson/memory';
import { describe, expect, test } from 'vitest';
import { eraseJournal, harvestMemory, learnFromJournal, readJournal } from '../src/index.ts';
import { asks, checkout, fails, passes } from './project.js';

const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:5432';

async function learned(steps) {
  const project = checkout();
  project.talk('one', ...steps.map((step) => (typeof step === 'string' ? project.edits(step) : step)));
  await learnFromJournal(project.memory);
  return project.candidates();
}

describe('a failure with its fix', () => {
  test.each([
    [
      [fails('npm test', REFUSED), passes('docker compose up -d db'), passes('npm run lint'), passes('npm test')],
      'after running `docker compose up -d db`.',
    ],
    [[fails('npm test', REFUSED), '.env.test', passes('npm test 2>&1')], 'after a change to `.env.test`.'],
    [[fails('npm test', 'AssertionError: 1 is not 0'), passes('TZ=UTC npm test')], 'as `TZ=UTC npm test`.'],
    [[fails('pytest', 'bash: pytest: command not found'), passes('uv run pytest')], 'as `uv run pytest`.'],
    [[fails('python gen.py', 'python: command not found'), passes('python3 gen.py')], 'as `python3 gen.py`.'],
  ])('is a candidate when the cure can be used again: %#', async (steps, cure) => {
    expect(await learned(steps)).toEqual([
      `\`${steps[0].command}\` failed with: ${steps[0].output}\nIt passed ${cure}`,
    ]);
  });

  test.each([
    ['the code was mended', [fails('npm test', REFUSED), passes('npm install'), 'src/fares.js', passes('npm test')]],
    ['the error names the cure', [fails('go vet', 'error: run go mod tidy'), passes('go mod tidy'), passes('go vet')]],
    ['it was about one commit', [fails('show 9f3a1c77 --all', 'unknown flag'), passes('show 9f3a1c77 -a')]],
    ['the code was only tidied', [fails('npm test', REFUSED), passes('npm run format'), passes('npm test')]],
    ['two things changed at once', [fails('npm test', REFUSED), passes('npm ci'), passes('TZ=UTC npm test')]],
    ['it passed by itself', [fails('npm test', REFUSED), passes('npm test')]],
    ['it never passed', [fails('npm test', REFUSED), passes('docker compose up -d db')]],
    ['less was run', [fails('npm test', 'AssertionError: no'), passes('npm test -- fares')]],
    ['something else was run', [fails('npm run e2e', 'Missing script: e2e'), passes('npm run build')]],
    ['the work was put aside', [fails('npm test', REFUSED), passes('git stash'), passes('npm test')]],
    ['the shell did the editing', [fails('npm test', REFUSED), passes("sed -i 's/a/b/' a.js"), passes('npm test')]],
  ])('is none when %s', async (_, steps) => expect(await learned(steps)).toEqual([]));

  test('arrives when its error returns', async () => {
    const { talk, memory } = checkout();
    talk('one', fails('npm test', REFUSED), passes('docker compose up -d db'), passes('npm test'));
    await learnFromJournal(memory);
    expect(await playbooksFor(memory, `running\n${REFUSED.replace('5432', '5433')}`)).toHaveLength(1);
  });
});

test('a dropped candidate stays dropped, until the person says it again', async () => {
  const { talk, memory, candidates } = checkout();
  talk('one', asks('Remember that fares are in cents.'));
  await learnFromJournal(memory);
  await triageNotes(memory, { rest: 'drop' });
  talk('one', asks('Go on'));
  expect(await learnFromJournal(memory)).toEqual([]);
  talk('two', asks('Remember that fares are in cents.'));
  await learnFromJournal(memory);
  expect(await candidates()).toEqual(['fares are in cents.']);
});

test.skipIf(process.platform === 'win32')('a link that came with a clone leads nothing private into git', async () => {
  const project = checkout({ 'docs/guide.md': 'A guide.' });
  mkdirSync(join(project.root, '.keelson/local'), { recursive: true });
  for (const name of ['journal', 'candidates']) symlinkSync('../../docs', join(project.root, '.keelson/local', name));
  expect(() => project.talk('one', asks('Round the fares'))).toThrow(/link/);
  await expect(offerCandidates(project.memory, [{ text: 'In cents.', key: 'a' }], 'journal')).rejects.toThrow(/link/);
  expect(await project.candidates()).toEqual([]);
  await eraseJournal(project.memory);
  expect(readdirSync(join(project.root, 'docs'))).toEqual(['guide.md']);
});

test('erasing leaves no trace of the journal, and keeps what was approved', async () => {
  const project = checkout();
  project.talk('one', asks('Remember that fares are in cents. Remember that the walrus sleeps aft.'));
  const [cents] = await learnFromJournal(project.memory);
  await triageNotes(project.memory, { approve: [cents] });
  expect(await eraseJournal(project.memory)).toEqual({ conversations: 1, candidates: 1 });
  const texts = readdirSync(join(project.root, '.keelson'), { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map(({ parentPath, name }) => `${name} ${readFileSync(join(parentPath, name), 'latin1')}`);
  expect(texts.join()).not.toContain('walrus');
  expect(texts.join()).toContain('fares are in cents');
  expect(readJournal(project)).toEqual([]);
});

describe('a harvest', () => {
  const hostWith = (id, conversations, notes) => ({
    id,
    history: async () => ({
      async *conversations() {
        yield* conversations;
      },
      async *notes() {
        yield* notes;
      },
    }),
  });
  const said = (text, at) => ({ ...asks(text), at });
  const pilot = hostWith(
    'pilot',
    [
      {
        id: 'one',
        steps: [
          said('Never mock the clock.', '2026-01-05T10:00:00Z'),
          said('Never skip a test.', '2026-06-05T10:00:00Z'),
        ],
      },
    ],
    [{ file: '/notes/db.md', text: 'The replica is at postgres://me:s3cr3tpw@db/x', title: 'Replica' }],
  );

  test('brings notes and statements once, masked, and nothing into git', async () => {
    const { memory, candidates, git } = checkout();
    const first = await harvestMemory(memory, { hosts: [pilot, { id: 'mute' }], since: Date.parse('2026-03-01') });
    expect(first.hosts).toEqual([{ id: 'pilot', conversations: 1, notes: 1 }]);
    expect(await candidates()).toEqual(['Never skip a test.', 'The replica is at postgres://me:[secret]@db/x']);
    const second = await harvestMemory(memory, { hosts: [pilot] });
    expect(second.candidates.map(({ text }) => text)).toEqual(['Never mock the clock.']);
    expect(git('status', '--short', '--untracked-files=all')).toBe('');
  });

  test('does not bring back what was dropped from the journal of the same conversation', async () => {
    const { memory, talk } = checkout();
    talk('one', asks('Never mock the clock.'));
    await learnFromJournal(memory);
    await triageNotes(memory, { rest: 'drop' });
    const { candidates } = await harvestMemory(memory, { hosts: [pilot] });
    expect(candidates.map(({ text }) => text)).not.toContain('Never mock the clock.');
    expect(candidates).toHaveLength(2);
  });

  test('reports a host that cannot be read, and reads the others', async () => {
    const { memory } = checkout();
    const harvest = await harvestMemory(memory, { hosts: [hostWith('broken', 5, []), pilot] });
    expect(harvest.skipped).toEqual([{ message: expect.stringContaining('broken') }]);
    expect(harvest.candidates).toHaveLength(3);
  });
});
