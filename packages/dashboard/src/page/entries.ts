// Lists of records and notes. Only a page of them is in the document at a time.
import type { Shown } from '../snapshot.ts';
import { command } from './data.ts';
import { badge, empty, html, number } from './dom.ts';

const PAGE = 50;
const folded = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

function entryView({ id, title, type, stale, retired, body, file, date, cites, note, place }: Shown): HTMLElement {
  return html(
    'details',
    { class: 'entry' },
    html(
      'summary',
      {},
      html('span', { class: 'title', dir: 'auto' }, title.replace(/\[\[([^\]]+)\]\]/g, '$1')),
      stale && badge('stale'),
      retired && badge(retired.replace(/ .*/, '')),
      badge(type),
      date && html('time', {}, date),
    ),
    html('p', { class: 'body', dir: 'auto' }, body),
    retired && html('p', { class: 'quiet' }, `This is ${retired}.`),
    cites && html('p', { class: 'quiet' }, `${stale ? 'The cited code has changed' : 'Cites'}: ${cites.join(', ')}`),
    place === 'inbox' && note && html('p', { class: 'quiet' }, note),
    html(
      'p',
      { class: 'quiet' },
      stale || place === 'inbox' ? html('code', {}, command(`memory ${stale ? 'confirm' : 'approve'} ${id}`)) : file,
    ),
  );
}

export function entryList(entries: readonly Shown[]): HTMLElement {
  const more = html('button', { type: 'button', class: 'more' }, 'Show more');
  const list = html('div', { class: 'list' });
  function extend(): HTMLElement[] {
    const added = entries.slice(list.children.length, list.children.length + PAGE).map(entryView);
    list.append(...added);
    more.hidden = list.children.length >= entries.length;
    return added;
  }
  more.onclick = () => extend()[0]?.querySelector('summary')?.focus();
  extend();
  return html('div', {}, list, more);
}

export function memoryView(records: readonly Shown[], onlyStale: boolean): HTMLElement {
  if (records.length === 0)
    return empty(
      'Nothing is remembered yet. Add a record, or let Keelson propose some from the history.',
      command('insight history'),
    );
  const texts = records.map(({ id, title, body, tags = [], cites = [] }) =>
    folded([id, title, body, ...tags, ...cites].join(' ')),
  );
  const query = html('input', {
    type: 'search',
    placeholder: 'Search records (press /)',
    'aria-label': 'Search records',
  });
  const kind = html(
    'select',
    { 'aria-label': 'Type' },
    html('option', { value: '' }, 'All types'),
    ...[...new Set(records.map(({ type }) => type))].sort().map((type) => html('option', {}, type)),
  );
  const stale = html('input', { type: 'checkbox' });
  const [status, results] = [html('p', { class: 'quiet', role: 'status' }), html('div')];
  function update(): void {
    const words = folded(query.value).split(/\s+/);
    const found = records.filter(
      (record, index) =>
        (!kind.value || record.type === kind.value) &&
        (!stale.checked || record.stale) &&
        words.every((word) => texts[index]?.includes(word)),
    );
    status.textContent = `${number(found.length)} of ${number(records.length)}`;
    results.replaceChildren(
      found.length > 0 ? entryList(found) : empty('No record matches. Try fewer words, or clear the filters.'),
    );
  }
  stale.checked = onlyStale;
  update();
  const filters = html('div', { class: 'filters' }, query, kind, html('label', {}, stale, 'Stale only'));
  filters.oninput = update;
  return html('div', {}, filters, status, results);
}
