// What waits for a decision, and what each task has noted.
import { command, inPlace, snapshot } from './data.ts';
import { badge, type Child, code, empty, fold, html, list, number, quiet, section, timeOf } from './dom.ts';
import { entryView, recordLink } from './entry.ts';
import { prose } from './prose.ts';

export function inbox(): Child[] {
  const { counts, contradictions = [], ruleCandidates = [] } = snapshot;
  const notes = [...inPlace('inbox'), ...inPlace('candidates')];
  const withheld = (counts?.inbox ?? 0) - notes.length;
  const parts = [
    notes.length > 0 && list(notes, entryView),
    withheld > 0 &&
      quiet(`Private, and so not on this page: ${number(withheld)}. To see all: `, code(command('memory review'))),
    ...section(
      'Likely contradictions',
      contradictions.map((pair) => [
        ...pair.map((side, index) => html('p', {}, index > 0 && 'against ', recordLink(side))),
        quiet(
          'Amending either settles it: ',
          code(command('memory amend', pair.at(-1)?.id, '--as retract --reason "No longer so"')),
        ),
      ]),
    ),
    ...section(
      'Confirmed often enough to be rules',
      ruleCandidates.map((record) => [recordLink(record), quiet(code(command('memory promote', record.id)))]),
    ),
  ];
  if (parts.some(Boolean)) return parts;
  return [empty('Nothing is waiting. A note lands here when it fails a check, or needs a person to approve it.')];
}

function task(name: string | undefined): Child[] {
  const notes = inPlace('tasks').filter(({ note }) => note === name);
  const handoffs = snapshot.handoffs?.filter((handoff) => handoff.task === name) ?? [];
  return [
    html('h2', {}, name ?? 'Unnamed', ' ', name === snapshot.branch && badge('this branch')),
    handoffs.length > 0 &&
      list(handoffs, ({ written, text }) => fold('Handoff', [html('time', {}, timeOf(written))], prose(text))),
    notes.length > 0 && list(notes, entryView),
  ];
}

export function tasks(): Child[] {
  const { branch, handoffs = [], unreadable = [] } = snapshot;
  const names = new Set([...handoffs.map((handoff) => handoff.task), ...inPlace('tasks').map(({ note }) => note)]);
  if (names.size + unreadable.length === 0) {
    const none = 'No branch has notes or a handoff. They carry the work from one conversation to the next.';
    return [empty(none, command('task note "What I found"'))];
  }
  const ownFirst = [...names].sort((a, b) => Number(b === branch) - Number(a === branch));
  return [
    ...ownFirst.flatMap(task),
    ...section(
      'Handoffs that cannot be read',
      unreadable.map((problem) => [problem]),
    ),
  ];
}
