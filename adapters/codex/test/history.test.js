import { join } from 'node:path';
import { makeProject, readHistory, toJsonLines } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { codex } from '../src/index.ts';

const ID = '01234567-89ab-7def-8123-456789abcdef';
const DAY = '../home/.codex/sessions/2026/03/01';
const header = (cwd, more) => ({ type: 'session_meta', payload: { id: ID, cwd, ...more } });
const event = (type, more) => ({ type: 'event_msg', payload: { type, ...more } });
const item = (type, more) => event('item_completed', { item: { type, ...more } });
const sent = (text) => item('UserMessage', { content: [{ type: 'text', text }] });
const response = (payload) => ({ type: 'response_item', payload });
const call = (name, input, output) => [
  response({
    call_id: 'call',
    name,
    ...(typeof input === 'string' ? { input } : { arguments: JSON.stringify(input) }),
  }),
  response({ call_id: 'call', output }),
];
const rollout = (entries, first = 0) =>
  toJsonLines(entries.flat().map((each, at) => ({ ordinal: first + at, ...each })));
const scratch = () => makeProject({}, { git: false });

async function stepsOf(...entries) {
  const project = scratch();
  project.write({ [`${DAY}/rollout-1.jsonl`]: rollout([header(project.root), ...entries]) });
  return (await readHistory(codex, project)).conversations[0].steps;
}
const change = (name) => ({ kind: 'change', path: expect.stringMatching(`project.${name}$`) });

test('items give the steps, and the calls beside them do not repeat any', async () => {
  const ran = (command, more) => item('CommandExecution', { command, aggregated_output: 'out', ...more });
  expect(
    await stepsOf(
      response({ type: 'message', role: 'user', content: [{ text: '# AGENTS.md instructions' }] }),
      sent('# Context from my IDE setup:\nAlways\n## My request for Codex:\nFix it'),
      ran(['/bin/zsh', '-lc', 'make "all"'], { exit_code: 2, status: 'failed' }),
      call('exec_command', { cmd: 'make "all"' }, 'Process exited with code 2\nOutput:\nout'),
      ran(['bash', '-lc', 'rm -r src'], { exit_code: -1, status: 'declined' }),
      item('FileChange', { status: 'failed', changes: { never: {} } }),
      item('FileChange', { status: 'completed', changes: { old: { move_path: 'new' } } }),
      ran(['C:\\Tools\\pwsh.exe', '-NoProfile', '-Command', 'dir'], { exit_code: 0 }),
      item('HookPrompt', { fragments: [{ text: 'Go on' }] }),
      event('task_complete', { last_agent_message: 'Fixed.' }),
    ),
  ).toEqual([
    { kind: 'prompt', text: 'Fix it' },
    { kind: 'command', command: 'make "all"', failed: true, output: 'out' },
    change('old'),
    change('new'),
    { kind: 'command', command: 'dir', failed: false, output: 'out' },
    { kind: 'answer', text: 'Fixed.' },
  ]);
});

test('an older file gives them by its calls', async () => {
  const patch = (name) => `*** Begin Patch\n*** Add File: ${name}\n+1\n*** End Patch`;
  const reply = (code) => JSON.stringify({ output: 'out', metadata: { exit_code: code } });
  expect(
    await stepsOf(
      event('user_message', { message: 'Fix it' }),
      event('agent_message', { message: 'Looking.' }),
      call('shell', { command: ['bash', '-lc', 'make'] }, reply(2)),
      call('shell_command', { command: 'rm -r src' }, 'exec command rejected by user'),
      call('apply_patch', patch('never'), 'apply_patch verification failed'),
      call('apply_patch', patch('made'), reply(0)),
      call('exec_command', { cmd: 'make' }, 'Process running with session ID 7\nOutput:\none '),
      call('write_stdin', { session_id: 7 }, 'Process exited with code 0\nOutput:\ntwo'),
      event('agent_message', { message: 'Fixed.' }),
      event('task_complete', { last_agent_message: 'Fixed.' }),
      event('user_message', { message: 'Always use tabs' }),
      event('thread_rolled_back', { num_turns: 1 }),
    ),
  ).toEqual([
    { kind: 'prompt', text: 'Fix it' },
    { kind: 'command', command: 'make', failed: true, output: 'out' },
    change('made'),
    { kind: 'command', command: 'make', failed: false, output: 'one two' },
    { kind: 'answer', text: 'Fixed.' },
  ]);
});

test('a rewind into a new file is one conversation, without what it cut', async () => {
  const project = scratch();
  const rewound = header(project.root, { history_base: { end_ordinal_exclusive: 2 } });
  project.write({
    [`${DAY}/rollout-1-${ID}.jsonl`]: rollout([header(project.root), sent('First'), sent('Cut')]),
    [`${DAY}/rollout-2-${ID}_next.jsonl`]: rollout([rewound, sent('Second')], 2),
  });
  expect((await readHistory(codex, project)).conversations).toMatchObject([
    { id: ID, steps: [{ text: 'First' }, { text: 'Second' }] },
  ]);
});

test('CODEX_HOME is searched, archive included, for the threads of the person in this project', async () => {
  const project = scratch();
  const { root } = project;
  project.write({
    '../moved/archived_sessions/rollout-1.jsonl': rollout([header(join(root, 'api'), { id: 'own' }), sent('Hi')]),
    '../moved/sessions/rollout-2.jsonl': rollout([header(`${root}-old`), sent('Hi')]),
    '../moved/sessions/rollout-3.jsonl': rollout([header(root, { source: { subagent: 'review' } }), sent('Hi')]),
    '../moved/sessions/rollout-4.jsonl.zst': '',
  });
  const { conversations, skipped } = await readHistory(codex, project, { env: { CODEX_HOME: join(root, '../moved') } });
  expect(conversations.map(({ id }) => id)).toEqual(['own']);
  expect(Object.values(skipped)).toEqual([expect.stringContaining('compressed')]);
});

test('of the memory, only the groups for this project are notes', async () => {
  const project = scratch();
  const group = (name, cwd) =>
    [
      `# Task Group: ${name}\n\nscope: all\napplies_to: cwd=${cwd}; reuse_rule=always`,
      '## Task 1: Build\n\n### keywords\n\n- make',
      '## User preferences\n\n- Ask first [Task 1][Task 2]',
      '## Reusable knowledge\n\n- Prices are in cents [Task 1]\n',
    ].join('\n\n');
  const { root } = project;
  const groups = [group('Old', `${root}-old`), group('Shop', `\`${root}\``), group('Both', `${root}/a and /bank`)];
  project.write({ '../home/.codex/memories/MEMORY.md': [...groups, group('Any', 'any checkout')].join('\n') });
  expect((await readHistory(codex, project)).notes).toMatchObject([
    { title: 'Shop', text: 'Ask first', about: 'feedback' },
    { title: 'Shop', text: 'Prices are in cents' },
  ]);
});
