// From a project to its page.
import { basename, join, resolve } from 'node:path';
import {
  currentBranch,
  fingerprint,
  KeelsonError,
  layout,
  localFile,
  mainRoot,
  readText,
  statOf,
  userFolder,
  writeAtomically,
} from '@keelson/core';
import { isPage, renderPage } from './html.ts';
import { decisionsOf, workOf } from './project/activity.ts';
import { hostsOf, tokensOf } from './project/hosts.ts';
import { entriesOf, graphOf } from './project/memory.ts';
import { type Project, type SnapshotOptions, withProject } from './project/open.ts';
import type { Snapshot } from './snapshot.ts';

export interface DashboardOptions extends SnapshotOptions {
  /** The default is `.keelson/local/dashboard.html`, or the user's cache where there is no `.keelson/`. */
  out?: string;
  /** What a relative `out` starts from. The default is the working directory. */
  cwd?: string;
}

async function snapshotOf(project: Project): Promise<Snapshot> {
  const { root, config, memory, command } = project;
  return {
    project: basename(mainRoot(root)),
    branch: currentBranch(root),
    at: memory.now().toISOString(),
    command,
    profile: config.profile,
    level: config.guard.level,
    hosts: hostsOf(project),
    tokens: await tokensOf(project),
    entries: await entriesOf(project),
    graph: await graphOf(project),
    decisions: decisionsOf(project),
    work: workOf(project),
  };
}

/** What the page shows, as data. A page gets passed around, so nothing from the vault is in it. */
export function takeSnapshot(options: SnapshotOptions = {}): Promise<Snapshot> {
  return withProject(options, snapshotOf);
}

function defaultPage({ root, env }: Project): string {
  if (statOf(join(root, layout.state))) return localFile(root, 'dashboard.html');
  return join(userFolder('cache', env), 'dashboards', fingerprint(root), 'dashboard.html');
}

/** Writes the project's page. It replaces an earlier page, but no other file. */
export function writeDashboard({ out, cwd = '.', ...options }: DashboardOptions = {}): Promise<{ path: string }> {
  return withProject(options, async (project) => {
    const path = out ? resolve(cwd, out) : defaultPage(project);
    const before = readText(path, out, Number.POSITIVE_INFINITY);
    if (before && !isPage(before)) {
      const message = 'This file is not a dashboard, so it was kept.';
      throw new KeelsonError({ file: out, message, remedy: 'Choose another name.' });
    }
    writeAtomically(path, renderPage(await snapshotOf(project)));
    return { path };
  });
}
