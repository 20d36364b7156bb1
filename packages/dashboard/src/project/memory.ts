// Records and notes, each whole, with what has become of its citations and where its links lead.
import { count, KeelsonError } from '@keelson/core';
import { type Entry, listEntries, type Memory, statesOf, titleOf, verifyRecords, whyRetired } from '@keelson/memory';
import { conceptKey, type Graph, linksIn } from '@keelson/search';
import type { Shown } from '../snapshot.ts';
import { type Project, withCommand } from './open.ts';

/** A browser holds the text twice, and no string can be much over 500 million characters. */
const MAX_CHARACTERS = 150_000_000;

const citeOf = ({ file, from, to }: { file: string; from: number; to: number }): string => `${file}:${from}-${to}`;

function requireRoom(entries: readonly Entry[]): void {
  const characters = entries.reduce((sum, { body }) => sum + body.length, 0);
  if (characters <= MAX_CHARACTERS) return;
  throw new KeelsonError({
    message: `The records have ${count(characters, 'character')}, and one page holds ${count(MAX_CHARACTERS, 'character')}.`,
    remedy: 'Search them with `keelson memory recall`.',
  });
}

function targetFinder(graph: Graph): (body: string) => Shown['targets'] {
  const known = new Map<string, { file?: string; concept: string }>();
  function targetOf(name: string) {
    const target = known.get(name) ?? {
      file: graph.documents(name, 0).titled?.source,
      concept: conceptKey(graph.concept(name)?.name ?? name),
    };
    known.set(name, target);
    return target;
  }
  return (body) =>
    linksIn(body).map(({ name, start }) => {
      const inside = body.slice(body.lastIndexOf('[[', start) + 2, body.indexOf(']]', start));
      return { link: inside.split(/\\?\|/, 1).join('').trim(), ...targetOf(name) };
    });
}

function linksOf(memory: Memory, entries: readonly Entry[]): Promise<Pick<Shown, 'links' | 'targets'>[]> {
  return memory.read(({ conceptsIn, graph }) => {
    const targetsIn = targetFinder(graph);
    return entries.map(({ title = '', body, file }) =>
      title.includes('[[') || body.includes('[[')
        ? { links: conceptsIn(file).map(({ name }) => conceptKey(name)), targets: targetsIn(body) }
        : {},
    );
  });
}

/** All but the archive. Private candidates come only with the rest of what is private. */
export async function entriesOf(project: Project, memory = project.memory): Promise<Shown[]> {
  const candidates = project.private ? await listEntries(memory, { groups: ['candidates'] }) : [];
  const listed = await listEntries(memory, { groups: undefined });
  const entries = [...listed.filter(({ place }) => place !== 'archive'), ...candidates];
  requireRoom(entries);
  const states = statesOf(memory.root, entries);
  const verified = states.includes('stale') ? await verifyRecords(memory) : [];
  const changes = new Map(verified.map(({ path, changes: own }) => [path, own]));
  const links = await linksOf(memory, entries);
  return entries.map((entry, index) => ({
    id: entry.id,
    title: titleOf(entry),
    type: entry.type,
    place: entry.place.split('/')[0] ?? '',
    stale: states[index] === 'stale',
    retired: whyRetired(entry),
    body: entry.body,
    file: entry.file,
    date: entry.created?.slice(0, 10),
    cites: entry.citations?.map(citeOf),
    changes: changes.get(entry.file)?.map((change) => ({ cite: citeOf(change), diff: change.diff })),
    tags: entry.tags,
    ...links[index],
    note: entry.task ?? (entry.waiting && withCommand(entry.waiting, project)),
  }));
}
