// Applies approved candidates on a dated branch. It works in a copy, so the person's checkout stays as it is.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  currentBranch,
  dirtyFiles,
  errorMessage,
  git,
  KEELSON_IDENTITY,
  KeelsonError,
  lineEndingOf,
  localFile,
  plainText,
  readText,
  requireGit,
  writablePath,
  writeAtomically,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { checkText, committedFiles, type Entry, entryFile, listEntries, type Memory } from '@keelson/memory';
import { EXCERPT, targetOf } from './capture.ts';

/** What a curation applied and skipped, and where. */
export interface Curation {
  applied: { id: string; target: string }[];
  skipped: { id: string; target: string; reason: string }[];
  branch?: string;
  report?: string;
  /** Its address, if one was asked for. */
  pullRequest?: string;
}

const DAY_MS = 86_400_000;
const markOf = ({ id }: Entry) => `<!-- curated: ${id} -->`;
const textOf = ({ body }: Entry) =>
  (body.includes(`\n${EXCERPT}\n`) ? body.slice(0, body.lastIndexOf(`\n${EXCERPT}\n`)) : body).trim();

function whyLeftAlone(root: string, target: string, dirty: ReadonlySet<string>): string | undefined {
  if (dirty.has(target)) return 'A person has uncommitted changes in it.';
  const changes =
    git(root, ['--literal-pathspecs', 'log', '--all', '--no-merges', '--format=%ct %ae', '--', target])
      ?.trim()
      .split('\n') ?? [];
  const isRecent = changes
    .map((line) => line.split(' '))
    .some(
      ([time, author]) => author !== KEELSON_IDENTITY.GIT_AUTHOR_EMAIL && Date.now() - Number(time) * 1000 < DAY_MS,
    );
  return isRecent ? 'A person changed it in the last 24 hours.' : undefined;
}

async function applyIn(copy: string, memory: Memory, candidate: Entry, target: string): Promise<void> {
  const { id, type, created, tags, file } = candidate;
  const [text, path] = [`${textOf(candidate)}\n\n${markOf(candidate)}`, join(copy, writablePath(copy, target))];
  await checkText({ text });
  const before = readText(path, target);
  const [fresh = ''] = Object.values(
    await entryFile({ id, body: text, fields: { type, created, tags, via: 'capture' } }, memory),
  );
  writeAtomically(
    path,
    before === undefined ? fresh : before.trimEnd() + `\n\n${text}\n`.replaceAll('\n', lineEndingOf(before)),
  );
  rmSync(join(copy, writablePath(copy, file)), { force: true });
}

function reportOf({ applied, skipped }: Curation): string {
  return [
    ...applied.map(({ id, target }) => `- Applied \`${id}\` to \`${target}\`.\n`),
    ...skipped.map(({ id, target, reason }) => `- **Skipped** \`${id}\`, for \`${target}\`. ${reason}\n`),
  ].join('');
}

/** What a curation has to go by. */
interface Round {
  memory: Memory;
  /** The worktree in which it writes. */
  copy: string;
  branch: string;
  dirty: ReadonlySet<string>;
  /** Curation branches that are not merged yet. */
  pending: readonly string[];
  committed: ReturnType<typeof committedFiles>;
}

// Git itself reads history here: isomorphic-git cannot say what is unmerged, nor follow a file through all branches.
function pendingBranches(root: string): string[] {
  const refs = ['refs/heads/curate', 'refs/remotes/*/curate/*'];
  return requireGit(root, ['for-each-ref', '--no-merged=HEAD', '--format=%(refname:short)', ...refs])
    .split('\n')
    .filter(Boolean);
}

async function branchThatHas({ pending, committed }: Round, candidate: Entry, target: string) {
  for (const ref of pending) if ((await committed(target, ref))?.includes(markOf(candidate))) return ref;
  return undefined;
}

/** Applies a candidate, or notes why not. One that an earlier curation dealt with is passed over. */
async function curateOne(round: Round, candidate: Entry, result: Curation): Promise<void> {
  const { memory, copy, branch, dirty, committed } = round;
  const { id, destination = '', file } = candidate;
  const target = targetOf(destination);
  const merged = plainText((await committed(target)) ?? '');
  if (merged.includes(markOf(candidate))) {
    // A candidate that was never committed outlives the merge of its branch.
    if (dirty.has(file) && merged.includes(textOf(candidate))) rmSync(join(memory.root, file));
    return;
  }
  const waitsOn = await branchThatHas(round, candidate, target);
  if (waitsOn?.endsWith(branch)) return;
  const reason = waitsOn ? `It is on ${waitsOn}, which is not merged yet.` : whyLeftAlone(memory.root, target, dirty);
  if (reason) result.skipped.push({ id, target, reason });
  else {
    await applyIn(copy, memory, candidate, target);
    result.applied.push({ id, target });
  }
}

async function curateIn(copy: string, memory: Memory, branch: string): Promise<Curation> {
  const { root } = memory;
  const dirty = new Set(dirtyFiles(root)?.map(({ path }) => path));
  const round = { memory, copy, branch, dirty, pending: pendingBranches(root), committed: committedFiles(root) };
  const result: Curation = { applied: [], skipped: [] };
  const inbox = await listEntries(memory, { groups: ['inbox'] });
  for (const candidate of inbox.filter(({ approved }) => approved).reverse()) {
    await curateOne(round, candidate, result).catch((error) => {
      if (!(error instanceof KeelsonError)) throw error;
      result.skipped.push({ id: candidate.id, target: candidate.destination ?? '', reason: errorMessage(error) });
    });
  }
  return result;
}

function curateOnBranch(memory: Memory): Promise<Curation> {
  const { root } = memory;
  const day = memory.now().toISOString().slice(0, 10);
  const [branch, report] = [`curate/${day}`, `reports/${day}.md`];
  if (currentBranch(root)?.startsWith('curate/'))
    throw new KeelsonError(
      { message: 'The vault is on a curation branch.', remedy: 'Switch to its main branch first.' },
      'refused',
    );
  return withLock(localFile(root, 'curate.lock'), async () => {
    const isUnmerged = (ref: string) => git(root, ['rev-list', '-1', `HEAD..${ref}`])?.trim();
    const earlier = [branch, `origin/${branch}`].find(isUnmerged);
    const copy = mkdtempSync(join(tmpdir(), 'keelson-curate-'));
    try {
      requireGit(root, ['worktree', 'add', '-q', '--detach', copy, earlier ?? 'HEAD']);
      const result = await curateIn(copy, memory, branch);
      const before = readText(join(copy, report)) ?? `# Curation, ${day}\n\n`;
      const added = reportOf(result)
        .split(/^/m)
        .filter((line) => !before.includes(line))
        .join('');
      if (added) {
        writeAtomically(join(copy, report), before + added);
        requireGit(copy, ['add', '-A']);
        requireGit(copy, ['commit', '-q', '--no-gpg-sign', '--no-verify', '-m', `Curate ${day}`], {
          env: KEELSON_IDENTITY,
        });
      }
      if (!added && !earlier) return result;
      requireGit(copy, ['branch', '--force', branch, 'HEAD']);
      return { ...result, branch, report };
    } finally {
      git(root, ['worktree', 'remove', '--force', copy]);
      rmSync(copy, { recursive: true, force: true });
    }
  });
}

/** Applies a vault's approved candidates on a dated branch, with a report. `pullRequest` pushes it and opens one. */
export async function curate(memory: Memory, { pullRequest = false } = {}): Promise<Curation> {
  const result = await curateOnBranch(memory);
  const { branch, report } = result;
  if (!pullRequest || !branch || !report) return result;
  return { ...result, pullRequest: await openPullRequest(memory, { branch, report }) };
}

/** Pushes the dated branch, and no other, and returns the pull request's address. */
export async function openPullRequest(
  { root, env }: Memory,
  { branch, report }: Required<Pick<Curation, 'branch' | 'report'>>,
): Promise<string> {
  requireGit(root, ['push', '-q', '--no-follow-tags', 'origin', `refs/heads/${branch}:refs/heads/${branch}`], {
    timeout: 120_000,
  });
  const args = ['pr', 'create', '--head', branch, '--title', branch.replace('curate/', 'Curate '), '--body-file', '-'];
  const { failed, stdout, stderr } = await (await import('execa')).execa('gh', args, {
    cwd: root,
    env,
    input: requireGit(root, ['show', `${branch}:${report}`]),
    reject: false,
    timeout: 120_000,
  });
  const address = /https:\/\/\S+/.exec(failed ? (/already exists[\s\S]*/.exec(stderr ?? '')?.[0] ?? '') : stdout)?.[0];
  if (address) return address;
  throw new KeelsonError(
    {
      message: `${branch} was pushed, but gh opened no pull request. ${stderr || 'It does not seem to be installed.'}`,
      remedy: 'Check `gh auth status`, and run this again.',
    },
    'refused',
  );
}
