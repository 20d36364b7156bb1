// Writes a tarball for each package that installs by itself: Keelson's other packages travel inside it.
// Usage: pack.mjs [folder] [package name…]
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { installedVersion, needsOf, packageIn, root, workspace } from './workspace.mjs';

const wholeCli = packageIn(root);
// Changesets do not version the root, and the whole CLI is the bundle.
wholeCli.manifest.version = workspace.get('@keelson/bundle').manifest.version;
/** All that a command needs once it is built whole. */
const nativeDependencies = wholeCli.manifest.dependencies;

function copyPackage({ folder, manifest }, to, fields = {}) {
  const { scripts, dependencies, devDependencies, peerDependencies, packageManager, ...kept } = manifest;
  for (const file of [...manifest.files, 'README.md']) cpSync(join(folder, file), join(to, file), { recursive: true });
  cpSync(join(root, 'LICENSE'), join(to, 'LICENSE'));
  writeFileSync(join(to, 'package.json'), `${JSON.stringify({ ...kept, ...fields }, null, 2)}\n`);
}

/** Only pnpm knows `catalog:`. A peer is the user's own install, so any later version of the same major will do. */
function peersOf(packed) {
  const { peerDependencies } = packed.manifest;
  if (!peerDependencies) return undefined;
  const rangeOf = (name, range) => (range === 'catalog:' ? `^${installedVersion(packed, name)}` : range);
  return Object.fromEntries(Object.entries(peerDependencies).map(([name, range]) => [name, rangeOf(name, range)]));
}

function buildExecutable({ folder }, to) {
  const builder = join(root, 'packages/build/src/bin.js');
  execFileSync(process.execPath, [builder, '--executable', join(to, 'dist')], { cwd: folder, stdio: 'inherit' });
}

function stage(packed, to) {
  const { inside, outside } = needsOf(packed);
  const bundled = Object.fromEntries([...inside].map(({ manifest }) => [manifest.name, manifest.version]));
  copyPackage(packed, to, {
    dependencies: { ...bundled, ...outside, ...(packed.manifest.bin && nativeDependencies) },
    bundleDependencies: Object.keys(bundled),
    peerDependencies: peersOf(packed),
  });
  // Those inside name no dependencies, or npm would take these to be inside too.
  for (const sibling of inside) copyPackage(sibling, join(to, 'node_modules', sibling.manifest.name));
  if (packed.manifest.bin && packed !== wholeCli) buildExecutable(packed, to);
}

function choose(names) {
  const all = [wholeCli, ...[...workspace.values()].filter(({ manifest }) => !manifest.private)];
  if (names.length === 0) return all;
  return names.map((name) => {
    const found = all.find(({ manifest }) => manifest.name === name);
    if (!found) throw new Error(`There is no public package "${name}".`);
    return found;
  });
}

const [folder = join(root, 'release'), ...names] = process.argv.slice(2);
const out = resolve(folder);
const chosen = choose(names);
const scratch = mkdtempSync(join(tmpdir(), 'keelson-pack-'));
try {
  for (const [index, packed] of chosen.entries()) stage(packed, join(scratch, `${index}`));
  const staged = chosen.map((_, index) => `./${index}`).join(' ');
  const tarballs = execSync(`npm pack --silent ${staged}`, { cwd: scratch, encoding: 'utf8' }).trim().split(/\r?\n/);
  mkdirSync(out, { recursive: true });
  for (const name of tarballs) cpSync(join(scratch, name), join(out, name));
  console.log(`Wrote ${tarballs.length} tarballs to ${out}`);
} finally {
  rmSync(scratch, { recursive: true });
}
