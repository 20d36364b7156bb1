import { expect, test } from 'vitest';
import { codec, TOOLS } from '../src/codec.ts';

const decode = (hook_event_name, tool_name, tool_input, more) =>
  codec.decode({ payload: { hook_event_name, tool_name, tool_input, ...more } });

test.each([
  ['MCP:drop_table', '{"name":"a"}', [{ kind: 'tool', name: 'drop_table', input: { name: 'a' } }]],
  ['Grep', { pattern: 'KEY', file_path: '/repo', glob: '.env' }, [{ kind: 'search', path: '/repo', glob: '.env' }]],
  ['Grep', { pattern: '', glob: '.env', output_mode: 'files_with_matches' }, []],
  ['Shell', { command: 'ls', cwd: '/repo/src' }, [{ kind: 'command', cwd: '/repo/src' }]],
])('%s with %j', (tool, input, actions) => {
  expect(tool).toMatch(new RegExp(`^(${TOOLS})$`));
  expect(decode('preToolUse', tool, input).actions).toMatchObject(actions);
});

test('a failure is an after-tool event, unless the call was refused', () => {
  const failure = (failure_type) =>
    decode('postToolUseFailure', 'Shell', { command: 'make' }, { failure_type, error_message: 'Too slow.' });
  expect(failure('timeout')).toMatchObject({ type: 'after-tool', outcome: { failed: true, output: 'Too slow.' } });
  expect(failure('permission_denied')).toBeUndefined();
});
