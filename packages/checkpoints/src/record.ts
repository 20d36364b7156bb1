// Takes a checkpoint, and puts each change since the last one down to a call or to nobody.
import { join } from 'node:path';
import { type Contents, openContents } from './contents.ts';
import type { Change, OpenCall, State, Step } from './formats.ts';
import { type Observation, observe } from './observe.ts';
import { prune } from './prune.ts';
import { idsOf, load, nextId, save, type Timeline } from './store.ts';
import { wasPassedOver } from './survey.ts';
import { fileAt, isSame } from './versions.ts';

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

export interface Checkpoint {
  timeline: Timeline;
  contents: Contents;
  before: State;
  state: State;
  /** The steps that this checkpoint added to, with the conversation that each belongs to. */
  steps: { step: Step; conversation?: string }[];
}

type States = Pick<Observation, 'before' | 'state'>;

/** A host may never report a call's end, as when a person refuses it. Later changes may then be the person's own. */
const SURE_MS = 60_000;
const OPEN_MS = 10 * 60_000;
const MAX_OPEN = 20;
const CLOCK_SLACK_MS = 2_000;

function opened({ host, conversation, label, files, isInDoubt }: Call): OpenCall {
  const at = Date.now();
  return { host, conversation, label, files, at, sureUntil: isInDoubt ? at : at + SURE_MS };
}

function movedHead({ before, state }: States): Step['head'] {
  const [from, to] = [before, state].map(({ repositories }) => repositories.find(({ folder }) => folder === '')?.head);
  return from && to && from !== to ? { from, to } : undefined;
}

function reachedBy({ files }: OpenCall, changes: readonly Change[]): Change[] {
  return changes.filter(({ path }) => !files || files.includes(path));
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

function merged(earlier: readonly Change[], later: readonly Change[]): Change[] {
  const byPath = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later) {
    const first = byPath.get(change.path) ?? change;
    byPath.set(change.path, { ...first, to: change.to, unsure: first.unsure ?? change.unsure });
  }
  return [...byPath.values()].filter(({ from, to }) => !isSame(from, to));
}

/** A call whose changes were seen in parts stays one step, unless another step has come between. */
function addStep(timeline: Timeline, seen: States, changes: Change[], call?: OpenCall): Step {
  const isLast = call?.step !== undefined && idsOf(timeline, 'steps').at(-1) === call.step;
  const begun = isLast ? load(timeline, `steps/${call.step}`) : undefined;
  const step: Step = {
    version: 1,
    id: nextId(timeline, 'steps'),
    at: new Date(call?.at ?? Date.now()).toISOString(),
    host: call?.host,
    call: call?.label,
    head: movedHead(seen),
    gitFolders: seen.before.repositories.map(({ gitFolder }) => gitFolder),
    ...begun,
    changes: merged(begun?.changes ?? [], changes),
  };
  save(timeline, `steps/${step.id}`, step);
  if (call) call.step = step.id;
  return step;
}

function markMakers({ files }: State, changes: readonly Change[], conversation: string | undefined): void {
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

/** Calls that name their files have the first claim, then the call that has ended, then the latest that has not. */
function attribute(
  timeline: Timeline,
  seen: Observation,
  ended?: OpenCall,
  open: OpenCall[] = [],
): Checkpoint['steps'] {
  const claimants = [...(ended ? [ended] : []), ...open.toReversed()].sort(
    (a, b) => Number(!a.files) - Number(!b.files),
  );
  const shares: { changes: Change[]; call?: OpenCall }[] = [];
  let rest = seen.changes;
  for (const call of rest.length > 0 ? claimants : []) {
    const changes = withOrigins(call === ended ? reachedBy(call, rest) : presumedOf(call, rest, seen), call, seen);
    const taken = new Set(changes.map(({ path }) => path));
    rest = rest.filter(({ path }) => !taken.has(path));
    shares.push({ changes, call });
  }
  return [{ changes: rest, call: undefined }, ...shares.sort((a, b) => (a.call?.at ?? 0) - (b.call?.at ?? 0))]
    .filter(({ changes }) => changes.length > 0)
    .map(({ changes, call }) => {
      markMakers(seen.state, changes, call?.conversation);
      return { step: addStep(timeline, seen, changes, call), conversation: call?.conversation };
    });
}

/** A conversation runs one command at a time, but may write several files at once. */
function stillOpen(calls: readonly OpenCall[], begins: Call | undefined): OpenCall[] {
  const now = Date.now();
  const isReplaced = ({ conversation, label, files }: OpenCall) =>
    conversation === begins?.conversation && (!files || label === begins.label);
  const open = calls
    .filter((call) => !isReplaced(call) && now - call.at < OPEN_MS)
    .map((call) => (call.files ? call : { ...call, sureUntil: Math.min(call.sureUntil, now) }));
  return [...open, ...(begins ? [opened(begins)] : [])].slice(-MAX_OPEN);
}

/** `begins` is about to run, and `ends` has just run. With neither, a person asks. The caller holds the lock. */
export function takeCheckpoint(timeline: Timeline, { begins, ends }: { begins?: Call; ends?: Call } = {}): Checkpoint {
  const contents = openContents(timeline);
  const calls = load(timeline, 'calls');
  const known = calls?.open ?? [];
  const named = [...known, begins, ends].flatMap((call) => call?.files ?? []);
  const seen = observe(timeline, contents, { named, withoutGit: !begins && !ends });
  const begun = known.find(({ conversation, label }) => conversation === ends?.conversation && label === ends.label);
  const others = known.filter((call) => call !== begun);
  const steps = attribute(timeline, seen, ends && (begun ?? opened(ends)), others);
  seen.save();

  const open = stillOpen(others, begins);
  if (open.length + known.length > 0) save(timeline, 'calls', { ...calls, version: 1, open });
  prune(timeline, contents, steps.length > 0);
  return { timeline, contents, before: seen.before, state: seen.state, steps };
}

/** Records what Keelson itself has just written. With no stamps, those files are read again at the next checkpoint. */
export function recordOwnChanges({ timeline, state }: Checkpoint, label: string, changes: Change[]): Step {
  const entries = new Map(state.files.map((entry) => [entry.path, entry]));
  const passedOver = new Set(state.passedOver);
  for (const { path, from, to } of changes) {
    const entry = entries.get(path) ?? { path, committed: wasPassedOver(passedOver, path) ? undefined : from };
    entries.set(path, { ...entry, now: to, stamp: undefined, madeBy: undefined });
  }
  const step = addStep(
    timeline,
    { before: state, state },
    changes,
    opened({ host: 'keelson', conversation: '', label }),
  );
  save(timeline, 'state', { ...state, files: [...entries.values()] });
  // A call that is still open must not be blamed for what a person does next.
  save(timeline, 'calls', { ...load(timeline, 'calls'), version: 1, open: [] });
  return step;
}
