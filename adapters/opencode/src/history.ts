// opencode's conversations, which are rows in SQLite. The tables are in its packages/core/src/session/sql.ts.
import { join, resolve } from 'node:path';
import {
  attempt,
  changedFiles,
  type HistoryRequest,
  type HostHistory,
  isInProject,
  type PastConversation,
  type Recorder,
  recorder,
  type Step,
  textOf,
  withoutElements,
} from '@keelson/adapter-kit/history';
import { plainText, statOf } from '@keelson/core';
import { objectIn, type Payload, patchActions, textIn, writeActions } from '@keelson/core/codec';
import { type Query, withDatabase } from './database.ts';
import { expansionMarks } from './expansions.ts';

const REJECTION = 'The user rejected permission to use this specific tool call with the following feedback: ';
const INTERRUPTED = /\bUser aborted the command\n<\/\w*metadata>/;

/** Each release channel but the usual ones has a database of its own. */
async function databasesOf(request: HistoryRequest): Promise<string[]> {
  const { env, home } = request;
  const folder = join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode');
  if (env.OPENCODE_DB) return [resolve(folder, env.OPENCODE_DB)].filter((file) => statOf(file));
  // New rows go to the write-ahead log, so a database's own time is not enough.
  return changedFiles({ ...request, since: undefined }, folder, /[\\/]opencode(-[\w.-]+)?\.db$/);
}

function recordCall(record: Recorder, { tool, state }: Payload, cwd: string): void {
  const { status, input, metadata } = objectIn(state);
  const output = textIn(state, 'output', 'error') ?? '';
  record.wentOn();
  if (status === 'error' && output.includes(REJECTION)) record.prompt(output.split(REJECTION)[1] ?? '');
  // A command that fails still completes. An error is a refusal or an interrupt.
  if (status !== 'completed') return;
  if (/^(write|edit|multiedit)$/.test(String(tool))) record.changed(writeActions(input), cwd);
  if (tool === 'apply_patch' || tool === 'patch') record.changed(patchActions(textIn(input, 'patchText')), cwd);
  if (tool !== 'bash' || INTERRUPTED.test(output)) return;
  // The exit code is null after a timeout.
  const { exit } = objectIn(metadata);
  record.command(textIn(input, 'command'), exit === undefined ? undefined : exit !== 0, output);
}

function typedIn(parts: Payload[], marks: string[]): string {
  const text = plainText(
    textOf(parts.filter(({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored)),
  );
  return marks.some((mark) => text.includes(mark)) ? '' : withoutElements(text, ['system-reminder']);
}

function recordReply(record: Recorder, parts: Payload[], cwd: string): void {
  for (const part of parts) {
    if (part.type === 'text' && !part.synthetic) record.said(textOf([part]));
    if (part.type === 'tool') recordCall(record, part, cwd);
  }
}

function stepsOf(query: Query, session: Payload, marks: string[]): Step[] {
  const record = recorder();
  // Messages that were undone stay in the table until the next prompt.
  const firstUndone = textIn(session.revert, 'messageID');
  const messages = query('SELECT * FROM message WHERE session_id = ? ORDER BY time_created, id', String(session.id));
  for (const { id, data, time_created: time } of messages) {
    if (id === firstUndone) break;
    const { role, summary } = objectIn(data);
    const rows = query('SELECT data FROM part WHERE message_id = ? ORDER BY id', String(id));
    const parts = rows.map((row) => objectIn(row.data));
    record.at(time);
    if (role === 'user') record.prompt(typedIn(parts, marks));
    else if (role === 'assistant' && summary !== true) recordReply(record, parts, String(session.directory));
  }
  return record.steps;
}

function conversationsIn(request: HistoryRequest, query: Query, marks: string[]): PastConversation[] {
  const sessions = query(
    'SELECT * FROM session WHERE parent_id IS NULL AND time_updated >= ? ORDER BY time_created',
    request.since ?? 0,
  );
  return sessions
    .filter((session) => isInProject(request, textIn(session, 'directory')))
    .map((session) => ({ id: String(session.id), steps: stepsOf(query, session, marks) }))
    .filter(({ steps }) => steps.length > 0);
}

export const history: HostHistory = {
  async *conversations(request) {
    for (const file of await databasesOf(request)) {
      if (![file, `${file}-wal`].some((each) => (statOf(each)?.mtimeMs ?? -1) >= (request.since ?? 0))) continue;
      const marks = await expansionMarks(request);
      const read = () => withDatabase(file, (query) => conversationsIn(request, query, marks));
      yield* (await attempt(request, file, read)) ?? [];
    }
  },
};
