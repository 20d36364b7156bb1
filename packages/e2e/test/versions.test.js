// An adapter ships the code of most packages, so Changesets has to release it whenever one of those changes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import assembleReleasePlan from '@changesets/assemble-release-plan';
import { read as readConfig } from '@changesets/config';
import { getPackages } from '@manypkg/get-packages';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { publicPackages, workspace } from './helpers.js';

const packages = await getPackages(workspace);
const config = await readConfig(workspace, packages);
const adapters = publicPackages.filter(({ bin }) => bin).map(({ name }) => name);

/** The new version of each package that a change to one of them releases. */
function versionsAfter(name, type, from = packages) {
  const changeset = { id: 'a-change', summary: 'A change.', releases: [{ name, type }] };
  const { releases } = assembleReleasePlan([changeset], from, config, undefined);
  const bumped = releases.filter(({ oldVersion, newVersion }) => oldVersion !== newVersion);
  return Object.fromEntries(bumped.map((release) => [release.name, release.newVersion]));
}

const releasedBy = (name, type = 'patch') => Object.keys(versionsAfter(name, type));

/** Read from the sources and not the manifest, since the build also bundles an import that is only a devDependency. */
function importsOf(name) {
  const sources = join(publicPackages.find((manifest) => manifest.name === name).folder, 'src');
  return readdirSync(sources, { recursive: true })
    .filter((file) => /\.c?[jt]s$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(sources, file), 'utf8').matchAll(/(?:from |import\()'(@keelson\/[\w-]+)/g),
    ])
    .map(([, imported]) => imported);
}

function bundledBy(names) {
  const found = new Set(names.flatMap(importsOf));
  // The set grows as imports are found.
  for (const name of found) for (const imported of importsOf(name)) found.add(imported);
  return [...found];
}

test('a patch to any code that the adapters bundle releases each of them, and the whole CLI', () => {
  const bundled = bundledBy(adapters);
  expect(bundled).toEqual(expect.arrayContaining(['@keelson/guard', '@keelson/core', '@keelson/sync-worker']));
  for (const name of bundled)
    expect(releasedBy(name), name).toEqual(expect.arrayContaining([...adapters, '@keelson/bundle']));
});

test.each(adapters)('a change to %s releases the whole CLI, and no other adapter', (adapter) => {
  for (const type of ['patch', 'minor']) {
    const released = releasedBy(adapter, type);
    expect(released).toContain('@keelson/bundle');
    expect(released.filter((name) => adapters.includes(name))).toEqual([adapter]);
  }
});

// Each adapter also holds these, through the build. No dependency says so, and Changesets cannot see it.
const IN_EVERY_ADAPTER = [
  'adapters/*/src/instructions.ts',
  'adapters/*/src/assets.ts',
  'packages/build/src',
  ':!packages/build/src/vitest.js',
];

/** Finds nothing in a copy with no history, or for a version that is not committed yet. */
function changedSinceRelease({ folder, version }, paths) {
  const git = (...args) => execaSync('git', args, { cwd: workspace, reject: false, lines: true }).stdout;
  const [release] = git('log', '-1', '--format=%H', `-S"version": "${version}"`, '--', join(folder, 'package.json'));
  return release ? git('diff', '--name-only', release, '--', ...paths) : [];
}

function namedByChangesets() {
  const folder = join(workspace, '.changeset');
  const texts = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const lines = texts.join('\n').matchAll(/^["'](@keelson\/[\w-]+)["']: (?:patch|minor|major)/gm);
  return [...new Set([...lines].map(([, name]) => name))];
}

test("a change to the build, or to what any host loads, is in each adapter's next release", () => {
  const pending = namedByChangesets().flatMap((name) => releasedBy(name));
  const missed = publicPackages
    .filter(({ name }) => adapters.includes(name) && !pending.includes(name))
    .flatMap((adapter) => changedSinceRelease(adapter, IN_EVERY_ADAPTER).map((file) => `${adapter.name}: ${file}`));
  expect(missed, 'A changeset for @keelson/cli releases every adapter').toEqual([]);
});

// A project's manifest records the version of `install`, and advice names it as the Keelson to install.
test('`install` is released with the version of the whole CLI, also after that has gone ahead', () => {
  const ahead = structuredClone(packages);
  ahead.packages.find(({ packageJson }) => packageJson.name === '@keelson/bundle').packageJson.version = '90.1.4';
  expect(versionsAfter('@keelson/guard', 'patch', ahead)).toMatchObject({
    '@keelson/bundle': '90.1.5',
    '@keelson/install': '90.1.5',
  });
});
