import { collecting, count, currentBranch, dirtyFiles, estimateTokens, layout, type Problem } from '@keelson/core';
import { currentTask, type Entry, listEntries, type Memory, readHandoff } from '@keelson/memory';
import { rankRecords } from './digest.ts';
import { budgeted, DATA_NOTICE, entryLine, inline, labelled, MAX_CHARACTERS } from './lines.ts';
import { personalLines } from './personal.ts';

export interface BootOptions {
  /** Tokens. */
  budget?: number;
  /** Lines about other work in progress, such as a loop. */
  status?: readonly string[];
  /** The most characters that the host has room for. */
  characters?: number;
  /** The user's vault. It gets a quarter of the budget at most. */
  personal?: Memory;
}

export interface Boot {
  text: string;
  tokens: number;
  /** The ids of the records in it. */
  records: string[];
  omitted: number;
}

const CLOSING_TOKENS = 60;
const RECENT_NOTES = 5;

/** The context that an agent starts with. It stays within its budget at any size of store. */
export async function bootContext(
  memory: Memory,
  { budget = 2000, status = [], characters = MAX_CHARACTERS, personal }: BootOptions = {},
): Promise<Boot> {
  const { root } = memory;
  const changed = dirtyFiles(root, { timeout: 5000, except: layout.state })?.map(({ path }) => path);
  const task = currentTask(root);
  const { total, ranked } = await rankRecords(memory, changed ?? []);
  const { notes, waiting } = await memory.read((index) => ({
    notes: task
      ? index.list({ groups: [task.place], limit: 200 }).map(({ data, body }) => ({ ...data, body }) as Entry)
      : [],
    waiting: index.count({ groups: ['inbox'] }),
  }));

  // The work in hand may take half of the budget at most, so that records always have room.
  const head = budgeted((budget - CLOSING_TOKENS) / (total > 0 || personal ? 2 : 1), characters / 2);
  const branch = currentBranch(root);
  const tree = changed?.length
    ? `${count(changed.length, 'uncommitted file')}: ${inline(changed.slice(0, 5).join(', '), 160)}${changed.length > 5 ? ', …' : ''}`
    : 'no uncommitted changes';
  if (changed) head.add(`${branch ? `Branch ${inline(branch, 80)}` : 'Detached HEAD'}, ${tree}.`);
  const problems: Problem[] = [];
  const handoff = collecting(problems, () => readHandoff(root));
  const wrap = notes.find(({ via }) => via === 'wrap');
  const others = notes.filter(({ via }) => via !== 'wrap');
  const work = [
    ...status.map((line) => inline(line, 300)),
    ...problems.map(({ file, message }) => `${file}: ${message}`),
    ...(wrap ? [`Last wrap (${wrap.created?.slice(0, 10)}): ${inline(wrap.body, 600)}`] : []),
    ...(handoff
      ? [
          `Handoff (${handoff.written.slice(0, 10)}; all of it: \`keelson handoff read\`): ${inline([handoff.goal, handoff.state, ...(handoff.next ?? []).map((step) => `Next: ${step}`)].filter(Boolean).join(' | '), 600)}`,
        ]
      : []),
    ...(others.length > 0
      ? [`Task ${inline(task?.name ?? '', 80)}, ${count(others.length, 'note')}, the latest first:`]
      : []),
    ...others.slice(0, RECENT_NOTES).map((note) => entryLine(note, 'unchecked', 200)),
  ];
  const cut = work.filter((line) => !head.add(line)).length;

  const own = personal ? await personalLines(personal, root, budget / 4 - 15, characters / 4) : [];
  const used = [...head.lines, ...own].join('\n');
  const digest = budgeted(
    budget - CLOSING_TOKENS - estimateTokens(`${DATA_NOTICE}\n${used}`),
    characters - used.length - 400,
  );
  const records = ranked.filter(({ entry, state }) => digest.add(entryLine(entry, state))).map(({ entry }) => entry.id);
  const omitted = total - records.length;
  const leftOut = [
    omitted > 0 && count(omitted, 'record'),
    waiting > 0 && `${count(waiting, 'note')} in the inbox`,
    cut > 0 && `${count(cut, 'line')} on the task`,
  ].filter(Boolean);
  const closing =
    leftOut.length > 0
      ? [`Left out: ${leftOut.join(', ')}. Use \`keelson memory recall\`.`]
      : total === 0
        ? ['No records yet.']
        : [];
  const text = labelled('boot', [DATA_NOTICE, ...head.lines, ...own, ...digest.lines, ...closing]);
  return { text, tokens: estimateTokens(text), records, omitted };
}

/** A digest for hosts without hooks. It depends on the records alone, so every machine writes the same bytes. */
export async function staticDigest(memory: Memory, budget = 1000): Promise<string> {
  const records = await listEntries(memory);
  const standing = ({ confidence, confirmed }: Entry) =>
    (confidence === 'high' ? 2 : confidence === 'low' ? 0 : 1) + confirmed.length;
  const newest = (a: Entry, b: Entry) => (`${b.created ?? ''}${b.id}` < `${a.created ?? ''}${a.id}` ? -1 : 1);
  const digest = budgeted(budget - CLOSING_TOKENS);
  const current = records
    .filter(({ status }) => status !== 'invalidated')
    .sort((a, b) => standing(b) - standing(a) || newest(a, b));
  for (const entry of current.slice(0, 100)) digest.add(entryLine(entry, 'uncited'));
  const omitted = records.length - digest.lines.length;
  return labelled('memory', [
    DATA_NOTICE,
    ...digest.lines,
    ...(omitted > 0 ? [`Left out: ${count(omitted, 'record')}.`] : []),
  ]);
}
