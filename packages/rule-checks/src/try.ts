// Tries checks on the code as it is, which shows whether a pattern finds what it is meant to.
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clip, KeelsonError, listFiles, type Problem, plainText, scopeMatcher } from '@keelson/core';
import { exemptFiles, patternFault, type RuleCheck, readChecks } from '@keelson/rules/checks';
import { faultsWhenRun } from './faults.ts';
import { openScanner, type ProjectFile, type Scanner } from './scanner.ts';

export interface TryOptions {
  /** The name or the file of one rule. The default is all. */
  rule?: string;
  /** Checks that are in no rule yet, to try in place of the rules'. */
  drafts?: readonly Pick<RuleCheck, 'kind' | 'pattern'>[];
  /** The globs that the drafts cover, or that narrow a rule's own. */
  paths?: readonly string[];
}

export interface Place {
  file: string;
  line: number;
  text: string;
  /** Why a comment excuses it. */
  reason?: string;
}

export interface Trial {
  check: RuleCheck;
  /** The number of files that it was tried on. */
  files: number;
  /** For a `with` check, the files that would meet it. */
  places: Place[];
}

export interface TryResult {
  trials: Trial[];
  problems: Problem[];
}

const MAX_FILE_BYTES = 2_000_000;
const TIME_LIMIT_MS = 600_000;

function readProjectFile(root: string, path: string): ProjectFile {
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isFile()) return { path, text: '', unread: 'not a file' };
  if (stats.size > MAX_FILE_BYTES) return { path, text: '', unread: 'too large' };
  const text = readFileSync(join(root, path), 'utf8');
  return text.slice(0, 8000).includes('\0') ? { path, text: '', unread: 'binary' } : { path, text: plainText(text) };
}

async function drafted({ drafts = [], paths = [] }: TryOptions): Promise<RuleCheck[]> {
  const checks = drafts.map((draft) => ({ ...draft, rule: '', file: '', line: 0, paths: [...paths], quote: '' }));
  const faults: Problem[] = checks.flatMap(({ kind, pattern }) => patternFault(kind, pattern) ?? []);
  if (faults.length === 0) faults.push(...(await faultsWhenRun(checks)).problems);
  if (faults.length > 0) throw new KeelsonError(faults.map(({ message, remedy }) => ({ message, remedy })));
  return checks;
}

function chosen(root: string, files: string[], name: string | undefined) {
  const found = readChecks(root, files);
  if (name === undefined) return { ...found, all: found.checks };
  const isNamed = (file = '') => `/${file}`.replace(/\.mdc?$/, '').endsWith(`/${name.replace(/\.mdc?$/, '')}`);
  const checks = found.checks.filter(({ rule, file }) => rule === name || isNamed(file));
  const problems = found.problems.filter(({ file }) => isNamed(file));
  if (checks.length + problems.length > 0) return { checks, problems, all: found.checks };
  const names = [...new Set(found.checks.map(({ rule }) => rule))].join(', ');
  throw new KeelsonError({
    message: `No rule "${name}" has checks.`,
    remedy: names ? `Choose from ${names}.` : 'Add a "check" to its frontmatter.',
  });
}

async function placesIn(file: ProjectFile, check: RuleCheck, scanner: Scanner): Promise<Place[] | undefined> {
  const { path, text } = file;
  if (check.kind === 'command') {
    // The guard is slow to load, and no hook needs it from here.
    const { mentionsOf } = await import('./mentions.ts');
    return mentionsOf(check.pattern, text).map(({ line, shown }) => ({ file: path, line, text: shown }));
  }
  const found = scanner.reads(check, file) ? await scanner.matches(check, path, text) : undefined;
  // An expression often matches one word, which says little without its line.
  const lines = check.kind === 'text' && found?.length ? text.split('\n').map((line) => clip(line, 100)) : [];
  return found?.map(({ line, shown, reason }) => ({ file: path, line, text: lines[line - 1] ?? shown, reason }));
}

async function scan(root: string, files: string[], trials: Trial[], scanner: Scanner): Promise<void> {
  // A command is denied wherever it is run.
  const searches = trials.map((trial) => ({
    trial,
    covers: scopeMatcher(trial.check.kind === 'command' ? [] : trial.check.paths),
  }));
  for (const path of files) {
    let file: ProjectFile | undefined;
    for (const { trial } of searches.filter(({ covers }) => covers(path))) {
      file ??= readProjectFile(root, path);
      const places = await placesIn(file, trial.check, scanner);
      if (!places) continue;
      trial.files += 1;
      trial.places.push(...places);
    }
  }
  for (const { check } of trials) await scanner.validate(check);
}

/** Every match in the project's files, old ones too. For a `command` check, the lines that name the command. */
export async function tryChecks(root: string, options: TryOptions = {}): Promise<TryResult> {
  const listed = listFiles(root).sort();
  const drafts = await drafted(options);
  const { checks, problems, all } =
    drafts.length > 0 ? { checks: drafts, problems: [], all: [] } : chosen(root, listed, options.rule);
  const [isExempt, isWanted] = [exemptFiles(root), scopeMatcher(options.paths)];
  const files = listed.filter((path) => isWanted(path) && !isExempt(path));
  const trials = checks.map((check): Trial => ({ check, files: 0, places: [] }));

  for (const trial of trials.filter(({ check }) => check.kind === 'with')) {
    trial.files = files.filter(scopeMatcher(trial.check.paths)).length;
    trial.places = listed.filter(scopeMatcher([trial.check.pattern])).map((file) => ({ file, line: 1, text: '' }));
  }
  const scanner = openScanner(all, TIME_LIMIT_MS);
  try {
    await scan(
      root,
      files,
      trials.filter(({ check }) => check.kind !== 'with'),
      scanner,
    );
  } finally {
    problems.push(...scanner.finish());
  }
  return { trials, problems };
}
