import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { withAgent } from './agent.js';

afterEach(() => vi.useRealTimers());

const frozen = (name) => readFileSync(join(import.meta.dirname, '../../../fixtures/formats/v1', name), 'utf8');

test('a snapshot that version 1 left under a git ref restores, with its line endings', () => {
  const made = withAgent({}, { git: false });
  made.git('init', '-q');
  made.run('git', ['fast-import', '--quiet'], { input: frozen('snapshot.fast-export') });
  made.git('reset', '-q', '--hard', 'main');
  expect(made.snapshots()).toMatchObject([{ before: 'git reset --hard', files: ['a.txt', 'run.bat'] }]);
  const restored = () => [made.restore().saved, made.read('a.txt'), made.read('run.bat')];
  expect([restored(), restored()]).toEqual(Array(2).fill([undefined, 'saved\n', 'echo one\r\n']));
});

test('version 1 checkpoints open whole, and keep a key that they do not know', () => {
  const made = withAgent({ '.gitignore': '.env\n' });
  const folder = relative(made.root, made.timeline().folder);
  const stored = JSON.parse(frozen('checkpoints.json'));
  stored['state.json'] = JSON.stringify({ ...JSON.parse(stored['state.json']), later: true });
  const root = JSON.stringify(made.root).slice(1, -1);
  for (const [name, text] of Object.entries(stored))
    made.write({ [`${folder}/${name}`]: text.replaceAll('/repo', root) });
  vi.setSystemTime(Number(stored.swept) + 120_000);

  expect(made.snapshots()).toMatchObject([{ before: './tidy', files: ['a.txt'] }]);
  made.undo({ id: made.timeline().steps.find(({ call }) => call === './tidy').id });
  expect(made.files()).toMatchObject({ '.env': 'THEME=dark\n', 'a.txt': 'saved\n', 'run.bat': 'echo one\r\n' });
  expect(JSON.parse(made.read(`${folder}/state.json`)).later).toBe(true);
});
