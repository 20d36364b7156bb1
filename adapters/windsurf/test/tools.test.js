import { expect, test } from 'vitest';
import { codec, TOOLS } from '../src/codec.ts';

const DROP = { kind: 'tool', server: 'db', name: 'drop', input: { table: 'a' } };

test.each([
  ['mcp__db__drop', { table: 'a' }, [DROP]],
  ['mcp_call_tool', { server_name: 'db', tool_name: 'drop', arguments: { table: 'a' } }, [DROP]],
  ['write_to_process', { text_input: 'rm a\n' }, [{ kind: 'command', command: 'rm a\n' }]],
  ['write_to_process', { bytes_input: 'rm a<CR>' }, [{ kind: 'command', command: 'rm a\n' }]],
  ['notebook_edit', { notebook_path: 'a.ipynb', new_source: 'x' }, [{ kind: 'write', path: 'a.ipynb', text: 'x' }]],
  ['notebook_edit', { unheard_of: 'a.ipynb' }, [{ kind: 'tool', name: 'notebook_edit' }]],
  ['notebook_read', { notebook_path: 'a.ipynb' }, [{ kind: 'read', path: 'a.ipynb' }]],
  ['grep', { pattern: 'KEY', glob_pattern: '.env' }, [{ kind: 'search', path: '.', glob: '.env' }]],
  ['grep', { pattern: 'KEY', output_mode: 'count' }, []],
])('%s with %j', (tool_name, tool_input, actions) => {
  expect(tool_name).toMatch(new RegExp(TOOLS));
  const payload = { hook_event_name: 'PreToolUse', tool_name, tool_input };
  expect(codec.decode({ payload }).actions).toMatchObject(actions);
});

test('the legacy hooks see an MCP call before and after, and answer with no JSON', () => {
  const tool_info = { mcp_server_name: 'db', mcp_tool_name: 'drop', mcp_tool_arguments: { table: 'a' } };
  const events = ['pre', 'post'].map((when) =>
    codec.decode({ payload: { agent_action_name: `${when}_mcp_tool_use`, tool_info } }),
  );
  expect(events).toMatchObject(['before-tool', 'after-tool'].map((type) => ({ type, actions: [DROP] })));
  expect(codec.encode({}, events[1])).toMatchObject({ stdout: '', exitCode: 0 });
});
