import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../src/index.ts';

const decode = (eventName, payload) => copilot.codec.decode({ eventName, payload });
const actionsOf = (toolName, toolArgs) => decode('preToolUse', { toolName, toolArgs }).actions;

test.each([
  ['my-db-drop_table', '{"name":"a"}', [{ kind: 'tool', name: 'my-db-drop_table', input: { name: 'a' } }]],
  ['mcp_db_drop_table', {}, [{ kind: 'tool', name: 'mcp_db_drop_table' }]],
  ['run_task', { id: 'clean' }, [{ kind: 'tool', name: 'run_task' }]],
  ['run_notebook_cell', { cellId: '1' }, [{ kind: 'tool' }]],
  ['sql', { query: 'DELETE FROM todos' }, []],
  ['glob', { pattern: '.env' }, []],
  ['send_to_terminal', { command: 'rm a' }, [{ kind: 'command', command: 'rm a' }]],
  ['write_bash', { input: 'rm a' }, [{ kind: 'command', command: 'rm a' }]],
  [
    'create_and_run_task',
    { workspaceFolder: '/repo', task: { command: 'rm', args: ['-r', 'my files'] } },
    [{ kind: 'command', command: 'rm -r "my files"', cwd: '/repo' }],
  ],
  [
    'edit_notebook_file',
    { filePath: 'a.ipynb', newCode: ['a', 'b'] },
    [{ path: 'a.ipynb', text: 'a\nb', replaces: '' }],
  ],
  ['grep', { pattern: 'KEY', paths: ['.env'] }, []],
  ['rg', { pattern: 'KEY', paths: ['a', '.env'], output_mode: 'content' }, [{ path: 'a' }, { path: '.env' }]],
  ['grep_search', { query: 'KEY', includePattern: '/repo/.env' }, [{ kind: 'search', path: '/repo/.env' }]],
  [
    'grep_search',
    { query: 'KEY', includePattern: '**/.env', includeIgnoredFiles: true },
    [{ kind: 'search', path: '.', glob: '**/.env', seesIgnored: true }],
  ],
])('%s with %j', (tool, input, actions) => {
  expect(actionsOf(tool, input)).toMatchObject(actions);
});

test('a call that failed is an after-tool event', () => {
  const event = decode('postToolUseFailure', { toolName: 'db-drop', toolArgs: {}, error: 'No.' });
  expect(event).toMatchObject({ type: 'after-tool', outcome: { failed: true, output: 'No.' }, takesContext: true });
});

test("only the CLI's harness limits refused stops", () => {
  expect(decode('agentStop', {}).stopLimit).toBe(8);
  expect(decode('agentStop', { hook_event_name: 'Stop' }).stopLimit).toBeUndefined();
});

test('doctor names the strongest file that switches the hooks off', () => {
  const [local, shared] = ['settings.local.json', 'settings.json'].map((name) => join('/repo/.github/copilot', name));
  const own = join('/home/jo/.copilot/settings.json');
  function reported(switches) {
    const read = (file) => ({ trustedFolders: ['/repo'], disableAllHooks: switches[file] });
    return copilot.trustProblems({ root: '/repo', home: '/home/jo', env: {}, read }).map(({ file }) => file);
  }
  for (const file of [local, shared, own]) expect(reported({ [file]: true })).toEqual([file]);
  expect(reported({ [local]: false, [own]: true })).toEqual([]);
});
