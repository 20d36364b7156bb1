import { count, KeelsonError, type OperationContext, schema } from '@keelson/core';
import { define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { memoryOf, timeOf } from './open.ts';

const { text, filled, flag, integer, list, object } = schema;

const fix = object({ at: text(), commands: list(text()), files: list(text()) }, { variant: text() });
const conversation = object(
  {
    host: text(),
    session: text(),
    at: text(),
    asked: list(text()),
    files: list(text()),
    failures: list(object({ command: text(), error: text() }, { fix })),
    summary: list(text()),
  },
  { branch: text(), answer: text() },
);

export const journalShow = define({
  name: 'journal show',
  description: "Show what the hooks have kept of this branch's conversations, the latest first.",
  examples: ['journal show', 'journal show --all --json'],
  readOnly: true,
  input: object({}, { all: flag('Those of every branch.') }),
  output: object({ enabled: flag(), conversations: list(conversation) }),
  async run({ all }, { root, env }) {
    const { isJournalOn, readJournal } = await import('@keelson/journal');
    return { enabled: isJournalOn(root, env), conversations: readJournal({ root, all }) };
  },
  render: ({ enabled, conversations }) =>
    lines(
      `The journal has ${count(conversations.length, 'conversation')} here.`,
      !enabled && 'It is off: the config says "journal": false, or is invalid.',
      ...conversations.map(({ at, host, branch = 'no branch', summary }) =>
        section(`${at.slice(0, 16).replace('T', ' ')} UTC  ${host}  ${branch}`, summary),
      ),
    ),
});

export const journalErase = define({
  name: 'journal erase',
  description: 'Erase the journal, and the candidates from it that have not been approved.',
  examples: ['journal erase'],
  audience: 'person',
  input: nothing,
  output: object({ conversations: integer(), candidates: integer() }),
  async run(_, context) {
    const { eraseJournal } = await import('@keelson/journal');
    return eraseJournal(await memoryOf(context));
  },
  render: ({ conversations, candidates }) =>
    `Erased ${count(conversations, 'conversation')} and ${count(candidates, 'candidate')}. To keep no more, set "journal": false in the config.`,
});

function hostsToRead({ installation }: OperationContext, named: readonly string[] = []) {
  const readable = installation.adapters.filter(({ history }) => history);
  const wanted = named.flatMap((ids) => ids.toLowerCase().split(','));
  const unknown = wanted.find((name) => !readable.some(({ id }) => id === name));
  if (unknown === undefined) return readable.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
  throw new KeelsonError({
    message: `This Keelson cannot read the history of "${unknown}".`,
    remedy: `It reads that of: ${readable.map(({ id }) => id).join(', ') || 'no host'}.`,
  });
}

export const memoryHarvest = define({
  name: 'memory harvest',
  description: "Bring private candidates from the hosts' own memory and this project's past transcripts.",
  examples: ['memory harvest', 'memory harvest --since 2026-03-01'],
  audience: 'person',
  input: object({}, { host: list(filled(), 'The default is every host that has a reader.'), since: filled('A date.') }),
  output: object({
    hosts: list(object({ id: text(), conversations: integer(), notes: integer() })),
    candidates: list(object({ id: text(), host: text(), type: text(), text: text() })),
    skipped: problems,
  }),
  async run({ host, since }, context) {
    const options = { hosts: hostsToRead(context, host), since: timeOf('since', since) };
    const { harvestMemory } = await import('@keelson/journal');
    return harvestMemory(await memoryOf(context), options);
  },
  render: ({ hosts, candidates, skipped }) =>
    lines(
      hosts.map(
        ({ id, conversations, notes }) => `${id}: ${count(conversations, 'conversation')}, ${count(notes, 'note')}`,
      ),
      problemSection('Not read', skipped),
      '',
      `${count(candidates.length, 'new candidate')}.`,
      candidates.length > 0 && 'They are private to this checkout until you approve them: see `keelson memory review`.',
    ),
});
