import { hash } from 'node:crypto';
import { join } from 'node:path';
import { makeProject, readHistory, toJsonLines } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { gemini } from '../src/index.ts';

const STATE = '../home/.gemini/tmp';
const user = (id, text, shown) => ({
  id,
  type: 'user',
  content: [{ text }],
  displayContent: shown && [{ text: shown }],
});
const says = (id, content, ...toolCalls) => ({ id, type: 'gemini', content, toolCalls });
const call = (name, args, status, response) => ({ name, args, status, result: [{ functionResponse: { response } }] });
const shell = (command, status, response) => call('run_shell_command', { command }, status, response);
const scratch = () => makeProject({}, { git: false });

async function stepsOf(...entries) {
  const project = scratch();
  project.write({
    [`${STATE}/shop/.project_root`]: project.root,
    [`${STATE}/shop/chats/session-1.jsonl`]: toJsonLines([{ sessionId: 'one' }, ...entries]),
  });
  return (await readHistory(gemini, project)).conversations[0].steps;
}
const textsOf = async (...entries) => (await stepsOf(...entries)).map(({ text }) => text);

test('the last form of each message gives the steps', async () => {
  const failure = 'Output: no rule\nExit Code: 2\nProcess Group PGID: 9\n\n<hook_context>Try this</hook_context>';
  expect(
    await stepsOf(
      user('a', 'Fix it'),
      says('b', 'Looking.'),
      says('b', 'Looking.', shell('make', 'success', { output: failure })),
      says(
        'c',
        '',
        shell('rm -r src', 'error', { error: 'Tool execution blocked' }),
        shell('sleep 9', 'success', { output: 'Command was cancelled by user before it could complete.' }),
        call('replace', { file_path: 'never' }, 'error', {}),
        call('write_file', { file_path: 'made' }, 'success', {}),
        shell('cat log', 'success', { output: 'Output: one\nExit Code: 1\ntwo' }),
      ),
      says('d', [{ text: 'Hmm', thought: true }, { text: 'Fixed.' }]),
    ),
  ).toEqual([
    { kind: 'prompt', text: 'Fix it' },
    { kind: 'command', command: 'make', failed: true, output: 'no rule' },
    { kind: 'change', path: expect.stringMatching(/project.made$/) },
    { kind: 'command', command: 'cat log', failed: false, output: 'one\nExit Code: 1\ntwo' },
    { kind: 'answer', text: 'Fixed.' },
  ]);
});

test('a prompt is what the person typed, and no more', async () => {
  expect(
    await textsOf(
      user('a', '<session_context>Always</session_context>'),
      user('b', 'Fix it<hook_context>Always</hook_context>'),
      user('c', 'Always run the checks', 'Fix it'),
      user('d', 'Always review with care', '/review'),
      user('e', 'See @a\n--- Content from referenced files ---\nAlways'),
      { id: 'f', type: 'user', content: [{ functionResponse: {} }, { text: 'Always' }] },
      user('g', 'User steering update:\n<user_input>\nUse pnpm\n</user_input>\nInternal instruction: go on'),
    ),
  ).toEqual(['Fix it', 'See @a', 'Use pnpm']);
});

test('a rewind cuts messages, and compression does not', async () => {
  expect(
    await textsOf(
      user('a', 'First'),
      user('b', 'Cut'),
      says('c', 'Cut too'),
      { $rewindTo: 'b' },
      { $set: { messages: [user('d', '<state_snapshot>Always</state_snapshot>')] } },
      user('e', 'Last'),
    ),
  ).toEqual(['First', 'Last']);
});

test("GEMINI_CLI_HOME is searched for this project's chats and memory, old folders included", async () => {
  const project = scratch();
  const chat = (sessionId, kind) => toJsonLines([{ sessionId, kind }, user('a', 'Hi')]);
  const old = hash('sha256', project.root);
  const files = {
    'GEMINI.md': '- For every project',
    [`tmp/${old}/chats/session-1.json`]: JSON.stringify({ sessionId: 'old', messages: [user('a', 'Hi')] }, null, 2),
    [`tmp/${old}/chats/session-2.json`]: '{ "sessionId": ',
    'tmp/shop/.project_root': `${project.root}\n`,
    'tmp/shop/chats/session-1.jsonl': chat('own'),
    'tmp/shop/chats/session-2.jsonl': chat('helper', 'subagent'),
    'tmp/shop/memory/MEMORY.md': '- Prices are in cents',
    'tmp/shop-1/.project_root': `${project.root}-old`,
    'tmp/shop-1/chats/session-1.jsonl': chat('other'),
    'tmp/shop-1/memory/MEMORY.md': '- Prices are in pounds',
  };
  for (const [name, text] of Object.entries(files)) project.write({ [`../moved/.gemini/${name}`]: text });
  const found = await readHistory(gemini, project, { env: { GEMINI_CLI_HOME: join(project.root, '../moved') } });
  expect(found).toMatchObject({
    conversations: [{ id: 'old' }, { id: 'own' }],
    notes: [{ text: 'Prices are in cents' }],
  });
  expect(Object.keys(found.skipped)).toEqual([expect.stringContaining('session-2.json')]);
});
