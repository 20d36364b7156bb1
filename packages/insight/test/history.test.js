import { listEntries, openMemory } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { learnFromHistory } from '../src/index.ts';

function memoryOf(project) {
  const memory = openMemory(project);
  onTestFinished(memory.close);
  return memory;
}

test('merges, squashes, reverts and files that change together become notes, once', async () => {
  const project = makeProject({ 'list.js': 'offset(page);\n' });
  function commit(message, files) {
    project.write(files);
    project.git('add', ...Object.keys(files));
    project.git('commit', '-qm', message);
  }
  commit('Switch paging to cursors (#4)\n\nOffsets skipped rows.', { 'list.js': '// Paging\ncursor(after);\n' });
  commit('Adopt a cache for due dates', { 'cache.js': 'cache(due);\n' });
  project.git('revert', '--no-edit', 'HEAD');
  project.git('checkout', '-qb', 'work');
  commit('wip', { 'queue.js': 'enqueue(job);\n' });
  project.git('checkout', '-q', 'main');
  project.git('merge', '--no-ff', 'work', '-m', 'Merge pull request #5 from a/work\n\nReplace cron with a queue');
  for (const round of [1, 2, 3]) commit('Add a field', { 'schema.sql': `${round}`, 'types.ts': `${round}` });

  const memory = memoryOf(project);
  expect((await learnFromHistory(memory)).notes.map(({ type, title }) => `${type}: ${title}`)).toEqual([
    'decision: Replace cron with a queue',
    'gotcha: Tried and reverted: Adopt a cache for due dates',
    'decision: Switch paging to cursors (#4)',
    'lesson: schema.sql and types.ts change together',
  ]);
  const notes = await listEntries(memory, { groups: ['inbox'] });
  expect(notes.find(({ id }) => id.startsWith('switch')).citations).toMatchObject([
    { file: 'list.js', from: 1, to: 2 },
  ]);
  expect(await listEntries(memory)).toEqual([]);
  commit('Add another', { 'schema.sql': '4', 'types.ts': '4' });
  expect(await learnFromHistory(memory)).toMatchObject({ commits: 1, notes: [] });

  const shallow = makeProject({}, { git: false });
  shallow.git('clone', '-q', '--depth=1', `file://${project.root}`, '.');
  expect(await learnFromHistory(memoryOf(shallow))).toMatchObject({ commits: 1, shallow: true, notes: [] });
});

test('an empty repository has nothing to teach', async () => {
  const project = makeProject({}, { git: false });
  project.git('init', '-q');
  expect((await learnFromHistory(memoryOf(project))).commits).toBe(0);
});
