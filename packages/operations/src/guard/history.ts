// What the guard has done, and the ways back from it.
import { count, schema } from '@keelson/core';
import { columns, define, lines, nothing, section } from '../define.ts';
import { guardOf } from './guard.ts';

const { text, filled, flag, integer, list, object } = schema;

export const guardLog = define({
  name: 'guard log',
  description: 'Show what the guard stopped or let through by exception, newest first, with secrets masked.',
  examples: ['guard log --limit 5'],
  readOnly: true,
  toolset: 'guard',
  input: object({}, { limit: integer('The default is 20.', 1) }),
  output: object({
    entries: list(
      object(
        { at: text(), host: text(), decision: text(), rule: text(), part: text() },
        { snapshot: text(), note: text() },
      ),
    ),
    total: integer('How many the log has.'),
  }),
  async run({ limit = 20 }, context) {
    const all = (await guardOf(context)).log(Number.POSITIVE_INFINITY);
    return { entries: all.slice(0, limit), total: all.length };
  },
  render: ({ entries, total }) =>
    lines(
      columns(
        entries.map(({ at, host, decision, rule, part, note }) => [
          at.slice(0, 19),
          host,
          note ?? decision,
          rule,
          part,
        ]),
      ),
      total > entries.length && `${count(total - entries.length, 'older one')}: --limit ${total} shows all.`,
    ) || 'The guard has not stopped anything here.',
});

export const guardAllowOnce = define({
  name: 'guard allow-once',
  description: 'Let one stopped call through, once. With no command, it is the last one that was stopped.',
  examples: ['guard allow-once', 'guard allow-once -- git reset --hard origin/main'],
  audience: 'person',
  positionals: ['command'],
  input: object({}, { command: filled('The exact command line.') }),
  output: object({ allowed: text(), minutes: integer() }),
  run: async ({ command }, context) => (await guardOf(context)).allowOnce(command),
  render: ({ allowed, minutes }) => `Allowed once, within ${minutes} minutes: ${allowed}`,
});

export const guardSnapshots = define({
  name: 'guard snapshots',
  description: 'List the snapshots of uncommitted work that were taken before risky commands.',
  examples: ['guard snapshots'],
  readOnly: true,
  toolset: 'guard',
  input: nothing,
  output: object({ snapshots: list(object({ id: text(), at: text(), before: text(), files: list(text()) })) }),
  run: async (_, context) => ({ snapshots: (await guardOf(context)).snapshots() }),
  render: ({ snapshots }) =>
    lines(columns(snapshots.map(({ id, files, before }) => [id, count(files.length, 'file'), `before: ${before}`]))) ||
    'There are no snapshots.',
});

export const guardRestore = define({
  name: 'guard restore',
  description: "Bring a snapshot's files back into the working tree. The index and HEAD stay as they are.",
  examples: ['guard restore', 'guard restore 20260304-101500-123'],
  positionals: ['id'],
  input: object(
    {},
    {
      id: filled('The default is the newest.'),
      force: flag('Replace newer uncommitted changes, after saving them as a snapshot.'),
    },
  ),
  output: object({ id: text(), files: list(text()) }, { saved: text('The snapshot of what was replaced.') }),
  run: async (input, context) => (await guardOf(context)).restore(input),
  render: ({ id, files, saved }) =>
    lines(`Restored ${id}.`, saved && `What it replaced is in ${saved}.`, section('Files', files)),
});
