// The first view: the totals, how each host stands, and what `doctor` finds.
import { HOST_COLUMNS, hostRows, tokenRows, totalsOf } from '../summary.ts';
import { command, snapshot } from './data.ts';
import { advice, badge, type Child, empty, html, number, section, table, timeOf } from './dom.ts';

const ALARMING = ['Stale', 'Contradictions'];

function totals(): HTMLElement {
  const tiles = totalsOf(snapshot).map(({ label, count, view }) =>
    html(
      'a',
      { href: `#${view}`, class: ALARMING.includes(label) && count > 0 ? 'total alert' : 'total' },
      html('strong', {}, number(count)),
      label,
    ),
  );
  return html('div', { class: 'totals' }, ...tiles);
}

function hosts(): Child[] {
  const rows = hostRows(snapshot, timeOf).map(([name, state = '', ...rest]) => [name, badge(state), ...rest]);
  const steps = snapshot.hosts.flatMap(({ name, advice: step }) =>
    step ? [[html('strong', {}, name), ' ', ...advice(step)]] : [],
  );
  return [html('h2', {}, 'Hosts'), table('Hosts', HOST_COLUMNS, rows), ...section('Steps that are needed', steps)];
}

function gaps(): HTMLElement {
  const items = snapshot.hosts.flatMap(({ name, evidence, gaps: own }) =>
    [...own, ...(evidence === 'documentation' ? ['Its adapter follows documentation, and has not been run.'] : [])].map(
      (gap) => html('li', {}, html('strong', {}, name), ' ', ...advice(gap)),
    ),
  );
  const summary = html('summary', {}, `What a working host still does not enforce (${items.length})`);
  return html('details', { class: 'gaps' }, summary, html('ul', {}, ...items));
}

function tokens(): Child[] {
  const rows = tokenRows(snapshot);
  const total = rows.reduce((sum, row) => sum + row.tokens, 0);
  const bars = rows.map((row) =>
    html(
      'label',
      {},
      html('span', {}, row.name),
      html('progress', { value: `${row.tokens}`, max: `${total}` }),
      html('span', {}, number(row.tokens)),
    ),
  );
  return [
    html('h2', {}, `About ${number(total)} tokens are added to a conversation`),
    html('div', { class: 'tokens' }, ...bars),
  ];
}

export function overview(): Child[] {
  const { findings, verdict } = snapshot;
  const found = section(
    'What doctor finds',
    (findings ?? []).map(({ level, text }) => [badge(level), ' ', ...advice(text)]),
  );
  if (snapshot.hosts.length === 0) {
    const none = findings ? 'No host is set up here, so nothing is enforced.' : 'No host was checked for this page.';
    return [totals(), empty(none, command(findings ? 'init' : 'doctor')), ...found];
  }
  const lastVerdict =
    verdict && html('p', {}, html('a', { href: '#work' }, 'The last verdict on done'), ': ', badge(verdict.state));
  return [totals(), lastVerdict, ...hosts(), gaps(), ...found, ...tokens()];
}
