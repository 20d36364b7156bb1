// Snapshots of the first format, which are commits under a private ref. They are read, and no longer made.
import { findCheckout, git, gitList } from '@keelson/core';
import type { StoredSnapshot } from './formats.ts';
import { committedVersion } from './versions.ts';

const REFS = 'refs/keelson/snapshots';
const FORMAT = '--format=%(refname:lstrip=3) %(creatordate:iso-strict) %(subject)';
const DIFF = ['diff-tree', '-r', '-z', '--root', '--relative', '--no-commit-id', '--no-renames', '--diff-filter=d'];

export function releasedSnapshots(root: string): Pick<StoredSnapshot, 'id' | 'at' | 'before'>[] {
  const lines = findCheckout(root) && git(root, ['for-each-ref', FORMAT, REFS]);
  return [...(lines ?? '').matchAll(/^(\S+) (\S+) (.*)$/gm)].map(([, id = '', at = '', before = '']) => ({
    id,
    at,
    before,
  }));
}

/** The files that it holds in another state than its commit did. */
export function releasedFiles(root: string, id: string): StoredSnapshot['files'] {
  const fields = gitList(root, [...DIFF, `${REFS}/${id}`]) ?? [];
  return fields.flatMap((path, index) => {
    const [, mode, , blob] = index % 2 === 1 ? (fields[index - 1]?.split(' ') ?? []) : [];
    const version = committedVersion(mode, blob);
    // Git converted each file as it took it in, and has to convert it back.
    return version ? [{ path, now: { ...version, filtered: version.kind !== 'link' } }] : [];
  });
}
