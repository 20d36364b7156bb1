// From a project to its page.
import { dirname, join, resolve } from 'node:path';
import {
  findCheckout,
  fingerprint,
  ignoredAmong,
  KeelsonError,
  landingPath,
  layout,
  localFile,
  projectPath,
  readText,
  statOf,
  userFolder,
  writeAtomically,
} from '@keelson/core';
import { isPage, renderPage } from './html.ts';
import { type Project, type SnapshotOptions, withProject } from './project/open.ts';
import { snapshotOf } from './project/snapshot.ts';
import type { Snapshot } from './snapshot.ts';

export interface DashboardOptions extends SnapshotOptions {
  /** The default is in `.keelson/local/`, or in the user's cache where there is no `.keelson/`. */
  out?: string;
  /** What a relative `out` starts from. The default is the working directory. */
  cwd?: string;
}

const OWNER_ONLY = 0o600;

/** What the page shows, as data. A page gets passed around, so nothing private is in it unless that is asked for. */
export function takeSnapshot(options: SnapshotOptions = {}): Promise<Snapshot> {
  return withProject(options, snapshotOf);
}

/** A private page has a name of its own, so that it never takes the place of one that is being shared. */
function defaultPage({ root, env, private: isPrivate }: Project): string {
  const name = isPrivate ? 'dashboard-private.html' : 'dashboard.html';
  if (statOf(join(root, layout.state))) return localFile(root, name);
  return join(userFolder('cache', env), 'dashboards', fingerprint(root), name);
}

function requireOutOfGit(path: string, name: string): void {
  const landing = landingPath(path);
  const top = findCheckout(dirname(landing))?.top;
  const inside = top && projectPath(top, landing);
  if (!top || !inside || ignoredAmong(top, [inside]).size > 0) return;
  const remedy = 'Leave out --out, or choose a path that git ignores.';
  throw new KeelsonError({ file: name, message: 'A private page must not go where git would commit it.', remedy });
}

/** Writes the project's page. It replaces an earlier page, but no other file. */
export function writeDashboard({ out, cwd = '.', ...options }: DashboardOptions = {}): Promise<{ path: string }> {
  return withProject(options, async (project) => {
    const path = out ? resolve(cwd, out) : defaultPage(project);
    if (out && project.private) requireOutOfGit(path, out);
    const before = readText(path, out, Number.POSITIVE_INFINITY);
    if (before && !isPage(before)) {
      const message = 'This file is not a dashboard, so it was kept.';
      throw new KeelsonError({ file: out, message, remedy: 'Choose another name.' });
    }
    writeAtomically(path, renderPage(await snapshotOf(project)), project.private ? OWNER_ONLY : undefined);
    return { path };
  });
}
