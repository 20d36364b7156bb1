// Takes a checkpoint, and puts each change since the last one down to a call or to nobody.
import { join } from 'node:path';
import { type Contents, openContents } from './contents.ts';
import type { Change, OpenCall, State, Step } from './formats.ts';
import { type Observation, observe } from './observe.ts';
import { prune } from './prune.ts';
import { idsOf, load, nextId, save, type Timeline } from './store.ts';
import { fileAt, isSame } from './versions.ts';

/** A tool call of an agent. */
export interface Call {
  host: string;
  conversation: string;
  /** What the timeline shows. It must hold no secret. */
  label: string;
  /** The only files that it can change, where that is known. */
  files?: string[];
}

export interface Checkpoint {
  timeline: Timeline;
  contents: Contents;
  before: State;
  state: State;
  /** The steps that this checkpoint added to, with the conversation that each belongs to. */
  steps: { step: Step; conversation?: string }[];
}

/** A host may never report a call's end, as when a person refuses it. Later changes may then be the person's own. */
const SURE_MS = 60_000;
const OPEN_MS = 10 * 60_000;
const MAX_OPEN = 20;

function opened({ host, conversation, label, files }: Call): OpenCall {
  const at = Date.now();
  return { host, conversation, label, files, at, sureUntil: at + SURE_MS };
}

function movedHead({ before, state }: Observation): Step['head'] {
  const [from, to] = [before, state].map(({ repositories }) => repositories.find(({ folder }) => folder === '')?.head);
  return from && to && from !== to ? { from, to } : undefined;
}

function reachedBy({ files }: OpenCall, changes: readonly Change[]): Change[] {
  return changes.filter(({ path }) => !files || files.includes(path));
}

/** The changes that a call which is still open may have made. */
function presumedOf(call: OpenCall, changes: readonly Change[], seen: Observation): Change[] {
  if (Date.now() > call.sureUntil && movedHead(seen)) return [];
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
function addStep(timeline: Timeline, seen: Observation, changes: Change[], call?: OpenCall): Step {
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
  for (const { path, from, to, unsure } of changes) {
    const entry = entries.get(path);
    if (!entry) continue;
    const isOwn = from ? entry.madeBy === conversation : !earlier.has(to?.id);
    entry.madeBy = isOwn && !unsure && !entry.committed ? conversation : undefined;
  }
}

function attribute(timeline: Timeline, seen: Observation, ended?: OpenCall, open?: OpenCall): Checkpoint['steps'] {
  const without = (changes: readonly Change[], taken: readonly Change[]) => {
    const paths = new Set(taken.map(({ path }) => path));
    return changes.filter(({ path }) => !paths.has(path));
  };
  const own = ended ? reachedBy(ended, seen.changes) : [];
  const others = without(seen.changes, own);
  const presumed = open && others.length > 0 ? presumedOf(open, others, seen) : [];
  const shares = [
    { changes: without(others, presumed), call: undefined },
    { changes: presumed, call: open },
    { changes: own, call: ended },
  ];
  return shares
    .filter(({ changes }) => changes.length > 0)
    .map(({ changes, call }) => {
      markMakers(seen.state, changes, call?.conversation);
      return { step: addStep(timeline, seen, changes, call), conversation: call?.conversation };
    });
}

/** `begins` is about to run, and `ends` has just run. The caller holds the timeline's lock. */
export function takeCheckpoint(timeline: Timeline, { begins, ends }: { begins?: Call; ends?: Call } = {}): Checkpoint {
  const contents = openContents(timeline);
  const seen = observe(timeline, contents);
  const calls = load(timeline, 'calls');
  const begun = calls?.open.find(
    ({ conversation, label }) => conversation === ends?.conversation && label === ends.label,
  );
  const others = calls?.open.filter((call) => call !== begun) ?? [];
  const steps = attribute(timeline, seen, ends && (begun ?? opened(ends)), others.at(-1));
  seen.save();

  const now = Date.now();
  const stillOpen = others
    .filter(({ conversation, at }) => conversation !== begins?.conversation && now - at < OPEN_MS)
    .map((call) => ({ ...call, sureUntil: Math.min(call.sureUntil, now) }));
  const open = [...stillOpen, ...(begins ? [opened(begins)] : [])].slice(-MAX_OPEN);
  if (open.length + (calls?.open.length ?? 0) > 0) save(timeline, 'calls', { ...calls, version: 1, open });
  prune(timeline, contents, steps.length > 0);
  return { timeline, contents, before: seen.before, state: seen.state, steps };
}

/** Records what Keelson itself has just written. It knows those changes better than a checkpoint would. */
export function recordOwnChanges({ timeline, contents }: Checkpoint, label: string, changes: Change[]): Step {
  const seen = observe(timeline, contents);
  const written = new Set(changes.map(({ path }) => path));
  attribute(timeline, { ...seen, changes: seen.changes.filter(({ path }) => !written.has(path)) });
  markMakers(seen.state, changes, undefined);
  const step = addStep(timeline, seen, changes, opened({ host: 'keelson', conversation: '', label }));
  seen.save();
  // A call that is still open must not be blamed for what a person does next.
  save(timeline, 'calls', { ...load(timeline, 'calls'), version: 1, open: [] });
  return step;
}
