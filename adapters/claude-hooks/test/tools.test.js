import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codec, TOOLS } from '../src/codec.ts';

const actionsOf = (tool_name, tool_input, more) =>
  codec.decode({ payload: { hook_event_name: 'PreToolUse', tool_name, tool_input, ...more } }).actions;

test('an MCP tool is matched, and has its server', () => {
  expect('mcp__ledger__execute_sql').toMatch(new RegExp(TOOLS));
  expect(actionsOf('mcp__ledger__execute_sql', {})).toMatchObject([{ server: 'ledger', name: 'execute_sql' }]);
  expect(actionsOf('TodoWrite', { todos: [] })).toEqual([]);
});

test('Grep is a search only when it prints lines, with each of its globs', () => {
  const input = { pattern: 'KEY', glob: '*.{ts,js} .env,*.pem' };
  expect(actionsOf('Grep', input)).toEqual([]);
  const actions = actionsOf('Grep', { ...input, output_mode: 'content' });
  expect(actions.map(({ glob }) => glob)).toEqual(['*.{ts,js}', '.env', '*.pem']);
});

test.each([
  ['/repo/.claude/worktrees/w/src', true, "git worktree remove --force '/repo/.claude/worktrees/w'"],
  ['C:\\repo\\.claude\\worktrees\\w\\src', true, "git worktree remove --force 'C:\\repo\\.claude\\worktrees\\w'"],
  ["/srv/jo's tree", false, String.raw`git worktree remove '/srv/jo'\''s tree'`],
])('ExitWorktree in %s is the git command', (cwd, discard_changes, command) => {
  expect('ExitWorktree').toMatch(new RegExp(TOOLS));
  expect(actionsOf('ExitWorktree', { action: 'remove', discard_changes }, { cwd })).toEqual([
    { kind: 'command', command },
  ]);
  expect(actionsOf('ExitWorktree', { action: 'keep' }, { cwd })).toEqual([]);
});

test.each(['PreToolUse', 'PostToolUse'])('%s names the same worktree, though the agent has left it between', (name) => {
  const file = join(
    import.meta.dirname,
    `../../../fixtures/payloads/claude-code/destructive/${name}-ExitWorktree.json`,
  );
  expect(codec.decode({ payload: JSON.parse(readFileSync(file, 'utf8')) }).actions).toEqual([
    { kind: 'command', command: "git worktree remove --force '/repo/.claude/worktrees/w'" },
  ]);
});
