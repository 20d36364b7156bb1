import { expect, test } from 'vitest';
import { codec, MATCHERS } from '../src/codec.ts';

const actionsOf = (tool_name, tool_input, more) =>
  codec.decode({ payload: { hook_event_name: 'BeforeTool', tool_name, tool_input, ...more } }).actions;

test.each(['mcp_my_db_drop', 'discovered_tool_tidy'])('%s is a tool, and is matched before and after', (name) => {
  expect(actionsOf(name, {})).toEqual([{ kind: 'tool', name, input: {} }]);
  for (const event of ['BeforeTool', 'AfterTool']) expect(name).toMatch(new RegExp(MATCHERS[event]));
});

test('the server comes from the payload, since a name cannot be split', () => {
  const mcp_context = { server_name: 'my_db', tool_name: 'drop' };
  expect(actionsOf('mcp_my_db_drop', {}, { mcp_context })).toMatchObject([{ server: 'my_db', name: 'drop' }]);
});

test('grep_search is a search unless it lists only names', () => {
  const input = { pattern: 'a.b', dir_path: 'src', include_pattern: '*.ts', fixed_strings: true, no_ignore: true };
  expect('grep_search').toMatch(new RegExp(MATCHERS.BeforeTool));
  expect(actionsOf('grep_search', input)).toEqual([
    { kind: 'search', path: 'src', glob: '*.ts', pattern: 'a\\.b', seesIgnored: true },
  ]);
  expect(actionsOf('grep_search', { ...input, names_only: true })).toEqual([]);
});

test("context for a tool that ended in an error joins the error's message", () => {
  const after = (tool_response) => codec.decode({ payload: { hook_event_name: 'AfterTool', tool_response } });
  const replyTo = (event, context) => JSON.parse(codec.encode({ context }, event).stdout);
  const broken = after({ error: { message: 'It broke.' } });
  expect(replyTo(broken, 'Undo it.')).toEqual({ decision: 'block', reason: 'It broke.\n\nUndo it.' });
  expect(replyTo(broken, undefined)).toEqual({});
  expect(replyTo(after({ llmContent: 'Exit Code: 3' }), 'Undo it.').decision).toBeUndefined();
});
