import { resolve } from 'node:path';
import { schema } from '@keelson/core';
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
    const { writePlugin } = await import('@keelson/install');
    return writePlugin({ adapters, host, version, folder: resolve(cwd, dir) });
  },
  render: ({ host, path }) =>
    `Wrote the plugin for ${host}. Add ${path} as a marketplace there, and install keelson@keelson.`,
});
