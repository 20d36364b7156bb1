// How often `workflow suggest` puts the right workflow first. Usage: suggest [tuning]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMethods } from '@keelson/content';
import { suggestWorkflows } from '@keelson/workflows';
import { scratch, workspace } from './measure.ts';

interface Case {
  request: string;
  /** Null when none fits. */
  workflow: string | null;
}

export function suggestions([set = 'unseen']: string[]): void {
  const catalog = readMethods(scratch('stock'));
  const results = readFileSync(join(workspace, `fixtures/workflows/${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line): Case => JSON.parse(line))
    .map((each) => ({ ...each, found: suggestWorkflows(catalog, each.request).workflows.map(({ name }) => name) }));
  const misses = results.filter(({ workflow, found }) => (found[0] ?? null) !== workflow);
  for (const { request, workflow, found } of misses)
    console.log(`${request}\n  wanted ${workflow ?? 'none'}, got ${found.join(', ') || 'none'}`);

  const fitting = results.filter(({ workflow }) => workflow);
  const others = results.filter(({ workflow }) => !workflow);
  const share = (all: typeof results, isRight: (result: (typeof results)[number]) => boolean) =>
    `${all.filter(isRight).length} of ${all.length}`;
  console.table({
    'right one first': share(fitting, ({ workflow, found }) => found[0] === workflow),
    'right one in three': share(fitting, ({ workflow, found }) => found.some((name) => name === workflow)),
    'nothing, where none fits': share(others, ({ found }) => found.length === 0),
  });
}
