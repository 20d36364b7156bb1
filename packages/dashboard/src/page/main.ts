// The page's script: one view at a time, chosen by the address's fragment.
import { guard, work } from './activity.ts';
import { command, inPlace, snapshot } from './data.ts';
import { type Child, code, html, present, quiet, timeOf } from './dom.ts';
import { graphView } from './graph.ts';
import { inbox, tasks } from './notes.ts';
import { overview } from './overview.ts';
import { journal, undo, vault } from './private.ts';
import { conceptView, memoryView, recordView, tagView } from './records.ts';
import { rules } from './rules.ts';

interface View {
  name: string;
  title: string;
  /** The view whose tab it shares. It then has none of its own. */
  under?: string;
  show(option: string): Child[];
}

const subjectOf = (option: string): string => new URLSearchParams(option).get('is') ?? '';

const home: View = { name: 'overview', title: 'Overview', show: overview };
const views: View[] = [
  home,
  { name: 'memory', title: 'Memory', show: (option) => [memoryView(inPlace('records'), option === 'stale')] },
  { name: 'record', title: 'Record', under: 'memory', show: (option) => recordView(subjectOf(option)) },
  { name: 'tag', title: 'Tag', under: 'memory', show: (option) => tagView(subjectOf(option)) },
  { name: 'graph', title: 'Graph', show: () => [graphView(snapshot)] },
  { name: 'concept', title: 'Concept', under: 'graph', show: (option) => conceptView(subjectOf(option)) },
  { name: 'inbox', title: 'Inbox', show: inbox },
  { name: 'tasks', title: 'Tasks', show: tasks },
  { name: 'rules', title: 'Rules', show: rules },
  { name: 'guard', title: 'Guard', show: guard },
  { name: 'work', title: 'Proof and jobs', show: work },
];
const own = snapshot.private;
if (own) {
  views.push(
    { name: 'undo', title: 'Undo', show: () => undo(own) },
    { name: 'journal', title: 'Journal', show: () => journal(own) },
    { name: 'vault', title: 'Vault', show: () => vault(own) },
  );
}

const tabs = views.filter(({ under }) => !under).map(({ name, title }) => html('a', { href: `#${name}` }, title));
const main = html('main');

function route(): void {
  const [wanted, option = ''] = location.hash.slice(1).split('/');
  const { name, title, under = name, show } = views.find((view) => view.name === wanted) ?? home;
  for (const tab of tabs) tab.setAttribute('aria-current', tab.hash === `#${under}` ? 'page' : 'false');
  main.replaceChildren(...present(show(option)));
  document.title = `${title} · ${snapshot.project} · Keelson`;
}

function privacy(): HTMLElement {
  const warning = 'This page has your journal, checkpoints and vault. It must not be shared.';
  if (own) return html('p', { class: 'private', role: 'note' }, warning);
  const withheld = snapshot.isVault ? "A vault's records are" : 'The undo timeline, the journal and the vault are';
  return quiet(`${withheld} private. For a page of your own that has them: `, code(command('dashboard --private')));
}

const facts = [
  snapshot.branch,
  `${snapshot.profile} profile`,
  `guard level ${snapshot.level}`,
  `as of ${timeOf(snapshot.at)}`,
];
const header = html(
  'header',
  {},
  (own || snapshot.isVault) && privacy(),
  html('p', { class: 'brand' }, 'Keelson'),
  html('h1', {}, snapshot.project),
  quiet(facts.filter(Boolean).join(' · ')),
  html('nav', { 'aria-label': 'Views' }, ...tabs),
);
document.body.append(header, main, html('footer', {}, !own && !snapshot.isVault && privacy()));
addEventListener('hashchange', route);
addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  history.replaceState(null, '', '#memory');
  route();
  main.querySelector('input')?.focus();
});
route();
