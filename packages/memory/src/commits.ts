// Reads branches and committed files with isomorphic-git. Git itself answers where that cannot: for reftable, SHA-256,
// borrowed or unfetched objects, and for large packs, which isomorphic-git would read whole to get one file.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { currentBranch, findCheckout, git, listFolder, projectPath, statOf } from '@keelson/core';

type Checkout = NonNullable<ReturnType<typeof findCheckout>>;

const MAX_PACKED_BYTES = 8 * 1024 * 1024;

const isomorphicGit = async () => (await import('isomorphic-git')).default;

function packedBytes({ common }: Checkout): number {
  const folder = join(common, 'objects', 'pack');
  return listFolder(folder).reduce((sum, { name }) => sum + (statOf(join(folder, name))?.size ?? 0), 0);
}

async function readBlob({ own, common }: Checkout, ref: string, filepath: string, cache: object): Promise<string> {
  const library = await isomorphicGit();
  // A linked worktree has a HEAD of its own, and shares the branch that it names.
  const name = ref === 'HEAD' ? await library.resolveRef({ fs, gitdir: own, ref, depth: 2 }) : ref;
  const oid = await library.resolveRef({ fs, gitdir: common, ref: name });
  const { blob } = await library.readBlob({ fs, gitdir: common, oid, filepath, cache });
  return Buffer.from(blob).toString();
}

/** Reads a project's files as a branch has them, by default the current one. Undefined for a file that it lacks. */
export function committedFiles(root: string): (file: string, ref?: string) => Promise<string | undefined> {
  const checkout = findCheckout(root);
  const cache = {};
  return async (file, ref = 'HEAD') => {
    const askGit = () => git(root, ['show', `${ref}:./${file}`]);
    const path = checkout && projectPath(checkout.top, join(root, file));
    if (!path || packedBytes(checkout) > MAX_PACKED_BYTES) return askGit();
    // A missing file and an unreadable repository give the same error.
    return readBlob(checkout, ref, path, cache).catch(askGit);
  };
}

/** The names of the branches here and on remotes, without the remote's. Undefined if they cannot be read. */
export async function branchNames(root: string): Promise<Set<string> | undefined> {
  const gitdir = findCheckout(root)?.common;
  if (!gitdir) return undefined;
  const { listRefs } = await isomorphicGit();
  // If even the current branch is not listed, neither may the others be.
  const isWhole = (refs: string[]) => refs.includes(`heads/${currentBranch(root)}`);
  const listed = await listRefs({ fs, gitdir, filepath: 'refs' }).catch(() => []);
  const refs = isWhole(listed)
    ? listed
    : (git(root, ['for-each-ref', '--format=%(refname:lstrip=1)']) ?? '').split('\n');
  if (!isWhole(refs)) return undefined;
  return new Set(refs.flatMap((ref) => /^(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1] ?? []));
}
