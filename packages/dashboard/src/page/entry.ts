// One record or note, in full.
import type { Named, Shown } from '../snapshot.ts';
import { address, command, snapshot, vaultEntries } from './data.ts';
import { advice, badge, type Child, code, fold, html, quiet } from './dom.ts';
import { prose } from './prose.ts';

const DIFF_TONES: Record<string, string> = { '+': 'good', '-': 'bad' };

export const plainTitle = (title: string): string => title.replace(/\[\[(?:[^\]|]*\|)?([^\]]+)\]\]/g, '$1');

export function recordLink({ id, title }: Named): Child {
  const entry = snapshot.entries.find((each) => each.id === id);
  return entry ? html('a', { href: address('record', entry.file) }, plainTitle(title)) : title;
}

function diffOf(diff: string): HTMLElement {
  const lines = diff.split('\n').map((line) => html('span', { class: DIFF_TONES[line[0] ?? ''] ?? '' }, `${line}\n`));
  return html('pre', { class: 'diff' }, ...lines);
}

function citations({ cites = [], changes, stale }: Shown): Child[] {
  if (cites.length === 0) return [];
  // Only a record's citations are compared one by one.
  if (stale && !changes) return [quiet(`Some of the code that it cites has changed: ${cites.join(', ')}`)];
  const holding = cites.filter((cite) => !changes?.some((change) => change.cite === cite));
  return [
    ...(changes ?? []).flatMap(({ cite, diff }) => [quiet(`The cited code has changed: ${cite}`), diffOf(diff)]),
    holding.length > 0 && quiet(`${stale ? 'Unchanged' : 'Cites'}: ${holding.join(', ')}`),
  ];
}

/** A record that no longer holds cannot be confirmed, and the vault's are mended in the vault. */
function remedies(entry: Shown): Child[] {
  const { id, place, stale, retired } = entry;
  if (place === 'inbox' || place === 'candidates')
    return [
      quiet('To keep it: ', code(command('memory approve', id))),
      quiet('To drop it: ', code(command('memory triage --drop', id))),
    ];
  if (!stale || retired || place !== 'records' || vaultEntries.includes(entry)) return [];
  return [
    quiet('If it still holds: ', code(command('memory confirm', id))),
    quiet('If not: ', code(command('memory amend', id, '--as retract --reason "The code has changed"'))),
  ];
}

export function entryView(entry: Shown): HTMLDetailsElement {
  const { id, title, type, stale, retired, body, file, date, note, place, tags = [], targets } = entry;
  const marks = [
    stale && badge('stale'),
    retired && badge(retired.replace(/ .*/, '')),
    place === 'candidates' && badge('private'),
    badge(type),
    date && html('time', {}, date),
  ];
  return fold(
    plainTitle(title),
    marks,
    retired && html('p', { class: 'bad' }, `This is ${retired}.`),
    prose(body, targets),
    tags.length > 0 &&
      html(
        'p',
        { class: 'tags' },
        ...tags.map((tag) => html('a', { class: 'badge', href: address('tag', tag) }, `#${tag}`)),
      ),
    ...citations(entry),
    place !== 'tasks' && note && quiet(...advice(note)),
    ...remedies(entry),
    quiet(`${id} · ${file}`),
  );
}
