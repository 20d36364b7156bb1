import { mkdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { applyChanges, KeelsonError, listFolder, readText, schema, statOf } from '@keelson/core';
import { define } from '../define.ts';

const { text, filled, list, object } = schema;

export const plugin = define({
  name: 'plugin',
  description: "Write Keelson as a host's plugin, which guards every project without `init`.",
  examples: ['plugin ~/keelson-plugin'],
  audience: 'person',
  positionals: ['dir'],
  input: object(
    { dir: filled('An empty folder, or an earlier plugin to update.') },
    { host: filled('The default is the first host that has plugins.') },
  ),
  output: object({ host: text(), path: text(), files: list(text()) }),
  async run({ dir, host }, { cwd, installation: { adapters, version } }) {
    const adapter = adapters.find((each) => each.plugin && (!host || each.id === host.toLowerCase()));
    if (!adapter?.plugin)
      throw new KeelsonError({
        message: `${host ?? 'None of these adapters'} has ${host ? 'no' : 'a'} plugin.`,
        remedy: 'Use `keelson init` in each project.',
      });
    const scripts = (await import('@keelson/install'))
      .hookFiles([adapter], () => [], [])
      .filter(({ file }) => /(runtime|codec)\.cjs$/.test(file));
    const files = adapter.plugin({
      version,
      runtime: Object.fromEntries(scripts.map((script) => [posix.basename(script.file), script.text])),
    });
    const path = resolve(cwd, dir);
    if (listFolder(path).length > 0 && !Object.keys(files).every((file) => statOf(join(path, file))))
      throw new KeelsonError({ file: dir, message: 'This folder holds other files.', remedy: 'Choose an empty one.' });
    mkdirSync(path, { recursive: true });
    applyChanges(
      path,
      Object.entries(files).map(([file, after]) => ({ path: file, before: readText(join(path, file)), after })),
    );
    return { host: adapter.id, path, files: Object.keys(files) };
  },
  render: ({ host, path }) =>
    `Wrote the plugin for ${host}. Add ${path} as a marketplace there, and install keelson@keelson.`,
});
