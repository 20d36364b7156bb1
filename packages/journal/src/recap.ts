// A few lines on the last work on this branch, and on what was left open.
import type { Env } from '@keelson/core';
import { describeWork } from './describe.ts';
import { failuresIn } from './failures.ts';
import type { Conversation } from './read.ts';
import { isJournalOn } from './setting.ts';
import { type Speaker, safeId } from './store.ts';
import { conversationsIn, workOf } from './work.ts';

/** Who the recap is for. */
export interface RecapOptions {
  root: string;
  env: Env;
  /** The conversation that will read it. */
  reader?: Speaker;
  /** The reader still has its own history, and needs only what others have done since. */
  isResumed?: boolean;
}

/** The lines, and when the reader last did anything, in milliseconds. */
export interface Recap {
  lines: string[];
  lastActive?: number;
}

const SEARCHED_CONVERSATIONS = 10;

const hasChanges = ({ entries }: Conversation): boolean => entries.some(({ files, error }) => files ?? error);
const endOf = ({ entries }: Conversation): number => Date.parse(entries.at(-1)?.at ?? '');

function latest({ root, reader }: RecapOptions): { own?: Conversation; others: Conversation[] } {
  const others: Conversation[] = [];
  let own: Conversation | undefined;
  for (const conversation of conversationsIn({ root })) {
    const { host, session, entries } = conversation;
    if (host !== reader?.host || session !== safeId(reader.session)) others.push(conversation);
    // Some hosts give a prompt before the start, and that is no work yet.
    else if (entries.some(({ kind }) => kind !== 'prompt')) own = conversation;
    if (others.length >= SEARCHED_CONVERSATIONS) break;
  }
  return { own, others };
}

/**
 * For the start of a conversation: its own work or else the latest, and then the latest other that changed something.
 * There are no lines where the journal is off or empty.
 */
export function recap(options: RecapOptions): Recap {
  const { own, others } = latest(options);
  if ((!own && others.length === 0) || !isJournalOn(options.root, options.env)) return { lines: [] };
  const lastStep = own?.entries.findLast(({ kind }) => kind !== 'prompt');
  const lastActive = lastStep && Date.parse(lastStep.at);
  const [first, ...rest] = options.isResumed
    ? others.filter((other) => endOf(other) > (lastActive ?? 0))
    : [...(own ? [own] : []), ...others];
  const shown = [first, rest.find(hasChanges) ?? rest[0]].filter((conversation) => conversation !== undefined);

  // What one conversation left failing, another may have mended.
  const everything = [...(own?.entries ?? []), ...others.flatMap(({ entries }) => entries)];
  const failures = failuresIn(everything.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)));
  const failing = new Set(failures.flatMap(({ command, fix }) => (fix ? [] : [command])));

  const lines = shown.flatMap((conversation) => {
    const work = workOf(conversation);
    const place = conversation === first ? 'Last work on this branch' : 'Other work on this branch';
    const when = `${work.at.slice(0, 16).replace('T', ' ')} UTC`;
    return [
      `${conversation === own ? 'This conversation so far' : place} (${work.host}, ${when}):`,
      ...describeWork(work, ({ command }) => failing.has(command)).map((line) => `- ${line}`),
    ];
  });
  return { lines, lastActive };
}
