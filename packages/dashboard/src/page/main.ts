// The page's script: one view at a time, chosen by the address's fragment.
import { HOST_COLUMNS, hostRows, tokenRows, totalsOf } from '../snapshot.ts';
import { command, snapshot } from './data.ts';
import { badge, type Child, empty, html, number, table } from './dom.ts';
import { entryList, memoryView } from './entries.ts';
import { graphView } from './graph.ts';

const inPlace = (wanted: string) => snapshot.entries.filter(({ place }) => place === wanted);
const timeOf = (at: string) => new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function overview(): Child[] {
  const totals = html(
    'div',
    { class: 'totals' },
    ...totalsOf(snapshot).map(({ label, count, view }) =>
      html(
        'a',
        { href: `#${view}`, class: label === 'Stale' && count > 0 ? 'total alert' : 'total' },
        html('strong', {}, number(count)),
        label,
      ),
    ),
  );
  if (snapshot.hosts.length === 0)
    return [totals, empty('No host is set up here, so nothing is enforced yet.', command('init'))];
  const tokens = tokenRows(snapshot);
  const total = tokens.reduce((sum, row) => sum + row.tokens, 0);
  const gaps = snapshot.hosts.flatMap(({ name, gaps: own }) =>
    own.map((gap) => html('li', {}, html('strong', {}, name), ` ${gap}`)),
  );
  return [
    totals,
    html('h2', {}, 'What each host enforces'),
    table(
      'Hosts',
      HOST_COLUMNS,
      hostRows(snapshot).map((row) => row.map((cell, column) => (column === 2 || column === 3 ? badge(cell) : cell))),
    ),
    html(
      'details',
      { class: 'gaps' },
      html('summary', {}, `What is not enforced (${gaps.length})`),
      html('ul', {}, ...gaps),
    ),
    html('h2', {}, `About ${number(total)} tokens are added to a conversation`),
    html(
      'div',
      { class: 'tokens' },
      ...tokens.map((row) =>
        html(
          'label',
          {},
          html('span', {}, row.name),
          html('progress', { value: `${row.tokens}`, max: `${total}` }),
          html('span', {}, number(row.tokens)),
        ),
      ),
    ),
  ];
}

function tasks(): Child[] {
  const notes = inPlace('tasks');
  if (notes.length === 0)
    return [
      empty(
        'No branch has notes. They carry the work from one conversation to the next.',
        command('task note "What I found"'),
      ),
    ];
  return [...new Set(notes.map(({ note }) => note))].flatMap((task) => [
    html('h2', {}, task ?? 'Unnamed'),
    entryList(notes.filter(({ note }) => note === task)),
  ]);
}

function guard(): Child[] {
  const rows = snapshot.decisions.map(({ at, host, decision, rule, part }) => [
    badge(decision),
    html('code', {}, part),
    rule,
    host,
    timeOf(at),
  ]);
  return [
    rows.length > 0
      ? table('Guard decisions', ['Decision', 'Call', 'Rule', 'Host', 'When'], rows)
      : empty('The guard has not had to stop anything here. To prove that it is on:', command('doctor --live')),
  ];
}

function work(): Child[] {
  const items = snapshot.work.map(({ kind, title, state, detail }) =>
    html(
      'details',
      { class: 'entry' },
      html('summary', {}, html('span', { class: 'title' }, title), badge(kind), badge(state)),
      html('pre', {}, detail),
    ),
  );
  return [
    items.length > 0
      ? html('div', { class: 'list' }, ...items)
      : empty(
          'There is no loop, job or open run. A loop keeps an agent working until the checks pass.',
          command('loop start "Fix it" --oracle "npm test"'),
        ),
  ];
}

const views = new Map<string, [title: string, show: (option?: string) => Child[]]>([
  ['overview', ['Overview', overview]],
  ['memory', ['Memory', (option) => [memoryView(inPlace('records'), option === 'stale')]]],
  ['graph', ['Graph', () => [graphView(snapshot)]]],
  [
    'inbox',
    [
      'Inbox',
      () => [
        inPlace('inbox').length > 0
          ? entryList(inPlace('inbox'))
          : empty('Nothing is waiting. A note lands here when it fails a check, or needs a person to approve it.'),
      ],
    ],
  ],
  ['tasks', ['Tasks', tasks]],
  ['guard', ['Guard', guard]],
  ['work', ['Loops and jobs', work]],
]);

const links = [...views].map(([name, [title]]) => html('a', { href: `#${name}` }, title));
const main = html('main');

function route(): void {
  const [wanted = '', option] = location.hash.slice(1).split('/');
  const name = views.has(wanted) ? wanted : 'overview';
  const [title, show] = views.get(name) ?? ['', overview];
  for (const link of links) link.setAttribute('aria-current', link.hash === `#${name}` ? 'page' : 'false');
  main.replaceChildren(...show(option).flatMap((child) => child || []));
  document.title = `${title} · ${snapshot.project} · Keelson`;
}

const facts = [snapshot.branch, `${snapshot.profile} profile`, `${snapshot.level} guard`, timeOf(snapshot.at)]
  .filter(Boolean)
  .join(' · ');
document.body.append(
  html(
    'header',
    {},
    html('p', { class: 'brand' }, 'Keelson'),
    html('h1', {}, snapshot.project),
    html('p', { class: 'quiet' }, facts),
    html('nav', { 'aria-label': 'Views' }, ...links),
  ),
  main,
);
addEventListener('hashchange', route);
addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  history.replaceState(null, '', '#memory');
  route();
  main.querySelector('input')?.focus();
});
route();
