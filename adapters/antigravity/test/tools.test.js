import { expect, test } from 'vitest';
import { codec, TOOLS } from '../src/codec.ts';

test.each([
  [
    'call_mcp_tool',
    { ServerName: 'db', ToolName: 'drop', Arguments: '{"table":"a"}' },
    [{ kind: 'tool', server: 'db', name: 'drop', input: { table: 'a' } }],
  ],
  ['mcp_db_write_row', { Path: 'a' }, [{ kind: 'tool', name: 'mcp_db_write_row' }]],
  ['edit_file', { UnheardOf: 'a' }, [{ kind: 'tool', name: 'edit_file' }]],
  ['send_command_input', { Input: 'rm a' }, [{ kind: 'command', command: 'rm a' }]],
  [
    'grep_search',
    { SearchPath: '/repo', Query: 'KEY', Includes: ['.env'], MatchPerLine: true },
    [{ kind: 'search', path: '/repo', glob: '.env', pattern: 'KEY' }],
  ],
  ['grep_search', { SearchPath: '/repo/.env', Query: 'KEY', MatchPerLine: false }, []],
])('%s with %j', (name, args, actions) => {
  expect(name).toMatch(new RegExp(`^(${TOOLS})$`));
  const call = { eventName: 'PreToolUse', payload: { toolCall: { name, args } } };
  expect(codec.decode(call).actions).toMatchObject(actions);
});

test("the prompt is given once, with a turn's first request", () => {
  const promptAt = (invocationNum) =>
    codec.decode({ eventName: 'PreInvocation', payload: { invocationNum, lastUserInput: 'Mend the tide' } }).prompt;
  expect([promptAt(0), promptAt(5)]).toEqual(['Mend the tide', undefined]);
});
