import { loadConfig, projectPath, schema } from '@keelson/core';
import { loopStatus } from '@keelson/loop';
import {
  checksumOf,
  type Entry,
  embedMemory,
  findEntry,
  listEntries,
  markRead,
  recall,
  recordTypes,
  statesOf,
  titleOf,
} from '@keelson/memory';
import { isVault } from '@keelson/vault/locate';
import { runStatus } from '@keelson/workflows';
import { columns, define, lines } from '../define.ts';
import { inVault, personalMemory, scope } from '../personal/scope.ts';
import { meaningFor } from './meaning.ts';
import { id, memoryOf, NOTICE, timeOf } from './shared.ts';

const { text, filled, flag, integer, number, anything, choice, list, table, object } = schema;

const state = choice(['fresh', 'stale', 'uncited', 'unchecked', 'archived']);
const summary = object(
  { id: text(), title: text(), type: text(), state, path: text() },
  { created: text(), status: text() },
);
const limit = integer(undefined, 1, 1000);

function summaries(root: string, entries: Entry[]) {
  const states = statesOf(root, entries);
  return entries.map((entry, index) => ({
    id: entry.id,
    title: titleOf(entry),
    type: entry.type,
    state: states[index] ?? 'uncited',
    path: entry.file,
    created: entry.created,
    status: entry.status,
  }));
}

const summaryLines = (
  entries: { id: string; title: string; type: string; state: string; created?: string; status?: string }[],
) =>
  columns(
    entries.map((entry) => [
      entry.created?.slice(0, 10) ?? '',
      entry.id,
      entry.status ?? entry.type,
      `${entry.state === 'stale' ? '[stale] ' : ''}${entry.title}`,
    ]),
  );

export const boot = define({
  name: 'boot',
  description: 'Get the context to start with: branch, task, handoff and the records that matter most.',
  examples: ['boot', 'boot --budget 500'],
  readOnly: true,
  toolset: 'default',
  input: object({}, { budget: integer('Tokens.', 200, 20_000) }),
  output: object({ text: text(), tokens: integer(), records: list(text()), omitted: integer() }),
  async run({ budget }, context) {
    const { bootContext } = await import('@keelson/boot');
    return bootContext(memoryOf(context), {
      personal: personalMemory(context),
      status: [...loopStatus(context), ...runStatus(context.root)],
      budget: budget ?? loadConfig(context.root, context.env).config.budgets.boot,
    });
  },
  render: (result) => result.text,
});

export const memoryRecall = define({
  name: 'memory recall',
  description: "Search the project's memory. A stale result cites code that has since changed.",
  examples: [
    'memory recall how are refunds retried',
    'memory recall timeout --type gotcha --path src/api',
    'memory recall --batch < queries.jsonl',
  ],
  readOnly: true,
  toolset: 'default',
  batch: true,
  positionals: ['query'],
  input: object(
    { query: text() },
    {
      limit,
      offset: integer(undefined, 0, 10_000),
      mode: choice(['text', 'semantic', 'hybrid']),
      type: list(choice(recordTypes)),
      tag: list(filled()),
      path: filled('Only records about this file or folder.'),
      since: filled('A date.'),
      until: filled('A date.'),
      state: list(state),
      scope: { ...scope, description: 'The default is both.' },
      explain: flag('Show what each score is made of.'),
    },
  ),
  output: object(
    {
      notice: text(),
      mode: text(),
      results: list(
        object(
          { id: text(), title: text(), score: number(), state, type: text(), path: text(), snippet: text(), scope },
          { explain: table(number()) },
        ),
      ),
    },
    { warning: text() },
  ),
  async run(
    { query, mode, type, tag, path, since, until, state: states, explain, scope: chosen, offset = 0, limit: most = 10 },
    context,
  ) {
    const wholeDay = until && !until.includes(':') ? 86_400_000 : 1;
    const end = timeOf('until', until);
    const options = {
      limit: offset + most,
      states,
      types: type,
      tags: tag,
      path: path && (projectPath(context.root, path) || path),
      since: timeOf('since', since),
      until: end && end + wholeDay,
    };
    const { embedder, warning, mode: used } = await meaningFor(context, mode);
    const stores = {
      project: chosen !== 'personal' && memoryOf(context),
      personal: chosen === 'personal' ? memoryOf(inVault(context)) : !chosen && personalMemory(context),
    };
    if (embedder && stores.personal) await embedMemory(stores.personal, embedder, 5000);
    const found = [];
    for (const name of ['project', 'personal'] as const) {
      const memory = stores[name];
      const hits = memory ? await recall(memory, query, { ...options, embedder, semantic: used === 'semantic' }) : [];
      found.push(...hits.map((hit) => ({ ...hit, scope: name })));
    }
    const results = found.sort((a, b) => b.score - a.score).slice(offset, offset + most);
    return {
      notice: NOTICE,
      mode: used,
      warning,
      results: results.map((result) => ({ ...result, explain: explain ? result.explain : undefined })),
    };
  },
  render: ({ results, warning, notice }) =>
    lines(
      results.length === 0 ? 'Nothing in memory matches.' : notice,
      results.flatMap((result) => [
        '',
        `${result.id}  [${result.scope === 'personal' ? 'personal, ' : ''}${result.type}${result.state === 'uncited' ? '' : `, ${result.state}`}]${result.snippet.includes(result.title.replace(/…$/, '')) ? '' : `  ${result.title}`}`,
        `  ${result.snippet}`,
        ...(result.explain
          ? [
              `  score ${result.score}: ${Object.entries(result.explain)
                .map(([name, value]) => `${name} ${Number(value.toPrecision(3))}`)
                .join(', ')}`,
            ]
          : []),
      ]),
      warning && `\n${warning}`,
    ),
});

export const memoryShow = define({
  name: 'memory show',
  description: 'Read one record or note in full.',
  examples: ['memory show refunds-are-retried-3f9a1c'],
  readOnly: true,
  toolset: 'default',
  positionals: ['id'],
  input: object({ id }),
  output: object({
    notice: text(),
    id: text(),
    title: text(),
    type: text(),
    state,
    path: text(),
    checksum: text(),
    body: text(),
    details: table(anything()),
  }),
  async run(input, context) {
    const isHere = (await listEntries(memoryOf(context), { id: input.id, groups: undefined })).length > 0;
    const memory = (!isHere && personalMemory(context)) || memoryOf(context);
    const entry = await findEntry(memory, input.id);
    markRead(memory, entry.id);
    const {
      body,
      file,
      place: _,
      confirmed,
      citations,
      format: __,
      id: name,
      title: ___,
      type,
      problem,
      ...fields
    } = entry;
    const details = {
      ...fields,
      scope: isVault(memory.root) ? 'personal' : undefined,
      cites: citations?.map((cited) => `${cited.file}:${cited.from}-${cited.to}`),
      confirmations: confirmed.length,
      problem: problem?.message,
    };
    const [entryState = 'uncited'] = statesOf(memory.root, [entry]);
    return {
      ...details,
      notice: NOTICE,
      id: name,
      title: titleOf(entry),
      type,
      state: entryState,
      path: file,
      checksum: checksumOf(memory, file),
      body,
      details,
    };
  },
  render({ id: name, title, type, state: entryState, path, checksum, body, details }) {
    const shown = Object.entries({ id: name, title, type, state: entryState, path, checksum, ...details }).filter(
      ([, value]) => value,
    );
    const asText = (value: unknown): string =>
      typeof value === 'object'
        ? Object.values(value ?? {})
            .map(asText)
            .join(', ')
        : String(value);
    return lines(columns(shown.map(([key, value]) => [key, asText(value)])), '', body);
  },
});

export const memoryList = define({
  name: 'memory list',
  description: 'List records, newest first.',
  examples: ['memory list --type assumption', 'memory list --archived'],
  readOnly: true,
  toolset: 'memory',
  input: object(
    {},
    {
      type: list(choice(recordTypes)),
      tag: list(filled()),
      archived: flag(),
      limit: integer('The default is all.', 1),
      offset: integer(undefined, 0),
    },
  ),
  output: object({ records: list(summary) }),
  async run({ type, tag, archived, ...page }, context) {
    return {
      records: summaries(
        context.root,
        await listEntries(memoryOf(context), {
          ...page,
          types: type,
          tags: tag,
          groups: [archived ? 'archive' : 'records'],
        }),
      ),
    };
  },
  render: ({ records }) =>
    lines(summaryLines(records)) || 'There are no such records. Add one with `keelson memory add`.',
});

export const memoryRecent = define({
  name: 'memory recent',
  description: "Show the project's history: its latest decisions and episodes.",
  examples: ['memory recent', 'memory recent --since 2026-03-01'],
  readOnly: true,
  toolset: 'memory',
  input: object({}, { limit, since: filled('A date.') }),
  output: object({ records: list(summary) }),
  async run({ limit: most = 20, since }, context) {
    return {
      records: summaries(
        context.root,
        await listEntries(memoryOf(context), {
          types: ['decision', 'episode'],
          limit: most,
          since: timeOf('since', since),
        }),
      ),
    };
  },
  render: ({ records }) => lines(summaryLines(records)) || 'There are no decisions or episodes yet.',
});
