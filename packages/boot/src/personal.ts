// The part of the boot context that comes from the user's own vault.
import { basename } from 'node:path';
import { mainRoot, slug } from '@keelson/core';
import { listEntries, type Memory } from '@keelson/memory';
import { budgeted, entryLine } from './lines.ts';

/** The profile, then this project's pack, then preferences. Other projects' packs stay out. */
export async function personalLines(
  vault: Memory,
  root: string,
  tokens: number,
  characters: number,
): Promise<string[]> {
  const project = slug(basename(mainRoot(root)));
  const ranked = (await listEntries(vault, { order: 'standing', limit: 2000 })).flatMap((entry) => {
    const [folder, name = ''] = entry.file
      .slice(vault.folders.records.length + 1)
      .replace(/\.md$/i, '')
      .split('/');
    const rank =
      folder === 'profile'
        ? 0
        : folder === 'projects'
          ? slug(name) === project && 1
          : (folder === 'preferences' || entry.type === 'preference') && 2;
    const body = entry.body.replace(/<!--[\s\S]*?-->/g, '').trim();
    return rank !== false && body ? [{ rank, entry: { ...entry, body } }] : [];
  });
  const room = budgeted(tokens, characters);
  for (const { rank, entry } of ranked.sort((a, b) => a.rank - b.rank).slice(0, 50))
    room.add(entryLine(entry, 'uncited', rank < 2 ? 600 : 280).replace('[', '[personal, '));
  return room.lines.length > 0 ? ["Keep lines marked personal out of the project's files.", ...room.lines] : [];
}
