import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../src/analyse.ts';
import { anyGlob } from '../src/built-in-globs.ts';
import { meetsRow } from '../src/rules/commands.ts';
import { infoOf } from '../src/rules/rule.ts';
import { SECRET_NAMES, SECRET_PLACES } from '../src/rules/secret-files.ts';
import { rules } from '../src/rules/table.ts';
import { facts, judge, splitExample } from './scene.js';

function callsIn(example) {
  const { shell = 'posix', command } = splitExample(example);
  const { effects } = analyse(command, shell, { cwd: facts.root, variables: new Map() }, facts);
  return effects.filter(({ kind }) => kind === 'run').map(({ call }) => call);
}

describe.each(rules)('$id', (rule) => {
  const { id, stops, passes } = infoOf(rule);
  test.each(stops)('stops %s', (command) => {
    const { findings } = judge(command);
    expect(findings.filter(({ decision }) => decision !== 'allow').map(({ rule }) => rule)).toContain(id);
  });
  test.each(passes)('passes %s', (command) => {
    expect(judge(command).rule).toBeNull();
  });
  test.each(rule.commands ?? [])('has a row for $programs.0 that matches its own examples', (row) => {
    expect(row.stops).not.toEqual([]);
    expect(row.stops.filter((example) => !callsIn(example).some((call) => meetsRow(row, call)))).toEqual([]);
    expect(row.programs).toEqual(row.programs.map((name) => name.toLowerCase()));
  });
});

test.each([
  ...SECRET_PLACES.map((row) => ({ ...row, subject: row.example.replace('~', facts.home) })),
  ...SECRET_NAMES.map((row) => ({ ...row, subject: row.example.split('/').at(-1) })),
])('$glob makes $example a secret', ({ glob, example, subject, except = [] }) => {
  expect(anyGlob([glob])(subject)).toBe(true);
  expect(judge(`cat ${example}`).rule).toBe('secrets.read');
  for (const harmless of except) expect(judge(`cat ${harmless.replace('**', '~').replace('*', '')}`).rule).toBeNull();
});

test.each(['commands.jsonl', 'second.jsonl', 'families.jsonl', 'families-more.jsonl'])(
  'the commands in %s get their labels',
  (file) => {
    const text = readFileSync(new URL(`../../../fixtures/guard/${file}`, import.meta.url), 'utf8');
    const policy = { guardFiles: ['.claude/settings.json', '.claude/settings.local.json'] };
    const wrong = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(
        ({ command, shell, expect: label }) =>
          (judge(command, { shell, policy }).decision === 'allow') !== (label === 'allow'),
      );
    expect(wrong).toEqual([]);
  },
);
