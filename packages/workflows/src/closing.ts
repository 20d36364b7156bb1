// How a run ends, and what it leaves in memory.
import { clip } from '@keelson/core';
import { remember } from '@keelson/memory';
import { forgetStarts } from './changed.ts';
import { thoughtHeading } from './run-parts.ts';
import type { Conclusion, Run } from './schemas.ts';
import type { Session } from './session.ts';
import { inTurn, requireOpen, saveRuns } from './store.ts';

/** At three bytes each, this many characters still fit in one record. */
const MAX_EPISODE = 80_000;

function selfReport({ shortcuts, uncertainties }: Conclusion): string {
  return `Shortcuts: ${shortcuts.join('; ') || 'none'}\nUncertain: ${uncertainties.join('; ') || 'nothing'}`;
}

function transcriptOf({ id, state, topic, conclusion, steps, thoughts, linked }: Run): string {
  const answered = steps.filter(({ passed, within }) => passed && within.length > 0);
  const parts = [
    `${id}, ${state}: ${topic}`,
    conclusion && `${conclusion.conclusion}\n\n${selfReport(conclusion)}`,
    linked.length > 0 && `Linked with ${linked.join(', ')}.`,
    ...answered.map((step) =>
      [
        `## ${step.id}`,
        ...Object.entries(step.answer ?? {}).map(([name, value]) => `${name}: ${[value].flat().join('; ')}`),
        step.note,
        step.evidence,
      ]
        .filter(Boolean)
        .join('\n\n'),
    ),
    ...thoughts.map((thought) => `## ${thoughtHeading(thought)}\n\n${thought.text}`),
  ];
  return parts.filter(Boolean).join('\n\n').slice(0, MAX_EPISODE);
}

/** With no conclusion the run is cancelled. The caller holds the lock. */
export async function closeRun({ memory, gate }: Session, run: Run, conclusion?: Conclusion): Promise<Run> {
  const closed: Run = {
    ...run,
    state: conclusion ? 'concluded' : 'cancelled',
    ended: new Date().toISOString(),
    conclusion,
    records: [],
  };
  const hasContent = run.thoughts.length > 0 || run.steps.some(({ passed }) => passed);
  const notes = [
    conclusion &&
      ({
        text: `${conclusion.conclusion}\n\n${selfReport(conclusion)}`,
        type: 'lesson',
        confidence: conclusion.shortcuts.length + conclusion.uncertainties.length > 0 ? 'low' : 'medium',
      } as const),
    hasContent &&
      ({
        text: transcriptOf(closed),
        title: `Run: ${clip(run.topic, 100)}`,
        type: 'episode',
        confidence: 'low',
      } as const),
  ];
  for (const note of notes)
    if (note) closed.records?.push((await remember(memory, { ...note, thread: run.id, via: run.kind }, gate)).id);
  saveRuns(memory.root, closed);
  forgetStarts(memory.root, run.id);
  return closed;
}

/** Closes a run, by default the only open one, without a conclusion. */
export function cancelRun(session: Session, id?: string): Promise<Run> {
  return inTurn(session.memory.root, () => closeRun(session, requireOpen(session.memory.root, id)));
}
