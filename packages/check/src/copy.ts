// A checkout of a commit or an index, with only the files that rules and `sync` can depend on. A whole one would take
// seconds in a large repository.
import { lstatSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape as unescaped } from 'node:querystring';
import { type Checkout, findCheckout, git, layout, projectPath, requireGit } from '@keelson/core';

interface Entry {
  /** As `git update-index --index-info` takes it. */
  line: string;
  /** From the top of the checkout. */
  path: string;
}

const INSTRUCTING = {
  atTheRoot: /^[^/]+$/,
  hidden: /(^|\/)\./,
  prose: /\.(md|mdc|txt)$/i,
  formatterSettings: /\/(package\.json|biome\.jsonc?|prettier\.config\.\w+)$/,
};
const INSTRUCTING_KINDS = Object.values(INSTRUCTING);
const LINK_TARGET = /(?:\]\(|\]: {0,3})<?([^\s<>()#?]+)/g;
const [PLAIN_FILE, SYMBOLIC_LINK] = ['100', '120'];
const TIME_LIMIT = 300_000;

/** Whether a file could be a source, an output or a setting of `sync`. */
export const mayInstruct = (path: string): boolean =>
  INSTRUCTING_KINDS.some((kind) => kind.test(path)) && !path.startsWith(`${layout.memory}/`);

function entriesOf(root: string, { commit, index }: { commit?: string; index?: string }): Entry[] {
  const args = commit ? ['ls-tree', '-r', '-z', '--full-tree', commit] : ['ls-files', '-z', '--stage'];
  const listed = requireGit(root, args, { env: index ? { GIT_INDEX_FILE: index } : {}, timeout: TIME_LIMIT });
  const lines = listed.split('\0').filter(Boolean);
  return lines.map((line) => ({ line, path: line.slice(line.indexOf('\t') + 1) }));
}

/** It shares the repository's objects and settings as a linked worktree does, and the repository knows nothing of it. */
function startCheckout(folder: string, { top, common }: Checkout): void {
  const head = git(top, ['rev-parse', '--verify', '-q', 'HEAD']) ?? 'ref: refs/heads/unborn\n';
  mkdirSync(join(folder, '.git'));
  writeFileSync(join(folder, '.git/HEAD'), head);
  writeFileSync(join(folder, '.git/commondir'), `${common}\n`);
}

function checkOut(folder: string, entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  const run = (args: string[], items: string[]) =>
    requireGit(folder, ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', ...args], {
      input: `${items.join('\0')}\0`,
      timeout: TIME_LIMIT,
    });
  run(
    ['update-index', '-z', '--index-info'],
    entries.map(({ line }) => line),
  );
  run(
    ['checkout-index', '--force', '-z', '--stdin'],
    entries.map(({ path }) => path),
  );
}

const beside = (file: string, target: string) => posix.join(posix.dirname(file), target).replace(/\/$/, '');

/** Where git checks out no links, a link is a file that holds its target. */
const targetOf = (link: string) => (lstatSync(link).isSymbolicLink() ? readlinkSync(link) : readFileSync(link, 'utf8'));

/** All that symbolic links lead to, and enough of what Markdown links lead to for them to be seen as sound. */
function linkedFrom(copied: readonly Entry[], rest: readonly Entry[], folder: string): Entry[] {
  const [whole, named] = [new Set<string>(), new Set<string>()];
  for (const { line, path } of copied) {
    const file = join(folder, path);
    if (line.startsWith(SYMBOLIC_LINK)) whole.add(beside(path, targetOf(file).replaceAll('\\', '/')));
    else if (line.startsWith(PLAIN_FILE) && INSTRUCTING.prose.test(path))
      for (const [, target = ''] of readFileSync(file, 'utf8').matchAll(LINK_TARGET))
        named.add(beside(path, unescaped(target)));
  }
  function isLinked({ path }: Entry): boolean {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const place = path.slice(0, end);
      // One file is enough to make a folder exist.
      if (named.delete(place) || whole.has(place)) return true;
    }
    return false;
  }
  return rest.filter(isLinked);
}

/** Fills an empty `folder`, and returns the project's root in it. */
export function copyInstructions(root: string, source: { commit?: string; index?: string }, folder: string): string {
  const checkout = findCheckout(root) as Checkout;
  const project = projectPath(checkout.top, root) ?? '';
  const prefix = project && `${project}/`;
  const [wanted, rest]: [Entry[], Entry[]] = [[], []];
  for (const entry of entriesOf(checkout.top, source)) {
    const { line, path } = entry;
    if (path.startsWith(prefix))
      (mayInstruct(path.slice(prefix.length)) || line.startsWith(SYMBOLIC_LINK) ? wanted : rest).push(entry);
    else if (/(^|\/)\.git(ignore|attributes)$/.test(path)) wanted.push(entry);
  }
  startCheckout(folder, checkout);
  checkOut(folder, wanted);
  checkOut(folder, linkedFrom(wanted, rest, folder));
  mkdirSync(join(folder, project), { recursive: true });
  return join(folder, project);
}
