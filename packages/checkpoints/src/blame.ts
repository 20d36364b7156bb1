// Which call made each change. Only times and paths are known, so a change that no call can claim is a person's.
import { join } from 'node:path';
import type { Change, OpenCall, State, Step } from './formats.ts';
import type { Observation } from './observe.ts';
import { fileAt } from './versions.ts';

/** A tool call of an agent. */
export interface Call {
  host: string;
  conversation: string;
  /** What the timeline shows. It must hold no secret. */
  label: string;
  /** The only files that it can change, where that is known. */
  files?: string[];
  /** A person is being asked about it, so it may never run. */
  isInDoubt?: boolean;
}

export interface Share {
  changes: Change[];
  /** Absent for changes that were made between calls. */
  call?: OpenCall;
}

export type States = Pick<Observation, 'before' | 'state'>;

/** A host may never report a call's end, as when a person refuses it. Later changes may then be the person's own. */
const SURE_MS = 60_000;
const OPEN_MS = 10 * 60_000;
const MAX_OPEN = 20;
const CLOCK_SLACK_MS = 2_000;

export function opened({ host, conversation, label, files, isInDoubt }: Call): OpenCall {
  const at = Date.now();
  return { host, conversation, label, files, at, sureUntil: isInDoubt ? at : at + SURE_MS };
}

/** A conversation runs one command at a time, but may write several files at once. */
export function stillOpen(calls: readonly OpenCall[], begins: Call | undefined): OpenCall[] {
  const now = Date.now();
  const isReplaced = ({ conversation, label, files }: OpenCall) =>
    conversation === begins?.conversation && (!files || !begins.files || label === begins.label);
  const open = calls
    .filter((call) => !isReplaced(call) && now - call.at < OPEN_MS)
    .map((call) => (call.files ? call : { ...call, sureUntil: Math.min(call.sureUntil, now) }));
  return [...open, ...(begins ? [opened(begins)] : [])].slice(-MAX_OPEN);
}

export function movedHead({ before, state }: States): Step['head'] {
  const [from, to] = [before, state].map(({ repositories }) => repositories.find(({ folder }) => folder === '')?.head);
  return from && to && from !== to ? { from, to } : undefined;
}

function reachedBy({ files }: OpenCall, changes: readonly Change[]): Change[] {
  return changes.filter(({ path, to }) => !files || (to && files.includes(path)));
}

/** The changes that a call which is still open may have made. */
function presumedOf(call: OpenCall, changes: readonly Change[], seen: Observation): Change[] {
  if (Date.now() > call.at + SURE_MS && movedHead(seen)) return [];
  const uncommitted = new Set(seen.state.files.map(({ path }) => path));
  const isLate = (path: string) => (fileAt(join(seen.state.root, path))?.ctimeMs ?? 0) > call.sureUntil;
  const presumed = reachedBy(call, changes).map((change) =>
    uncommitted.has(change.path) && isLate(change.path) ? { ...change, unsure: true } : change,
  );
  return presumed.every(({ unsure }) => unsure) ? [] : presumed;
}

/** Marks the files that a call seems to have made, but only moved in. An undo would delete their only copy. */
function withOrigins(changes: readonly Change[], { at }: OpenCall, { state }: Observation): Change[] {
  const earlier = new Set(changes.map(({ from }) => from?.id));
  return changes.map((change) => {
    const { path, from, to } = change;
    // A file system that does not know when a file was made gives 0.
    const madeAt = !from && !earlier.has(to?.id) ? fileAt(join(state.root, path))?.birthtimeMs : 0;
    return madeAt && madeAt < at - CLOCK_SLACK_MS ? { ...change, movedIn: true } : change;
  });
}

/**
 * Divides the changes, oldest call first. Calls that name their files have the first claim, then the call that has
 * ended, then the latest that has not.
 */
export function sharesOf(seen: Observation, ended: OpenCall | undefined, open: readonly OpenCall[]): Share[] {
  if (seen.changes.length === 0) return [];
  const latestFirst = [...open, ...(ended ? [ended] : [])].reverse();
  const claimants = latestFirst.sort((a, b) => Number(!a.files) - Number(!b.files));
  const shares: Required<Share>[] = [];
  let rest = seen.changes;
  for (const call of claimants) {
    const changes = withOrigins(call === ended ? reachedBy(call, rest) : presumedOf(call, rest, seen), call, seen);
    const taken = new Set(changes.map(({ path }) => path));
    rest = rest.filter(({ path }) => !taken.has(path));
    shares.push({ changes, call });
  }
  shares.sort((a, b) => a.call.at - b.call.at);
  return [{ changes: rest }, ...shares].filter(({ changes }) => changes.length > 0);
}

/** Notes which files a conversation has made, for as long as nobody else changes them. */
export function markMakers({ files }: State, changes: readonly Change[], conversation: string | undefined): void {
  const entries = new Map(files.map((entry) => [entry.path, entry]));
  // A file that was only moved is not new.
  const earlier = new Set(changes.map(({ from }) => from?.id));
  for (const { path, from, to, unsure, movedIn } of changes) {
    const entry = entries.get(path);
    if (!entry) continue;
    const isOwn = from ? entry.madeBy === conversation : !earlier.has(to?.id);
    entry.madeBy = isOwn && !unsure && !movedIn && !entry.committed ? conversation : undefined;
  }
}
