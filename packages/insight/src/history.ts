// What the first-parent history has to teach, as notes for a person to review.
import { join } from 'node:path';
import {
  applyChanges,
  clip,
  fingerprint,
  formatJson,
  git,
  KeelsonError,
  layout,
  parseStored,
  readText,
  requireGit,
  slug,
  statOf,
} from '@keelson/core';
import { type Memory, type Place, type Suggestion, suggestNote } from '@keelson/memory';
import type { HistoryState } from './schemas.ts';
import validators from './schemas.ts?validators';
import { FOREIGN, textAt } from './tree.ts';

interface Commit {
  hash: string;
  parents: string[];
  date: string;
  subject: string;
  body: string;
  files: string[];
}

export interface History {
  commits: number;
  shallow: boolean;
  notes: { id: string; type: string; title: string }[];
  skipped: string[];
}

const CHOOSES =
  /\b(switch(ed|es|ing)?\b.*\b(to|from)|migrat(e|ed|es|ing)\b.*\b(to|from)|replac(e|ed|es|ing)\b.*\b(with|by)|mov(e|ed|ing) (away )?from|instead of|rather than|in favou?r of|adopt|deprecat|drop(ped|s)? support|decid|decision|chose|standardi[sz]e on)|^\w+(\(.*\))?!:/i;
const EXPLAINS = /\b(because|instead of|rather than|we (chose|decided)|trade-?off)\b|^BREAKING[ -]CHANGE/im;
const ROUTINE =
  /^(chore\(deps|build\(deps|(docs|style|tests?|ci)\b[(:]|bump|release|v?\d+\.\d+|wip|fixup!|merge (remote|branch '(main|master)'))|\btypos?\b/i;
const REVERTS = /^revert(?:\(.*?\))?[:\s]+"?(.+?)"?(?: \(#\d+\))?$/i;
const BOOKKEEPING = /(^|\/)([\w-]*[.-]lock(\.\w+)?|go\.sum|package\.json|change(log|s)[\w.]*)$/i;
const TRAILERS = /^([\w-]+-by|change-id):.*$|^this reverts commit.*$/gim;
const PAIR_WINDOW = 500;

function readCommits(root: string, range: string, limit: number): Commit[] {
  const format = '--format=%x1e%H%x1f%P%x1f%aI%x1f%s%x1f%b%x1f';
  const log = requireGit(root, [
    'log',
    '--first-parent',
    '-m',
    '--no-renames',
    '--no-show-signature',
    '--relative',
    '--name-only',
    '-z',
    `-${limit}`,
    format,
    range,
    '--',
  ]);
  return log
    .split('\x1e')
    .slice(1)
    .map((entry) => {
      const [hash = '', parents = '', date = '', subject = '', body = '', names = ''] = entry.split('\x1f');
      const files = names
        .replace(/^\0?\n/, '')
        .split('\0')
        .filter((file) => file && !FOREIGN.test(file) && !BOOKKEEPING.test(file));
      // A first commit, or a shallow clone's oldest, seems to change everything.
      return {
        hash,
        parents: parents.split(' ').filter(Boolean),
        date,
        subject,
        body: body.trim(),
        files: parents ? files : [],
      };
    });
}

/** A merge's own message is often a formality. Its title is then in its body, or in the commits that it brought. */
function messagesOf(root: string, commit: Commit): Commit[] {
  const [first, second] = commit.parents;
  if (!second || !/^merged? (pull|branch|in |pr )/i.test(commit.subject) || ROUTINE.test(commit.subject))
    return [commit];
  const [subject = '', ...rest] = commit.body.split('\n');
  return [
    { ...commit, subject, body: rest.join('\n').trim() },
    ...readCommits(root, `${first}..${second}`, 20).map((inner) => ({
      ...commit,
      subject: inner.subject,
      body: inner.body,
    })),
  ];
}

/** The longest run of lines that the commit added, and that is still there. */
function survivingLines(
  root: string,
  { hash, parents: [parent], files }: Commit,
): { cites: Place[]; hasAdded: boolean } {
  const runs = files.slice(0, 10).flatMap((file) => {
    const diff =
      git(root, [
        '--literal-pathspecs',
        'diff',
        '-U0',
        '--no-color',
        '--no-ext-diff',
        '--no-textconv',
        `${parent}`,
        hash,
        '--',
        file,
      ]) ?? '';
    const now = `\n${textAt(root, file)}\n`;
    return diff
      .replaceAll('\r', '')
      .split(/^@@.*\n/m)
      .slice(1, 50)
      .flatMap((hunk) => {
        const added = hunk.split('\n').flatMap((line) => (line[0] === '+' ? [line.slice(1)] : []));
        const lines = added
          .slice(
            Math.max(
              0,
              added.findIndex((line) => line.trim()),
            ),
          )
          .slice(0, 6);
        const at = now.indexOf(`\n${lines.join('\n')}\n`);
        const from = now.slice(0, at + 1).split('\n').length - 1;
        return lines.join('').trim()
          ? [{ size: at < 0 ? 0 : added.join('').length, place: { file, from, to: from + lines.length - 1 } }]
          : [];
      });
  });
  const [best] = runs.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size);
  return { cites: best ? [best.place] : [], hasAdded: runs.length > 0 };
}

/** `commits` come newest first, so a revert is known before what it undid. */
function* lessonsIn(memory: Memory, commits: readonly Commit[]): Generator<Suggestion> {
  const { root } = memory;
  const undone = new Set<string>();
  const plain = (subject: string) => subject.replace(/ \(#\d+\)$/, '');
  for (const [index, commit] of commits.entries()) {
    if (index % 100 === 99) memory.progress(`Reading history: ${index + 1} of ${commits.length} commits`);
    const messages = messagesOf(root, commit);
    if (undone.has(commit.hash) || messages.some(({ subject }) => undone.has(plain(subject)))) continue;
    const revert = messages.find(({ subject }) => REVERTS.test(subject));
    const reverted = revert && REVERTS.exec(revert.subject)?.[1];
    for (const name of [reverted && plain(reverted), /reverts commit (\w{40})/.exec(revert?.body ?? '')?.[1]])
      if (name) undone.add(name);
    // Reverting a revert brings the first change back.
    if (reverted && REVERTS.test(reverted)) continue;
    const chosen =
      revert ??
      messages.find(
        ({ subject, body }) => subject && !ROUTINE.test(subject) && (CHOOSES.test(subject) || EXPLAINS.test(body)),
      );
    if (!chosen || commit.files.length === 0) continue;
    const { cites, hasAdded } = survivingLines(root, commit);
    if (!revert && hasAdded && cites.length === 0) continue;
    const title = clip(reverted ? `Tried and reverted: ${reverted}` : chosen.subject, 150);
    const text = [
      title,
      chosen.body.replace(TRAILERS, '').trim().slice(0, 2000),
      `From commit ${commit.hash.slice(0, 12)}.`,
    ]
      .filter(Boolean)
      .join('\n\n');
    yield {
      id: `${slug(title, 36)}-${commit.hash.slice(0, 8)}`,
      title,
      text,
      type: revert ? 'gotcha' : 'decision',
      created: new Date(commit.date).toISOString(),
      paths: commit.files.slice(0, 8),
      cites,
    };
  }
}

function pairsIn(root: string, commits: readonly Commit[]): Suggestion[] {
  const [changes, together] = [new Map<string, number>(), new Map<string, Commit[]>()];
  // A sweep over many files says nothing about any two of them.
  for (const commit of commits.filter(({ files }) => files.length <= 20)) {
    for (const one of commit.files) {
      changes.set(one, (changes.get(one) ?? 0) + 1);
      for (const other of commit.files)
        if (one < other) together.set(`${one}\0${other}`, [...(together.get(`${one}\0${other}`) ?? []), commit]);
    }
  }
  const stem = (file: string) => file.replace(/.*\/(test_)?|^test_/, '').replace(/[._-]?(tests?|spec)?\.\w+$/i, '');
  const strong = [...together]
    .filter(([, shared]) => shared.length >= 3)
    .sort((a, b) => b[1].length - a[1].length)
    .flatMap(([key, shared]): Suggestion[] => {
      const paths = key.split('\0') as [string, string];
      const most = Math.max(...paths.map((file) => changes.get(file) ?? 0));
      const isOwnTest = stem(paths[0]) === stem(paths[1]) && /test|spec/i.test(key);
      if (shared.length / most < 0.7 || isOwnTest || !paths.every((file) => statOf(join(root, file)))) return [];
      const title = `${paths.join(' and ')} change together`;
      const text = `${title}: ${shared.length} times in ${most}. When you edit one, check the other.\n\nFrom commits ${shared
        .slice(0, 3)
        .map(({ hash }) => hash.slice(0, 12))
        .join(', ')}.`;
      return [
        {
          id: `change-together-${fingerprint(key, 8)}`,
          title,
          text,
          type: 'lesson',
          paths,
          cites: survivingLines(root, { ...(shared[0] as Commit), files: paths }).cites,
        },
      ];
    });
  return strong.slice(0, 10);
}

/** Reads the commits since the last time, and at most `limit`. */
export async function learnFromHistory(memory: Memory, { limit = 200, all = false } = {}): Promise<History> {
  const { root } = memory;
  const shallow = git(root, ['rev-parse', '--is-shallow-repository']);
  if (shallow === undefined) throw new KeelsonError({ message: 'There is no git repository here, and so no history.' });
  const result: History = { commits: 0, shallow: shallow.trim() === 'true', notes: [], skipped: [] };
  const head = git(root, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim();
  if (!head) return result;
  const before = readText(join(root, layout.history), layout.history);
  const state =
    before === undefined ? undefined : parseStored<HistoryState>(before, layout.history, validators.history);
  const isKnown =
    !all &&
    /^[\da-f]+$/.test(state?.read ?? '') &&
    git(root, ['cat-file', '-e', `${state?.read}^{commit}`]) !== undefined;
  const commits = readCommits(root, isKnown ? `${state?.read}..${head}` : head, limit);
  if (commits.length === 0) return result;
  const pairs = pairsIn(root, readCommits(root, head, PAIR_WINDOW)).filter(({ id }) => !state?.pairs.includes(id));
  for (const suggestion of [...lessonsIn(memory, commits), ...pairs]) {
    const { id, type = 'fact', title = '' } = suggestion;
    try {
      if (await suggestNote(memory, suggestion)) result.notes.push({ id, type, title });
    } catch (error) {
      if (!(error instanceof KeelsonError)) throw error;
      result.skipped.push(`${id.slice(-8)}: ${error.problems[0]?.message}`);
    }
  }
  const after = formatJson({
    ...state,
    version: 1,
    read: head,
    pairs: [...(state?.pairs ?? []), ...pairs.map(({ id }) => id)],
  });
  applyChanges(root, [{ path: layout.history, before, after }]);
  return { ...result, commits: commits.length };
}
