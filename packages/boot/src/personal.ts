// The part of the boot context that comes from the user's own vault.
import { basename } from 'node:path';
import { mainRoot, slug } from '@keelson/core';
import { type Entry, isRetired, listEntries, type Memory } from '@keelson/memory';
import { budgeted, entryLine } from './lines.ts';

const RANK = { profile: 0, pack: 1, preference: 2 };

/** Undefined for a record that has no place in this project's context. */
function rankOf({ file, type }: Entry, vault: Memory, project: string): number | undefined {
  const [folder, name = ''] = file
    .slice(vault.folders.records.length + 1)
    .replace(/\.md$/i, '')
    .split('/');
  if (folder === 'profile') return RANK.profile;
  if (folder === 'projects') return slug(name) === project ? RANK.pack : undefined;
  return folder === 'preferences' || type === 'preference' ? RANK.preference : undefined;
}

/** The profile, then this project's pack, then preferences. Other projects' packs stay out. */
export async function personalLines(
  vault: Memory,
  root: string,
  tokens: number,
  characters: number,
): Promise<string[]> {
  const project = slug(basename(mainRoot(root)));
  const ranked = (await listEntries(vault, { order: 'standing', limit: 2000 })).flatMap((entry) => {
    const rank = rankOf(entry, vault, project);
    const body = entry.body.replace(/<!--[\s\S]*?-->/g, '').trim();
    return rank !== undefined && body && !isRetired(entry) ? [{ rank, entry: { ...entry, body } }] : [];
  });
  const room = budgeted(tokens, characters);
  for (const { rank, entry } of ranked.sort((a, b) => a.rank - b.rank).slice(0, 50))
    room.add(entryLine(entry, 'uncited', rank < RANK.preference ? 600 : 280).replace('[', '[personal, '));
  return room.lines.length > 0 ? ["Keep lines marked personal out of the project's files.", ...room.lines] : [];
}
