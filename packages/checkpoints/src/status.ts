// What git says about one repository's working tree.
import { join } from 'node:path';
import { type Checkout, type DirtyFile, gitList, projectPath } from '@keelson/core';
import type { Repository, Version } from './formats.ts';
import { committedVersion, entryAt, fileAt, stampOf, timeInStamp } from './versions.ts';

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

/** A file that git has looked at again since the last survey. Its bytes can change while its blob stays the same. */
export interface Refreshed {
  path: string;
  committed: Version;
}

type FromIndex = Pick<Repository, 'submodules' | 'unwatched'> & { refreshed?: Refreshed[] };

/** Each entry is followed by indented lines, which start with the time at which its file last changed. */
const DETAILS = /^(?: {2}.*\n)*/;
const CHANGED_AT = /^ {2}ctime: (\d+):(\d+)/;

function changedAt(details: string | undefined): number {
  const [, seconds = 0, nanoseconds = 0] = CHANGED_AT.exec(details ?? '') ?? [];
  return Number(seconds) * 1000 + Number(nanoseconds) / 1e6;
}

/** What `git status` leaves out: submodules, files marked skip-worktree or assume-unchanged, and refreshed ones. */
function readIndex(root: string, folder: string, known: Repository | undefined): FromIndex | undefined {
  const chunks = gitList(join(root, folder), ['ls-files', '-z', '-v', '--stage', ...(known ? ['--debug'] : [])]);
  if (!chunks) return undefined;
  const since = known?.index ? timeInStamp(known.index) : Number.POSITIVE_INFINITY;
  const found: Required<FromIndex> = { submodules: [], unwatched: [], refreshed: [] };
  for (const [index, chunk] of chunks.entries()) {
    const line = chunk.replace(DETAILS, '');
    const isRefreshed = changedAt(chunks[index + 1]) >= since;
    if (line.startsWith('H 10') && !isRefreshed) continue;
    const [tag = '', mode, id] = line.split(' ', 3);
    const path = folder + line.slice(line.indexOf('\t') + 1);
    const committed = committedVersion(mode, id);
    if (mode === SUBMODULE_MODE) found.submodules.push(`${path}/`);
    // A sparse checkout marks the files that it leaves out in the same way as these.
    else if (committed && /[Sa-z]/.test(tag) && fileAt(join(root, path))) found.unwatched.push({ path, committed });
    else if (committed && isRefreshed) found.refreshed.push({ path, committed });
  }
  return found;
}

/** The repository at `folder` of the project, with paths relative to `root`. Undefined when git cannot say. */
export function readRepository(
  root: string,
  folder: string,
  checkout: Checkout,
  known: Repository | undefined,
): { repository: Repository; files: Found[]; refreshed: Refreshed[] } | undefined {
  const indexStats = entryAt(join(checkout.own, 'index'));
  const index = indexStats ? stampOf(indexStats) : '';
  const lines = gitList(join(root, folder), STATUS);
  const fromIndex: FromIndex | undefined = lines && (known?.index === index ? known : readIndex(root, folder, known));
  if (!lines || !fromIndex) return undefined;

  const below = projectPath(checkout.top, join(root, folder));
  const within = below ? `${below}/` : '';
  const listed = lines.flatMap((line) => foundIn(line) ?? []);
  for (const found of listed) found.path = folder + found.path.slice(within.length);
  const { submodules, unwatched, refreshed = [] } = fromIndex;
  const head = HEAD_LINE.exec(lines[0] ?? '')?.[1];
  return {
    repository: { ...known, folder, within, gitFolder: checkout.common, index, submodules, unwatched, head },
    files: [...listed, ...unwatched.map((file): Found => ({ ...file, state: 'ignored' }))],
    refreshed,
  };
}
