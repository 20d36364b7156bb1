// Reads files into the store during one checkpoint, as far as the limits allow.
import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { isGitOverdue } from '@keelson/core';
import type { Contents } from './contents.ts';
import type { Entry, Skipped, Version } from './formats.ts';
import { isNested } from './heads.ts';
import { limits, MB } from './limits.ts';
import { load, save, type Timeline } from './store.ts';
import type { Survey } from './survey.ts';
import { readVersion, stampOf, unkeptVersion } from './versions.ts';

export interface FileToKeep {
  path: string;
  stats: Stats;
  was: Entry | undefined;
}

export interface Keeper {
  skipped: Skipped[];
  /** For a file that differs from what is committed. */
  keepChanged(file: FileToKeep, committed: Version | undefined): Version;
  /** For a file in which git sees no change. It is kept only if git may not give it back exactly. */
  keepClean(file: FileToKeep, committed: Version): Version;
  /** The clean files that are kept. They can be all of a project's, so they are read only when one of them changes. */
  clean(): Map<string, Version>;
  save(): void;
}

function whyUnkept({ size }: Stats, room: { bytes: number; files: number }): string | undefined {
  if (size > limits.fileBytes) return `over ${limits.fileBytes / MB} MB`;
  if (size > room.bytes) return `past the first ${limits.checkpointBytes / MB} MB`;
  return room.files > 0 ? undefined : `past the first ${limits.checkpointFiles} files`;
}

/** Files have to come smallest first. */
export function startKeeper(timeline: Timeline, contents: Contents, now: Survey): Keeper {
  const { root } = timeline;
  const room = { bytes: limits.checkpointBytes, files: limits.checkpointFiles };
  const skipped = [...now.skipped];
  const nested = now.repositories.filter((repository) => isNested(repository, root));
  let loaded: { files: Map<string, Version>; bytes: number; asStored: string } | undefined;
  const listOf = (files: Map<string, Version>) => [...files].map(([path, version]) => ({ path, now: version }));

  function cleanFiles(): NonNullable<typeof loaded> {
    if (loaded) return loaded;
    const stored = load(timeline, 'clean')?.files ?? [];
    const files = new Map(stored.map((file) => [file.path, file.now]));
    const bytes = stored.reduce((sum, file) => sum + (file.now.size ?? 0), 0);
    loaded = { files, bytes, asStored: JSON.stringify(listOf(files)) };
    return loaded;
  }

  function keepChanged({ path, stats, was }: FileToKeep, committed: Version | undefined): Version {
    const known = was?.stamp === stampOf(stats) && !was.now?.unkept ? was.now : undefined;
    const pastLimit = whyUnkept(stats, room);
    const like = committed?.id ?? now.repositories[0]?.head;
    const read = known || pastLimit ? undefined : readVersion(join(root, path), stats, like);
    if (read) contents.add(read.version.id, read.bytes);
    const version = known ?? read?.version;
    if (!version) {
      skipped.push({ path, reason: pastLimit ?? 'cannot be read' });
      return unkeptVersion(stats);
    }
    room.bytes -= stats.size;
    room.files -= 1;
    return version;
  }

  function keepClean({ path, stats, was }: FileToKeep, committed: Version): Version {
    const clean = cleanFiles();
    clean.bytes -= clean.files.get(path)?.size ?? 0;
    clean.files.delete(path);
    const fits =
      stats.size <= Math.min(limits.fileBytes, limits.cleanBytes - clean.bytes) && clean.files.size < limits.cleanFiles;
    const wasKept = was?.now !== undefined && !was.now.unkept;
    const read = wasKept || (fits && !isGitOverdue()) ? readVersion(join(root, path), stats, committed.id) : undefined;
    const isInGit = read?.version.id === committed.id && !nested.some(({ folder }) => path.startsWith(folder));
    if (read && isInGit) return read.version;
    if (read) contents.add(read.version.id, read.bytes);
    const version = read?.version ?? { ...committed, filtered: true };
    clean.files.set(path, version);
    clean.bytes += version.size ?? 0;
    return version;
  }

  return {
    skipped,
    keepChanged,
    keepClean,
    clean: () => cleanFiles().files,
    save() {
      const files = loaded && listOf(loaded.files);
      if (files && JSON.stringify(files) !== loaded?.asStored)
        save(timeline, 'clean', { ...load(timeline, 'clean'), version: 1, files });
    },
  };
}
