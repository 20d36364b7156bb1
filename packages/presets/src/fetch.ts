// Reads one commit of another repository. Nothing is checked out, so none of its hooks, filters or links can act.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { blobsIn, type Content, clip, contentOf, type Env, KeelsonError, spawnGit } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { visible } from './hidden.ts';

export interface Entry {
  path: string;
  kind: 'file' | 'program' | 'link' | 'submodule';
  id: string;
  bytes: number;
}

export interface Upstream {
  commit: string;
  entries: Entry[];
  read(entries: readonly Entry[]): Content[];
}

const KINDS: Record<string, Entry['kind']> = { '100755': 'program', '120000': 'link', '160000': 'submodule' };
const FETCH_TIMEOUT_MS = 300_000;

/** It is the user's own git that connects, with their credentials and settings. */
export function withUpstream<Result>(
  from: { place: string; ref?: string; env: Env },
  work: (upstream: Upstream) => Result,
): Result {
  const { place, ref = 'HEAD' } = from;
  const folder = mkdtempSync(join(tmpdir(), 'keelson-preset-'));
  const env = Object.fromEntries(
    Object.entries(from.env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
  const settings = ['-c', 'protocol.ext.allow=never', '-c', `core.hooksPath=${join(folder, 'no-hooks')}`];
  const git = (args: string[], more = {}) =>
    spawnGit(folder, ['--git-dir', folder, ...settings, ...args], { env, timeout: FETCH_TIMEOUT_MS, ...more });
  const fetch = (...args: string[]) =>
    git(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...args]);
  const commitOf = (name: string) => git(['rev-parse', '--verify', '--quiet', `${name}^{commit}`]).stdout?.trim();

  function fetchCommit(): string {
    const shallow = fetch('--depth=1', '--', place, ref);
    // A server knows no commit by a short name, so that takes the history.
    const hasHistory =
      shallow.status !== 0 &&
      /^[\da-f]{7,64}$/i.test(ref) &&
      fetch('--', place, '+refs/heads/*:refs/heads/*').status === 0;
    const commit = (shallow.status === 0 && commitOf('FETCH_HEAD')) || (hasHistory && commitOf(ref));
    if (commit) return commit;
    const cause = clip(visible(redact(shallow.stderr || shallow.error?.message || 'It is no commit.')), 400);
    throw new KeelsonError({
      message: `Git could not fetch ${ref} of ${place}: ${cause}`,
      remedy: 'Check the URL and the ref, and that `git ls-remote` can reach it.',
    });
  }

  try {
    git(['init', '--quiet', '--bare', '--template=']);
    const commit = fetchCommit();
    const listed = git(['ls-tree', '-r', '-l', '-z', commit]).stdout.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g);
    const entries = [...listed].map(
      ([, mode = '', id = '', size, path = '']): Entry => ({
        path,
        kind: KINDS[mode] ?? 'file',
        id,
        bytes: Number(size) || 0,
      }),
    );
    function read(wanted: readonly Entry[]): Content[] {
      const { stdout } = git(['cat-file', '--batch'], {
        input: wanted.map(({ id }) => `${id}\n`).join(''),
        encoding: 'latin1',
      });
      const blobs = blobsIn(stdout);
      return wanted.map(({ id }) => contentOf(blobs.get(id) ?? new Uint8Array()));
    }
    return work({ commit, entries, read });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
