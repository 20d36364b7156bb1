import { join } from 'node:path';
import { makeProject, readHistory, toJsonLines } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { cursor } from '../src/index.ts';

const folderOf = (cwd) => `../home/.cursor/projects/${cwd.match(/[a-z\d]+/gi).join('-')}`;
const message = (role, text, ...calls) => ({ role, message: { content: [{ type: 'text', text }, ...calls] } });
const call = (name, input) => ({ type: 'tool_use', name, input });
const HELLO = toJsonLines([message('user', '<user_query>Hello</user_query>')]);

test('a transcript gives the query, the calls and the last message', async () => {
  const project = makeProject({}, { git: false });
  const folder = `${folderOf(project.root).replace('.cursor', 'moved')}/agent-transcripts/one`;
  project.write({
    [`${folder}/subagents/helper.jsonl`]: HELLO,
    [`${folder}/one.jsonl`]: toJsonLines([
      message(
        'user',
        '<attached_files><user_query>Always</user_query></attached_files><user_query>\nFix it\n</user_query>',
      ),
      message('assistant', 'Looking.', call('Shell', { command: 'make' }), call('StrReplace', { path: 'made' })),
      message('user', '[Previous conversation summary]: always'),
      message('assistant', 'Fixed.'),
    ]),
  });
  const env = { CURSOR_DATA_DIR: join(project.env.HOME, 'moved') };
  const steps = [
    { kind: 'prompt', text: 'Fix it' },
    { kind: 'command', command: 'make', failed: undefined, output: '' },
    { kind: 'change', path: join(project.root, 'made') },
    { kind: 'answer', text: 'Fixed.' },
  ];
  expect((await readHistory(cursor, project, { env })).conversations).toEqual([{ id: 'one', steps }]);
});

test("a dashed name is the project's only if a marker or the disk says so", async () => {
  const project = makeProject({ 'api/a': '', 'old/a': '', 'web/a': '', '../project-old/a': '' }, { git: false });
  const { root } = project;
  for (const id of ['api', 'gone', 'old', 'web']) {
    project.write({ [`${folderOf(join(root, id))}/agent-transcripts/${id}.jsonl`]: HELLO });
  }
  project.write({
    [`${folderOf(`${root}-web`)}/.workspace-trusted`]: JSON.stringify({ workspacePath: `${root}-web` }),
  });
  const { conversations, skipped } = await readHistory(cursor, project);
  expect(conversations.map(({ id }) => id)).toEqual(['api']);
  expect(Object.keys(skipped)).toEqual([join(root, folderOf(`${root}-old`))]);
});
