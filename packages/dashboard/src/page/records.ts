// The views of records: all of them under a search, those of a tag or a concept, and one alone.
import type { Shown } from '../snapshot.ts';
import { command, inPlace, snapshot, vaultEntries } from './data.ts';
import { type Child, empty, html, list, number, quiet } from './dom.ts';
import { entryView } from './entry.ts';

const folded = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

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
      found.length > 0 ? list(found, entryView) : empty('No record matches. Try fewer words, or clear the filters.'),
    );
  }
  stale.checked = onlyStale;
  update();
  const filters = html('div', { class: 'filters' }, query, kind, html('label', {}, stale, 'Stale only'));
  filters.oninput = update;
  return html('div', {}, filters, status, results);
}

const everyEntry = (): Shown[] => [...snapshot.entries, ...vaultEntries];

export function recordView(file: string): Child[] {
  const entry = everyEntry().find((each) => each.file === file);
  if (!entry)
    return [empty('This page does not have that record. It may be in the archive.', command('memory list --archived'))];
  const view = entryView(entry);
  view.open = true;
  return [html('div', { class: 'list' }, view)];
}

export function tagView(tag: string): Child[] {
  const tagged = everyEntry().filter(({ tags }) => tags?.includes(tag));
  return [html('h2', {}, `#${tag} (${number(tagged.length)})`), list(tagged, entryView)];
}

/** The record that goes by a concept's name, and then those that link to it. */
export function conceptView(key: string): Child[] {
  const { name = key, file } = snapshot.graph.concepts.find((concept) => concept.key === key) ?? {};
  const records = [...inPlace('records'), ...vaultEntries];
  const titled = records.filter((record) => record.file === file);
  const linking = records.filter((record) => record.file !== file && record.links?.includes(key));
  const all = [...titled, ...linking];
  return [html('h2', {}, name), all.length > 0 ? list(all, entryView) : quiet('No record links to it.')];
}
