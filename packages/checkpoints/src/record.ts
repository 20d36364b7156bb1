// Takes a checkpoint, and adds what has changed since the last one to the timeline.
import { type Call, markMakers, movedHead, opened, type States, sharesOf, stillOpen } from './blame.ts';
import { type Contents, openContents } from './contents.ts';
import type { Change, OpenCall, State, Step } from './formats.ts';
import { observe } from './observe.ts';
import { prune } from './prune.ts';
import { idsOf, load, nextId, save, type Timeline } from './store.ts';
import { wasPassedOver } from './survey.ts';
import { isSame } from './versions.ts';

export interface Checkpoint {
  timeline: Timeline;
  contents: Contents;
  before: State;
  state: State;
  /** The steps that this checkpoint added to, with the conversation that each belongs to. */
  steps: { step: Step; conversation?: string }[];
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

/** `begins` is about to run, and `ends` has just run. With neither, a person asks. The caller holds the lock. */
export function takeCheckpoint(timeline: Timeline, { begins, ends }: { begins?: Call; ends?: Call } = {}): Checkpoint {
  const contents = openContents(timeline);
  const calls = load(timeline, 'calls');
  const known = calls?.open ?? [];
  const named = [...known, begins, ends].flatMap((call) => call?.files ?? []);
  const seen = observe(timeline, contents, { named, withoutGit: !begins && !ends });
  const begun = known.find(({ conversation, label }) => conversation === ends?.conversation && label === ends.label);
  const others = known.filter((call) => call !== begun);
  const steps = sharesOf(seen, ends && (begun ?? opened(ends)), others).map(({ changes, call }) => {
    markMakers(seen.state, changes, call?.conversation);
    return { step: addStep(timeline, seen, changes, call), conversation: call?.conversation };
  });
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
