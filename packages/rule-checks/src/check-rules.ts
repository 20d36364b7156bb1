import type { ChangedFile, Finding } from '@keelson/change';
import { type Problem, scopeMatcher } from '@keelson/core';
import { exemptFiles, type RuleCheck, readChecks } from '@keelson/rules/checks';
import { languageOf } from '@keelson/syntax';
import { lackOf, type Setting } from './companions.ts';
import { spellingFor } from './excuses.ts';
import type { Match } from './matches.ts';
import { newMatches, type Sides } from './novelty.ts';
import { openScanner, type Scanner } from './scanner.ts';

export interface RuleFindings {
  /** Each message quotes its rule. */
  broken: (Finding & { rule: string })[];
  /** Midway, the `with` checks that are not met yet. */
  pending: (Finding & { rule: string })[];
  /** Lines that a comment excuses. */
  excused: (Finding & { rule: string; reason: string })[];
  /** Checks that are faulty or could not run. */
  problems: Problem[];
}

export interface CheckOptions {
  /** The change is still being made, so a file that a `with` check asks for may come next. */
  midway?: boolean;
  /** Report on these paths alone. The other files still show what was moved, and what changed with them. */
  only?: readonly string[];
}

/** What a check has against one line. */
interface Breach {
  check: RuleCheck;
  file: string;
  line: number;
  what: string;
  reason?: string;
}

/** An agent waits for the answer to each edit. */
const TIME_LIMITS_MS = { midway: 5000, whole: 30_000 };

/** What a `code` or `text` check has against the files that it covers. */
async function breachesOf(check: RuleCheck, covered: ChangedFile[], scanner: Scanner, setting: Setting) {
  const covers = scopeMatcher(check.paths);
  const sides = new Map<ChangedFile, Sides>();
  async function add(file: ChangedFile, after: Match[] | undefined): Promise<void> {
    const before = after && (await scanner.matches(check, file.from ?? file.path, file.before ?? ''));
    if (before) sides.set(file, { file, before, after });
  }
  const matchesNow = ({ path, after = '' }: ChangedFile) => scanner.matches(check, path, covers(path) ? after : '');
  // A match that has moved to a file out of sight cannot account for a copy in a reported one too.
  const rank = ({ file }: Sides) => Number(setting.isReported(file.path));
  const found = () =>
    newMatches([...sides.values()].sort((a, b) => rank(a) - rank(b))).filter(({ file }) =>
      setting.isReported(file.path),
    );

  const others: ChangedFile[] = [];
  for (const file of covered) {
    const { path, after: text, unread } = file;
    const isDue = text !== undefined && covers(path) && setting.isReported(path);
    if (isDue && !scanner.reads(check, { path, text, unread })) continue;
    const matches = isDue ? await matchesNow(file) : [];
    if (matches?.length) await add(file, matches);
    else if (matches) others.push(file);
  }
  // The other files matter only as places that a match may have moved from.
  if (found().every(({ matches }) => matches.length === 0)) return [];
  for (const file of others) await add(file, await matchesNow(file));
  return found().flatMap(({ file, matches }) =>
    matches.map(({ line, shown, reason }): Breach => {
      const what = shown ? `\`${shown}\`` : 'This line';
      return { check, file: file.path, line, what, reason };
    }),
  );
}

function findingOf({ check, file, line, what, reason }: Breach): Finding & { rule: string } {
  const { rule, quote } = check;
  const source = `the rule "${rule}" (${check.file}): "${quote}"`;
  const where = check.kind === 'with' ? 'to the change' : 'on the line or above it';
  const message = reason
    ? `${what} is excused from ${source} The reason: ${reason}`
    : `${what} breaks ${source} For a real exception, add a comment ${where}: ${spellingFor(check)}`;
  return { rule, file, line, message };
}

function sorted(breaches: Breach[], midway: boolean): Omit<RuleFindings, 'problems'> {
  const findings: Omit<RuleFindings, 'problems'> = { broken: [], pending: [], excused: [] };
  const seen = new Set<string>();
  for (const breach of breaches.toSorted(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line,
  )) {
    const { check, reason } = breach;
    const finding = findingOf(breach);
    const key = `${finding.file}:${finding.line} ${finding.message}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (reason) findings.excused.push({ ...finding, reason });
    else findings[midway && check.kind === 'with' ? 'pending' : 'broken'].push(finding);
  }
  return findings;
}

/** Holds the project's rules against what a change adds. */
export async function checkRules(
  root: string,
  files: readonly ChangedFile[],
  { midway = false, only }: CheckOptions = {},
): Promise<RuleFindings> {
  const { checks, problems } = readChecks(root, only ?? files.map(({ path }) => path));
  if (checks.length === 0) return { ...sorted([], midway), problems };
  const reported = only && new Set(only);
  const setting: Setting = {
    rules: checks,
    isExempt: exemptFiles(root),
    isReported: (path) => reported?.has(path) ?? true,
  };
  const candidates = files.filter(({ path }) => !setting.isExempt(path));

  const breaches: Breach[][] = [];
  const scanner = openScanner(checks, TIME_LIMITS_MS[midway ? 'midway' : 'whole']);
  try {
    for (const check of checks.filter(({ kind }) => kind === 'text' || kind === 'code')) {
      const covers = scopeMatcher(check.paths);
      const covered = candidates.filter(({ path, from = path }) => covers(path) || covers(from));
      breaches.push(await breachesOf(check, covered, scanner, setting));
      if (!midway && check.kind === 'code' && covered.some(({ path }) => languageOf(path)))
        await scanner.validate(check);
    }
  } finally {
    problems.push(...scanner.finish());
  }
  for (const check of checks.filter(({ kind }) => kind === 'with')) {
    const lack = lackOf(check, files, setting);
    if (lack) breaches.push([{ ...lack, check, what: `This change, with none to ${check.pattern},` }]);
  }
  return { ...sorted(breaches.flat(), midway), problems };
}
