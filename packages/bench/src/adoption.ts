// Sets Keelson up in copies of real repositories. It compares lines and links itself, rather than trust `init`'s check.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { adapters } from '@keelson/bundle';
import { splitFrontmatter } from '@keelson/core/text';
import { explainRules } from '@keelson/rules';
import { assetsIn, carriedFiles, type Reach } from './adoption-assets.ts';
import { bin, commitAll, env, run, scratch } from './measure.ts';

const MAX_FILES = 30;
const FOUR_HOSTS = ['--hosts', 'claude,codex,cursor,copilot'];

const WAYS = {
  'in place, detected': { args: ['--in-place'], maxFiles: Number.POSITIVE_INFINITY },
  'in place, four': { args: ['--in-place', ...FOUR_HOSTS], maxFiles: MAX_FILES },
  'in place, all': { args: ['--in-place', '--hosts', 'all'], maxFiles: Number.POSITIVE_INFINITY },
  'moving, detected': { args: [], maxFiles: Number.POSITIVE_INFINITY },
  'moving, all': { args: ['--hosts', 'all'], maxFiles: Number.POSITIVE_INFINITY },
};

/** How often each line and link target reaches one host, keyed by when it does. */
type Tally = Map<string, number>;

const LINK = /\]\(([^\s)#:]+)[^)]*\)/g;

function entriesOf(root: string, file: string): string[] {
  const text = splitFrontmatter(readFileSync(join(root, file), 'utf8')).body;
  const targets = [...text.matchAll(LINK)]
    .map(([, target = '']) => posix.join(posix.dirname(file), target).replace(/\/$/, ''))
    .filter((target) => existsSync(join(root, target)));
  const sentences = text
    .split('\n')
    .map((line) =>
      line
        .replace(LINK, ']')
        .replace(/^\s*[-*+]\s+/, '')
        .trim(),
    )
    .filter((line) => line !== '' && !line.startsWith('<!--'));
  return [...sentences, ...new Set(targets.map((target) => `a link to ${target}`))];
}

/** What a host loads by itself, and apart from that what its hook brings at the start. */
function talliesOf(root: string): Map<string, { loaded: Tally; hooked: Tally }> {
  function tally(files: { file: string; when: string }[]): Tally {
    const counts: Tally = new Map();
    for (const { file, when } of files)
      for (const entry of entriesOf(root, file))
        counts.set(`${when}: ${entry}`, (counts.get(`${when}: ${entry}`) ?? 0) + 1);
    return counts;
  }
  const reports = explainRules({ root, adapters, hosts: adapters.map(({ id }) => id) });
  return new Map(
    reports.map(({ id, files }) => {
      const list = join(root, `.keelson/hooks/${id}.rules.jsonl`);
      const lines = existsSync(list) ? readFileSync(list, 'utf8').trim().split('\n') : [];
      const atStart = lines.map((line) => JSON.parse(line)).filter((rule) => Object.keys(rule).length === 1);
      return [id, { loaded: tally(files), hooked: tally(atStart.map(({ file }) => ({ file, when: 'always' }))) }];
    }),
  );
}

// Short lines, headings and code recur by chance.
const isWholeSentence = (key: string) => /^always: \p{Lu}.{30,}[.!]$/u.test(key);

function breachesOf(before: ReturnType<typeof talliesOf>, after: ReturnType<typeof talliesOf>): string[] {
  return [...before].flatMap(([host, { loaded }]) => {
    const now = after.get(host);
    return [...loaded].flatMap(([key, count]) => {
      const loads = now?.loaded.get(key) ?? 0;
      if (loads === 0) return [`${host} loses ${key}`];
      return isWholeSentence(key) && loads + (now?.hooked.get(key) ?? 0) > count ? [`${host} gets again ${key}`] : [];
    });
  });
}

function keelson(root: string, ...args: string[]): string[] {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { cwd: root, env, encoding: 'utf8' });
  return status === 0 ? [] : [`${args.join(' ')} exited ${status}: ${stderr}${stdout}`];
}

const git = (root: string, ...args: string[]) =>
  run(root, ['git', '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args]);

/** What differs from the commit `original`, outside Keelson's folder and whether or not git ignores it. */
function leftovers(root: string): string[] {
  git(root, 'add', '--all', '--force');
  const changed = git(root, 'diff', '--cached', '--name-only', 'original', '--', '.', ':!.keelson');
  return changed
    .split('\n')
    .filter(Boolean)
    .map((file) => `uninstall leaves ${file} changed`);
}

function tryWay(
  root: string,
  before: ReturnType<typeof talliesOf>,
  { args, maxFiles }: (typeof WAYS)[keyof typeof WAYS],
) {
  git(root, 'reset', '-q', '--hard', 'original');
  git(root, 'clean', '-qfdx');
  const refused = keelson(root, 'init', '--yes', ...args);
  if (refused.length > 0) return { files: 0, faults: refused };
  const faults = breachesOf(before, talliesOf(root));
  // Trust only lets `sync` copy the servers' settings. Nothing is started.
  const isInPlace = args.some((arg) => arg === '--in-place');
  if (isInPlace) faults.push(...keelson(root, 'trust', '--yes'), ...keelson(root, 'sync'));
  const assets = isInPlace ? assetsIn(root) : undefined;
  faults.push(...(assets?.faults ?? []));
  git(root, 'add', '-A');
  git(root, 'commit', '-qm', 'Keelson');
  const committed = git(root, 'diff', '--name-only', 'original').split('\n').filter(Boolean);
  const ignored = git(root, 'ls-files', '--others', '--', '.', ':!.keelson/local').split('\n').filter(Boolean);
  const carried = carriedFiles(root);
  const files = committed.length + ignored.length - carried;
  if (files > maxFiles) faults.push(`${files} files`);

  const clone = scratch('clone');
  git(clone, 'clone', '-q', root, '.');
  faults.push(...keelson(clone, 'sync', '--check'));
  for (const each of [clone, root]) faults.push(...keelson(each, 'uninstall', '--yes'), ...leftovers(each));
  rmSync(clone, { recursive: true });
  return { files, carried, reach: assets?.reach, faults };
}

function copyOf(source: string): string {
  const root = scratch('copy');
  if (existsSync(join(source, '.git'))) git(root, 'clone', '-q', source, '.');
  else {
    cpSync(source, root, { recursive: true, verbatimSymlinks: true });
    git(root, 'init', '-qb', 'main');
    // A repository can track a file that it also ignores.
    git(root, 'add', '--all', '--force');
    commitAll(root);
  }
  git(root, 'tag', '-f', 'original');
  return root;
}

export function adoption([folder, ...only]: string[]): void {
  if (!folder) throw new Error('Give a folder that holds copies of repositories.');
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && (only.length === 0 || only.some((part) => entry.name.includes(part))))
    .map(({ name }) => name);
  const table: Record<string, Record<string, number | string>> = {};
  const reaches: Reach[] = [];
  let passed = 0;
  for (const name of names) {
    const root = copyOf(resolve(folder, name));
    const before = talliesOf(root);
    const results = Object.entries(WAYS).map(([way, options]) => ({ way, ...tryWay(root, before, options) }));
    for (const { way, faults } of results)
      for (const fault of faults.slice(0, 5)) console.log(`${name}, ${way}: ${fault}`);
    table[name] = Object.fromEntries(
      results.map(({ way, files, carried, faults }) => [way, faults.length > 0 ? 'FAILED' : `${files} + ${carried}`]),
    );
    reaches.push(...results.flatMap(({ way, reach }) => (way === 'in place, all' && reach) || []));
    if (results.every(({ faults }) => faults.length === 0)) passed += 1;
    rmSync(root, { recursive: true });
  }
  console.log('Files written + files that carry assets, where all checks passed:');
  console.table(table);
  const total = (key: keyof Reach) => reaches.reduce((sum, reach) => sum + reach[key], 0);
  console.log(
    `Of the pairs of an asset and a host, in place for all hosts, ${total('had')} needed nothing and ${total('gained')} were carried. For ${total('named')}, status says why not.`,
  );
  console.log(`${passed} of ${names.length} repositories passed.`);
  if (passed < names.length || names.length === 0) process.exitCode = 1;
}
