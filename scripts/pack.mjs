// Writes a tarball for each package that installs by itself: Keelson's other packages travel inside it.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const root = join(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'release'));
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const folders = ['packages', 'adapters']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => existsSync(join(folder, 'package.json')));
const workspace = new Map(folders.map((folder) => [manifestIn(folder).name, folder]));

/** The workspace's packages that one needs, and the other dependencies of them all, at the versions that were tested. */
function needsOf(folder, needs = { inside: new Set(), outside: {} }) {
  for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
    if (!workspace.has(name)) needs.outside[name] = manifestIn(join(folder, 'node_modules', name)).version;
    else if (!needs.inside.has(name)) needsOf(workspace.get(name), { ...needs, inside: needs.inside.add(name) });
  }
  return needs;
}

function stage(from, to, fields = {}) {
  const { scripts, dependencies, devDependencies, packageManager, ...manifest } = manifestIn(from);
  for (const file of [...manifest.files, 'README.md']) cpSync(join(from, file), join(to, file), { recursive: true });
  cpSync(join(root, 'LICENSE'), join(to, 'LICENSE'));
  writeFileSync(join(to, 'package.json'), `${JSON.stringify({ ...manifest, ...fields }, null, 2)}\n`);
}

const scratch = mkdtempSync(join(tmpdir(), 'keelson-pack-'));
const staged = [root, ...folders.filter((folder) => !manifestIn(folder).private)].map((folder, index) => {
  const { inside, outside } = needsOf(folder);
  const versions = [...inside].map((name) => [name, manifestIn(workspace.get(name)).version]);
  // Those inside name no dependencies, or npm would take these to be inside too.
  stage(folder, join(scratch, `${index}`), {
    // Changesets do not version the root, and the whole CLI is the bundle.
    version: manifestIn(folder === root ? workspace.get('@keelson/bundle') : folder).version,
    dependencies: { ...Object.fromEntries(versions), ...outside },
    bundleDependencies: [...inside],
  });
  for (const name of inside)
    stage(workspace.get(name), join(scratch, `${index}`, 'node_modules', name), { peerDependencies: undefined });
  return `./${index}`;
});
const tarballs = execSync(`npm pack --silent ${staged.join(' ')}`, { cwd: scratch, encoding: 'utf8' })
  .trim()
  .split(/\r?\n/);
mkdirSync(out, { recursive: true });
for (const name of tarballs) cpSync(join(scratch, name), join(out, name));
rmSync(scratch, { recursive: true });
console.log(`Wrote ${tarballs.length} tarballs to ${out}`);
