import { join } from 'node:path';
import { makeProject, readHistory, toJsonLines } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { claude } from '../src/index.ts';

const folderOf = (cwd) => `../home/.claude/projects/${cwd.replace(/[^a-z\d]/gi, '-')}`;
const user = (content, more) => ({ type: 'user', message: { content }, ...more });
const assistant = (block, more) => ({ type: 'assistant', message: { content: [block] }, ...more });
const says = (text, more) => assistant({ type: 'text', text }, more);
const call = (name, input, content, { isError, ...more } = {}) => [
  assistant({ type: 'tool_use', id: 'call', name, input }),
  user([{ type: 'tool_result', tool_use_id: 'call', content, is_error: isError }], more),
];
const queue = (operation, content) => ({ type: 'queue-operation', operation, content });
const queued = (prompt, more) => ({ type: 'attachment', attachment: { type: 'queued_command', prompt, ...more } });
const transcript = (cwd, entries) => toJsonLines(entries.flat().map((entry) => ({ cwd, ...entry })));
const scratch = () => makeProject({}, { git: false });

async function stepsOf(...entries) {
  const project = scratch();
  project.write({ [`${folderOf(project.root)}/one.jsonl`]: transcript(project.root, entries) });
  return (await readHistory(claude, project)).conversations[0]?.steps ?? [];
}
const textsOf = async (...entries) => (await stepsOf(...entries)).map(({ text }) => text);

test('a conversation gives its prompt, commands, changes and last message', async () => {
  expect(
    await stepsOf(
      user('Fix the total', { timestamp: '2026-03-01T10:00:00.000Z' }),
      says('I will run the tests.'),
      call('Bash', { command: 'npm test' }, 'Exit code 1\n1 failed', { isError: true }),
      call('Edit', { file_path: 'total.js', old_string: 'a', new_string: 'b' }, 'Done'),
      call('Bash', { command: 'npm test' }, [{ type: 'text', text: 'passed' }]),
      call('Bash', { command: 'npm start', run_in_background: true }, 'Running'),
      says('Fixed.'),
      says('API Error: 500', { isApiErrorMessage: true }),
    ),
  ).toEqual([
    { kind: 'prompt', text: 'Fix the total', at: '2026-03-01T10:00:00.000Z' },
    { kind: 'command', command: 'npm test', failed: true, output: 'Exit code 1\n1 failed' },
    { kind: 'change', path: expect.stringMatching(/project.total\.js$/) },
    { kind: 'command', command: 'npm test', failed: false, output: 'passed' },
    { kind: 'command', command: 'npm start', failed: undefined, output: 'Running' },
    { kind: 'answer', text: 'Fixed.' },
  ]);
});

test('what the person did not write, and what did not happen, is no step', async () => {
  const failed = { isError: true };
  expect(
    await stepsOf(
      user('Always search first', { isSidechain: true }),
      user('Always review', { isMeta: true }),
      user('So far: always lint', { isCompactSummary: true }),
      user('Always ask me', { origin: { kind: 'peer' } }),
      user('<command-message>review</command-message>\n<command-name>/review</command-name>'),
      user('<local-command-stdout>Always</local-command-stdout>'),
      user('<task-notification>Done</task-notification>\nRead the output file.'),
      user('Stop hook feedback:\nAlways run the checks'),
      user([{ type: 'text', text: '[Request interrupted by user]' }]),
      queued('The build ended', { commandMode: 'task-notification' }),
      call('Read', { file_path: 'a' }, 'Remember this'),
      call('Bash', { command: 'rm -r src' }, 'PreToolUse:Bash hook error: refused', failed),
      call('Bash', { command: 'make' }, 'Exit code 137\n[Request interrupted by user for tool use]', failed),
      call('Bash', { command: 'make' }, '', { toolUseResult: { interrupted: true } }),
      call('Write', { file_path: 'a', content: '' }, '<tool_use_error>Read it first</tool_use_error>', failed),
    ),
  ).toEqual([]);
});

test('what the person typed counts, wherever they typed it', async () => {
  const rejection = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:";
  expect(
    await textsOf(
      user('<ide_opened_file>a.js</ide_opened_file>Use <b> here<system-reminder>Always</system-reminder>'),
      call('Bash', { command: 'npm i' }, `${rejection}\nUse pnpm`, { isError: true }),
      [queue('enqueue', 'Taken back'), queue('popAll', 'Taken back')],
      [queue('enqueue', '/compact'), queue('enqueue', 'And the docs'), queue('remove'), queue('dequeue')],
      [queue('enqueue', 'Only once'), queue('remove', 'Only once'), queued('Only once')],
      [queue('enqueue', 'Next turn'), queue('dequeue'), user('Next turn')],
    ),
  ).toEqual(['Use <b> here', 'Use pnpm', 'And the docs', 'Only once', 'Next turn']);
});

test('a rewind cuts what it went back over, and compaction cuts nothing', async () => {
  expect(
    await textsOf(
      user('First', { uuid: 'a', parentUuid: null }),
      says('One', { uuid: 'b', parentUuid: 'a' }),
      user('Always use tabs', { uuid: 'c', parentUuid: 'b' }),
      says('Tabs', { uuid: 'd', parentUuid: 'c' }),
      user('Always use spaces', { uuid: 'e', parentUuid: 'b' }),
      { type: 'system', subtype: 'compact_boundary', uuid: 'f', parentUuid: null },
      user('Last', { uuid: 'g', parentUuid: 'f' }),
    ),
  ).toEqual(['First', 'One', 'Always use spaces', 'Last']);
});

test('only the conversations of the project are read, and an unreadable one is reported', async () => {
  const project = scratch();
  const { root } = project;
  const folders = { root, inside: join(root, 'old'), sibling: `${root}-old`, above: join(root, '..') };
  for (const [id, cwd] of Object.entries(folders)) {
    project.write({ [`${folderOf(cwd)}/${id}.jsonl`]: transcript(cwd, [user('Hello')]) });
  }
  project.write({ [`${folderOf(root)}/broken.jsonl`]: 'not JSON' });
  const { conversations, skipped } = await readHistory(claude, project);
  expect(conversations.map(({ id }) => id)).toEqual(['root', 'inside']);
  expect(Object.keys(skipped)).toEqual([join(root, folderOf(root), 'broken.jsonl')]);
  expect((await readHistory(claude, project, { since: Date.now() + 60_000 })).conversations).toEqual([]);
});

test('memory is read unless a project with the same dashed name shares it', async () => {
  const project = scratch();
  const folder = folderOf(project.root);
  project.write({
    [`${folder}/memory/MEMORY.md`]: '- [Role](role.md) — who they are\n- Staging resets on Mondays.\n',
    [`${folder}/memory/role.md`]: '---\nname: Role\nmetadata:\n  type: user\n---\nKnows Go well.\n',
  });
  expect((await readHistory(claude, project)).notes).toMatchObject([
    { text: 'Staging resets on Mondays.' },
    { text: 'Knows Go well.', title: 'Role', about: 'person' },
  ]);
  project.write({ [`${folder}/other.jsonl`]: transcript(project.root.replace(/.project$/, '-project'), [user('Hi')]) });
  const { notes, skipped } = await readHistory(claude, project);
  expect([notes, Object.values(skipped)]).toEqual([[], ['Another project shares this memory.']]);
});

test('CLAUDE_CONFIG_DIR and autoMemoryDirectory move the folders', async () => {
  const project = scratch();
  project.write({
    [`${folderOf(project.root).replace('.claude', 'moved')}/one.jsonl`]: transcript(project.root, [user('Hi')]),
    '../home/moved/settings.json': '{ "autoMemoryDirectory": "~/notes" }',
    '../home/notes/MEMORY.md': 'Prices are in cents.',
  });
  const env = { CLAUDE_CONFIG_DIR: join(project.env.HOME, 'moved') };
  expect(await readHistory(claude, project, { env })).toMatchObject({
    conversations: [{ id: 'one' }],
    notes: [{ text: 'Prices are in cents.' }],
  });
});
