import { makeProject } from '@keelson/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportMemory, importRecords, openMemory } from '../src/index.ts';

const piece = fc.constantFrom(
  '---\n',
  'title: A\n',
  'id: same\n',
  'tags: [\n',
  '# Heading\n',
  '\n',
  '  ',
  'text',
  '[[海]]',
  '\u2028',
);

test('any files, malformed ones too, come back from an export as they were', async () => {
  const texts = fc.sample(fc.array(piece), { seed: 7, numRuns: 300 });
  const files = Object.fromEntries(
    texts.map((pieces, index) => [`.keelson/memory/records/${index}.md`, pieces.join('')]),
  );
  const [from, to] = [makeProject(files, { git: false }), makeProject({}, { git: false })];
  const [source, target] = [openMemory(from), openMemory(to)];
  const lines = (await exportMemory(source)).map((line) => JSON.stringify(line));
  expect((await importRecords(target, lines.join('\n'), 'export')).skipped).toEqual([]);
  expect(to.files(true)).toEqual(files);
  for (const memory of [source, target]) memory.close();
});
