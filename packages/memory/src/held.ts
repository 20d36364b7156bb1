// What git could give back. Nothing else may be removed.
import { join } from 'node:path';
import { git, gitList } from '@keelson/core';

/**
 * Those of `files`, all under `folder`, that HEAD has exactly as they are now. It compares contents, because `git
 * status` is silent about a file that is ignored or assumed unchanged.
 */
export function heldByGit(root: string, folder: string, files: readonly string[]): Set<string> {
  if (files.length === 0) return new Set();
  const rows = gitList(root, ['--literal-pathspecs', 'ls-tree', '-rz', 'HEAD', '--', folder]) ?? [];
  // A row is "<mode> blob <id>\t<path>".
  const ids = new Map(rows.map((row) => [row.slice(row.indexOf('\t') + 1), row.split(/\s/)[2]]));
  const committed = files.filter((file) => ids.has(file) && !file.includes('\n'));
  const input = committed.map((file) => `${join(root, file)}\n`).join('');
  const current = git(root, ['hash-object', '--stdin-paths'], { input })?.split('\n') ?? [];
  return new Set(committed.filter((file, index) => ids.get(file) === current[index]));
}
