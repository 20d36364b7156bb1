// What git says about one repository's working tree.
import { join } from 'node:path';
import { type Checkout, type DirtyFile, gitList, projectPath } from '@keelson/core';
import type { Repository, Version } from './formats.ts';
import { committedVersion, entryAt, fileAt, stampOf } from './versions.ts';

export interface Found {
  /** A folder's has a slash at its end. */
  path: string;
  state: DirtyFile['state'] | 'ignored';
  conflicted?: boolean;
  committed?: Version;
}

const STATUS = [
  ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
  ...['--untracked-files=all', '--ignored=matching', '--ignore-submodules=all', '.'],
];
const HEAD_LINE = /^# branch\.oid ([\da-f]+)$/;
const SUBMODULE_MODE = '160000';

function stateOf([index, worktree]: string): Found['state'] {
  if (index === 'D' || worktree === 'D') return 'deleted';
  return worktree === '.' ? 'staged' : 'modified';
}

function foundIn(line: string): Found | undefined {
  if (line[0] === '?' || line[0] === '!')
    return { path: line.slice(2), state: line[0] === '?' ? 'untracked' : 'ignored' };
  const fields = line.split(' ');
  const state = stateOf(fields[1] ?? '');
  if (line[0] === '1')
    return { path: fields.slice(8).join(' '), state, committed: committedVersion(fields[3], fields[6]) };
  if (line[0] !== 'u') return undefined;
  // The second stage of a conflict is the side of HEAD.
  return {
    path: fields.slice(10).join(' '),
    state,
    conflicted: true,
    committed: committedVersion(fields[4], fields[8]),
  };
}

/** What `git status` leaves out: submodules, and files that are marked as skip-worktree or assume-unchanged. */
function readIndex(root: string, folder: string): Pick<Repository, 'submodules' | 'unwatched'> | undefined {
  const lines = gitList(join(root, folder), ['ls-files', '-z', '-v', '--stage']);
  if (!lines) return undefined;
  const submodules: string[] = [];
  const unwatched: Repository['unwatched'] = [];
  for (const line of lines) {
    if (line.startsWith('H 1') && !line.startsWith(`H ${SUBMODULE_MODE}`)) continue;
    const [tag = '', mode, id] = line.split(' ', 3);
    const path = folder + line.slice(line.indexOf('\t') + 1);
    const committed = committedVersion(mode, id);
    if (mode === SUBMODULE_MODE) submodules.push(`${path}/`);
    // A sparse checkout marks the files that it leaves out in the same way.
    else if (committed && /[Sa-z]/.test(tag) && fileAt(join(root, path))) unwatched.push({ path, committed });
  }
  return { submodules, unwatched };
}

/** The repository at `folder` of the project, with paths relative to `root`. Undefined when git cannot say. */
export function readRepository(
  root: string,
  folder: string,
  checkout: Checkout,
  known: Repository | undefined,
): { repository: Repository; files: Found[] } | undefined {
  const indexStats = entryAt(join(checkout.own, 'index'));
  const index = indexStats ? stampOf(indexStats) : '';
  const lines = gitList(join(root, folder), STATUS);
  const fromIndex = lines && (known?.index === index ? known : readIndex(root, folder));
  if (!lines || !fromIndex) return undefined;

  const below = projectPath(checkout.top, join(root, folder));
  const within = below ? `${below}/` : '';
  const listed = lines.flatMap((line) => foundIn(line) ?? []);
  for (const found of listed) found.path = folder + found.path.slice(within.length);
  const { submodules, unwatched } = fromIndex;
  const head = HEAD_LINE.exec(lines[0] ?? '')?.[1];
  return {
    repository: { ...known, folder, within, gitFolder: checkout.common, index, submodules, unwatched, head },
    files: [...listed, ...unwatched.map((file): Found => ({ ...file, state: 'ignored' }))],
  };
}
