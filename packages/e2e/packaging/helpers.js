// The tarballs, installed outside the checkout as a user would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { execa } from 'execa';
import { inject } from 'vitest';
import { publicPackages, workspace } from '../test/helpers.js';

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

const wholeCli = { ...readJson(workspace, 'packages/bundle/package.json'), name: 'keelson' };

export const adapters = publicPackages.filter(({ bin }) => bin);

export function tarball(name) {
  const { version } = [wholeCli, ...publicPackages].find((manifest) => manifest.name === name);
  return join(inject('tarballs'), `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
}

/** npm with the user's settings, and so their registry and cache. */
export const npm = (cwd, ...words) => execa('npm', ['--no-audit', '--no-fund', '--prefer-offline', ...words], { cwd });

/** A new git repository that has these packages' tarballs installed, with no install script run. */
export async function projectWith(...names) {
  const project = makeProject({ 'package.json': '{"type": "module"}', '.gitignore': 'node_modules\n' });
  await npm(project.root, 'install', '--ignore-scripts', ...names.map(tarball));
  return project;
}

export const commandIn = (root, name) => join(root, 'node_modules/.bin', name);

/** Every package that is installed, also inside another. */
export const installedIn = (root) =>
  Object.keys(readJson(root, 'node_modules/.package-lock.json').packages).map((path) =>
    path.split('node_modules/').at(-1),
  );
