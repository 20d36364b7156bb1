import { expect, test } from 'vitest';
import { mcpAction, searchActions, toolAction } from '../src/codec.ts';

test('a tool takes its arguments as an object, as JSON in a string, or not at all', () => {
  expect(toolAction('drop', '{"table":"a"}', 'db')).toEqual([
    { kind: 'tool', name: 'drop', server: 'db', input: { table: 'a' } },
  ]);
  expect(toolAction('drop', undefined)).toEqual([{ kind: 'tool', name: 'drop', input: {} }]);
  expect(toolAction(undefined, {})).toEqual([]);
});

test('an MCP name is split at the first two double underscores', () => {
  expect(mcpAction('mcp__my_db__tables__drop', {})).toMatchObject([{ server: 'my_db', name: 'tables__drop' }]);
  for (const name of ['Bash', 'mcp__db', 'mcp_db_drop', 'other__db__drop', undefined])
    expect(mcpAction(name, {}), name).toEqual([]);
});

test('a search has one action for each path and glob, and starts in the working directory', () => {
  expect(searchActions({ path: '', glob: '!*.md', pattern: '' })).toEqual([{ kind: 'search', path: '.' }]);
  const actions = searchActions({ path: ['a', 7, 'b'], glob: ['*.ts', '.env*'], seesIgnored: true });
  expect(actions.map(({ path, glob }) => `${path} ${glob}`)).toEqual(['a *.ts', 'a .env*', 'b *.ts', 'b .env*']);
  expect(actions.every(({ seesIgnored }) => seesIgnored)).toBe(true);
});

test('plain text becomes an expression that matches it and nothing else', () => {
  const text = String.raw`a.b*(c)[d]{2}\e^$|+?`;
  const [{ pattern }] = searchActions({ pattern: text, isLiteral: true });
  expect(new RegExp(`^${pattern}$`).test(text)).toBe(true);
  expect(new RegExp(pattern).test(text.replace('.', 'x'))).toBe(false);
});
