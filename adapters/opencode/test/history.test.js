import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject, readHistory } from '@keelson/testkit';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { opencode } from '../src/index.ts';

const DATA = '../home/.local/share/opencode';
const text = (words, more) => ({ type: 'text', text: words, ...more });
const tool = (name, input, state) => ({ type: 'tool', tool: name, state: { status: 'completed', input, ...state } });
const user = (...parts) => ({ role: 'user', parts });
const assistant = (...parts) => ({ role: 'assistant', parts });

/** A database that stays open as a running opencode's does, so that all its rows are in the write-ahead log. */
function running(files = {}) {
  const project = makeProject({ [`${DATA}/log`]: '', ...files }, { git: false });
  const database = new DatabaseSync(join(project.root, DATA, 'opencode.db'));
  onTestFinished(() => database.close());
  database.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE session (id, directory, parent_id, revert, time_created, time_updated);
    CREATE TABLE message (id, session_id, time_created, data);
    CREATE TABLE part (id, message_id, data);`);
  const insert = (table, ...values) =>
    database.prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`).run(...values);
  function add(id, messages, { directory = project.root, parent = null, revert = null } = {}) {
    insert('session', id, directory, parent, revert, 0, 0);
    for (const [time, { parts, ...message }] of messages.entries()) {
      insert('message', `${id}${time}`, id, time, JSON.stringify(message));
      for (const [index, part] of parts.entries()) insert('part', index, `${id}${time}`, JSON.stringify(part));
    }
  }
  return { project, add };
}

test('rows that are still in the log give the steps, and the folder stays as it was', async () => {
  const { project, add } = running();
  const rejection = 'The user rejected permission to use this specific tool call with the following feedback: Use make';
  add('one', [
    user(text('Fix it'), text('Always', { synthetic: true })),
    assistant(
      text('Looking.'),
      tool('bash', { command: 'cc' }, { status: 'error', error: rejection }),
      tool('bash', { command: 'make' }, { output: 'no rule', metadata: { exit: 2 } }),
      tool('bash', { command: 'sleep 9' }, { output: '<shell_metadata>\nUser aborted the command\n</shell_metadata>' }),
      tool('edit', { filePath: 'never' }, { status: 'error' }),
      tool('write', { filePath: 'made' }),
    ),
    assistant(text('Fixed.')),
    { ...assistant(text('A summary')), summary: true },
  ]);
  const folder = join(project.root, DATA);
  // Windows does not let the locked -shm file be read.
  const bytes = () =>
    readdirSync(folder).map((name) => name.endsWith('-shm') || readFileSync(join(folder, name), 'hex'));
  const before = bytes();
  expect((await readHistory(opencode, project)).conversations[0].steps).toMatchObject([
    { kind: 'prompt', text: 'Fix it', at: '1970-01-01T00:00:00.000Z' },
    { kind: 'prompt', text: 'Use make' },
    { kind: 'command', command: 'make', failed: true, output: 'no rule' },
    { kind: 'change', path: join(project.root, 'made') },
    { kind: 'answer', text: 'Fixed.' },
  ]);
  expect(bytes()).toEqual(before);
});

test('other projects, subagents, expanded commands and undone messages are left out', async () => {
  const { project, add } = running({
    '.opencode/commands/tide.md': '---\ndescription: Tides\n---\n$ARGUMENTS: always read the tide table first.\n',
    'opencode.json': JSON.stringify({ command: { fare: { template: 'Always check the fare of $1 twice.' } } }),
  });
  const said = ['Dover: always read the tide table first.', 'Always check the fare of it twice.', 'Mine', 'Undone'];
  const messages = said.map((words) => user(text(words)));
  add('own', messages, { revert: '{"messageID":"own3"}' });
  add('helper', messages, { parent: 'own' });
  add('other', messages, { directory: `${project.root}-old` });
  expect((await readHistory(opencode, project)).conversations).toMatchObject([
    { id: 'own', steps: [{ text: 'Mine' }] },
  ]);
});

test('the database that XDG_DATA_HOME and OPENCODE_DB name is reported if it is damaged', async () => {
  const project = makeProject({ 'data/opencode/mine.db': 'This is no database.' }, { git: false });
  const env = { XDG_DATA_HOME: join(project.root, 'data'), OPENCODE_DB: 'mine.db' };
  expect((await readHistory(opencode, project, { env })).skipped).toEqual({
    [join(project.root, 'data/opencode/mine.db')]: expect.stringContaining('not a database'),
  });
});
