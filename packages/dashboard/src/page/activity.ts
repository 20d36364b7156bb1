// What the guard has decided, and whether the work is done.
import { command, snapshot } from './data.ts';
import { badge, type Child, code, empty, fold, html, list, number, quiet, table, timeOf } from './dom.ts';

export function guard(): Child[] {
  const { decisions } = snapshot;
  if (decisions.length === 0)
    return [empty('The guard has not stopped anything here. To prove that it is on:', command('doctor --live'))];
  const rows = decisions.map(({ at, host, decision, note, rule, part }) => [
    badge(note ?? decision),
    code(part),
    rule,
    host,
    timeOf(at),
  ]);
  const passed = decisions.filter(({ decision }) => decision === 'allow').length;
  return [
    quiet(`The log has ${number(decisions.length - passed)} stopped and ${number(passed)} let through, newest first.`),
    table('Guard decisions', ['Decision', 'Call', 'Rule', 'Host', 'When'], rows),
  ];
}

export function work(): Child[] {
  const { verdict, work: items } = snapshot;
  if (!verdict && items.length === 0) {
    const none = 'There is no verdict, loop, job or open run. To keep agents working until the tests pass:';
    return [empty(none, command('init --done'))];
  }
  const last = verdict && [
    html('h2', {}, 'The last verdict on done'),
    html(
      'div',
      { class: 'list entry' },
      html('p', {}, badge(verdict.state), ' ', html('time', {}, timeOf(verdict.at))),
      html('pre', {}, verdict.detail),
    ),
  ];
  return [
    ...(last ?? []),
    items.length > 0 && html('h2', {}, 'Loops, jobs and runs'),
    items.length > 0 &&
      list(items, ({ kind, title, state, detail }) =>
        fold(title, [badge(kind), badge(state)], html('pre', {}, detail)),
      ),
  ];
}
