import { mkdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { type Adapter, applyChanges, KeelsonError, listFolder, readText, statOf } from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { hookFiles } from './hook-files.ts';

export interface PluginOptions {
  adapters: readonly Adapter[];
  /** An empty folder, or an earlier plugin to update. */
  folder: string;
  /** The default is the first host that has plugins. */
  host?: string;
  /** The default is this library's. */
  version?: string;
}

/** Writes Keelson as a host's plugin, which guards every project without `install`. */
export function writePlugin(options: PluginOptions): { host: string; path: string; files: string[] } {
  const { adapters, host, version = manifest.version } = options;
  const adapter = adapters.find(({ id, plugin }) => plugin && (!host || id === host.toLowerCase()));
  if (!adapter?.plugin) {
    const message = host ? `${host} has no plugin.` : 'None of these adapters has a plugin.';
    throw new KeelsonError({ message, remedy: 'Use `keelson init` in each project.' });
  }
  const scripts = hookFiles([adapter], () => [], []).filter(({ file }) => /(runtime|codec)\.cjs$/.test(file));
  const runtime = Object.fromEntries(scripts.map(({ file, text }) => [posix.basename(file), text]));
  const files = adapter.plugin({ version, runtime });

  const path = resolve(options.folder);
  const isEarlierPlugin = Object.keys(files).every((file) => statOf(join(path, file)));
  if (listFolder(path).length > 0 && !isEarlierPlugin)
    throw new KeelsonError({ file: path, message: 'This folder holds other files.', remedy: 'Choose an empty one.' });
  mkdirSync(path, { recursive: true });
  const changes = Object.entries(files).map(([file, after]) => ({
    path: file,
    before: readText(join(path, file)),
    after,
  }));
  applyChanges(path, changes);
  return { host: adapter.id, path, files: Object.keys(files) };
}
