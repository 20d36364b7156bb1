import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rules } from '../src/rules/table.ts';
import { judge } from './scene.js';

describe.each(rules)('$id', ({ id, stops, passes }) => {
  test.each(stops)('stops %s', (command) => {
    const { findings } = judge(command);
    expect(findings.filter(({ decision }) => decision !== 'allow').map(({ rule }) => rule)).toContain(id);
  });
  test.each(passes)('passes %s', (command) => {
    expect(judge(command).rule).toBeNull();
  });
});

test('the labelled commands get their labels', () => {
  const text = readFileSync(new URL('../../../fixtures/guard/commands.jsonl', import.meta.url), 'utf8');
  const policy = { guardFiles: ['.claude/settings.json'] };
  const wrong = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(
      ({ command, shell, expect: label }) =>
        (judge(command, { shell, policy }).decision === 'allow') !== (label === 'allow'),
    );
  expect(wrong).toEqual([]);
});
