import own from '../package.json' with { type: 'json' };
import script from './main.ts?standalone';

const manifest = {
  id: 'keelson-capture',
  name: 'Keelson Capture',
  version: own.version,
  minAppVersion: '1.5.0',
  description: 'Capture a thought for your Keelson vault.',
  author: 'Keelson',
  isDesktopOnly: false,
};

/** The plugin's files, by their path in a vault. Its settings hold the encryption key, so they stay out of git. */
export const pluginFiles: Record<string, string> = {
  '.obsidian/plugins/keelson-capture/main.js': script,
  '.obsidian/plugins/keelson-capture/manifest.json': `${JSON.stringify(manifest, null, 2)}\n`,
  '.obsidian/plugins/keelson-capture/.gitignore': 'data.json\n',
};
