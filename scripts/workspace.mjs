// The workspace's packages, and what their built code needs.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const root = join(import.meta.dirname, '..');

export const packageIn = (folder) => ({
  folder,
  manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
});

/** Each package, by its name. */
export const workspace = new Map(
  ['packages', 'adapters']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(packageIn)
    .map((found) => [found.manifest.name, found]),
);

/** The version that the package was tested with. */
export const installedVersion = ({ folder }, name) => packageIn(join(folder, 'node_modules', name)).manifest.version;

// Any quoted word counts, since native modules are loaded through `createRequire`, which no import graph shows.
// A key does not: code that imports its own manifest holds every dependency's name as one.
const QUOTED_WORD = /["']([\w@./-]+)(?=["'](?!:))/g;
const PACKAGE_AND_SUBPATH = /^((?:@[^/]+\/)?[^/]+)(.*)$/;
const DECLARATIONS = /\.d\.m?ts$/;

function neighbourOf(file, specifier) {
  const path = join(dirname(file), specifier);
  const found = DECLARATIONS.test(file) ? path.replace(/(\.d)?\.(m?)[jt]s$/, '.d.$2ts') : path;
  return /\.m?[jt]s$/.test(found) && statSync(found, { throwIfNoEntry: false })?.isFile() ? found : undefined;
}

/**
 * What a package's entry points reach, in code or in types: the workspace's packages as `inside`, and other people's as
 * `outside`, with their versions. A dependency of an entry that is never reached, such as `core/lock`, is left out.
 */
export function needsOf(start) {
  const needs = { inside: new Set(), outside: {} };
  const seen = new Set();

  function visitFile(owner, file) {
    if (!file || seen.has(file)) return;
    seen.add(file);
    for (const [, word] of readFileSync(file, 'utf8').matchAll(QUOTED_WORD)) {
      if (word.startsWith('.')) visitFile(owner, neighbourOf(file, word));
      else visitDependency(owner, word, DECLARATIONS.test(file) ? 'types' : 'default');
    }
  }

  function visitDependency(owner, specifier, condition) {
    const [, name = '', subpath] = PACKAGE_AND_SUBPATH.exec(specifier) ?? [];
    if (!Object.hasOwn(owner.manifest.dependencies ?? {}, name)) return;
    const sibling = workspace.get(name);
    if (!sibling) {
      needs.outside[name] = installedVersion(owner, name);
      return;
    }
    const target = sibling.manifest.exports[`.${subpath}`];
    if (!target) return;
    needs.inside.add(sibling);
    visitFile(sibling, join(sibling.folder, target[condition]));
  }

  for (const target of Object.values(start.manifest.exports ?? {})) {
    for (const file of [target.default, target.types]) visitFile(start, join(start.folder, file));
  }
  return needs;
}
