import { mkdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { type Faults, readSkills, readSpecialists, skillFiles, specialistFiles } from '@keelson/content/skills';
import {
  type Adapter,
  applyChanges,
  KeelsonError,
  layout,
  listFolder,
  plainText,
  readText,
  statOf,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { hookFiles } from './hook-files.ts';
import { requireSound } from './plan.ts';

export interface PluginOptions {
  adapters: readonly Adapter[];
  /** An empty folder, or an earlier plugin to update. */
  folder: string;
  /** The default is the first host that has plugins. */
  host?: string;
  /** The default is this library's. */
  version?: string;
  /** A project whose own skills and specialists go in, beside the stock ones. */
  project?: string;
  /** Leave out all skills and specialists. */
  bare?: boolean;
}

/** The files that carry skills and specialists, one on each line, so that an update can remove those that have gone. */
const CARRIED = 'keelson-content.txt';

/** The project launcher's name in a plugin. A plugin of release 0.1 has none. */
const START = 'start.cjs';

function contentFor(adapter: Adapter, project: string | undefined): Record<string, string> {
  const faults: Faults = { problems: [], warnings: [] };
  const files = [
    ...skillFiles(readSkills(project, undefined, faults), [adapter], [adapter]),
    ...specialistFiles(readSpecialists(project, undefined, faults), [adapter]),
  ];
  requireSound(faults);
  // An adapter's plugin is made of text.
  return Object.fromEntries(files.filter(({ encoding }) => !encoding).map(({ file, text }) => [file, text]));
}

/** Writes Keelson as a host's plugin, which guards every project without `install`. */
export function writePlugin(options: PluginOptions): { host: string; path: string; files: string[] } {
  const { adapters, host, version = manifest.version } = options;
  if (options.bare && options.project)
    throw new KeelsonError({
      message: "A bare plugin cannot carry a project's skills.",
      remedy: 'Choose one of the two.',
    });
  const adapter = adapters.find(({ id, plugin }) => plugin && (!host || id === host.toLowerCase()));
  if (!adapter?.plugin) {
    const message = host ? `${host} has no plugin.` : 'None of these adapters has a plugin.';
    throw new KeelsonError({ message, remedy: 'Use `keelson init` in each project.' });
  }
  const scripts = hookFiles([adapter], () => [], []).filter(({ file }) => file.endsWith('.cjs'));
  // A plugin has a launcher of its own, which finds the project and then calls this one.
  const nameOf = (file: string) => (file === layout.launcher ? START : posix.basename(file));
  const runtime = Object.fromEntries(scripts.map(({ file, text }) => [nameOf(file), text]));
  const frame = adapter.plugin({ version, runtime });
  const files = options.bare
    ? frame
    : adapter.plugin({ version, runtime, content: contentFor(adapter, options.project) });
  const carried = Object.keys(files).filter((file) => !Object.hasOwn(frame, file));

  const path = resolve(options.folder);
  const isEarlierPlugin = Object.keys(frame).every((file) => file.endsWith(START) || statOf(join(path, file)));
  if (listFolder(path).length > 0 && !isEarlierPlugin)
    throw new KeelsonError({ file: path, message: 'This folder holds other files.', remedy: 'Choose an empty one.' });
  mkdirSync(path, { recursive: true });
  const earlier = plainText(readText(join(path, CARRIED)) ?? '')
    .split('\n')
    .filter(Boolean);
  const texts = {
    ...Object.fromEntries(earlier.map((file) => [file, undefined])),
    ...files,
    [CARRIED]: carried.map((file) => `${file}\n`).join('') || undefined,
  };
  const changes = Object.entries(texts).map(([file, after]) => ({
    path: file,
    before: readText(join(path, file)),
    after,
  }));
  applyChanges(
    path,
    changes.filter(({ before, after }) => before !== after),
  );
  return { host: adapter.id, path, files: Object.keys(files) };
}
