// Credentials and unsafe code in a project's files, or in what the next commit adds.
import { lstatSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { findCheckout, git, gitList, KeelsonError, layout, listFiles, projectPath, statOf } from '@keelson/core';
import { isExcepted, type Policy, scanText } from '@keelson/guard';
import type { Place } from './setting.ts';

export interface ScanOptions {
  /** Files or folders. The default is all that git does not ignore. */
  paths?: readonly string[];
  /** Scan only the text that the next commit adds. */
  staged?: boolean;
}

export interface ScanFinding {
  file: string;
  line: number;
  rule: string;
  level: 'error' | 'warning';
  reason: string;
  safer: string;
}

export interface ScanResult {
  scanned: number;
  findings: ScanFinding[];
  /** Files over 8 MB. */
  skipped: string[];
}

const MAX_BYTES = 8 * 1024 * 1024;

interface Content {
  text: string;
  before?: string;
}

interface Subject {
  file: string;
  /** Undefined when the file is too large. */
  read(): Content | undefined;
}

function onDisk({ root, cwd }: Place, paths: readonly string[]): Subject[] {
  const files = paths.flatMap((given) => {
    const path = resolve(cwd, given);
    if (!statOf(path))
      throw new KeelsonError({ file: given, message: 'There is no such file or folder.', remedy: 'Check the path.' });
    if (!statOf(path)?.isDirectory()) return [path];
    return listFiles(path).map((file) => join(path, file));
  });
  return [...new Set(files)].flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    const read = () => ((stats?.size ?? 0) > MAX_BYTES ? undefined : { text: readFileSync(path, 'utf8') });
    return stats?.isFile() ? [{ file: projectPath(root, path) ?? relative(cwd, path), read }] : [];
  });
}

function inIndex({ root }: Place): Subject[] {
  if (!findCheckout(root))
    throw new KeelsonError({ message: '--staged needs a git repository.', remedy: 'Give paths instead.' });
  const entries =
    gitList(root, ['diff', '--cached', '--relative', '--name-status', '-M', '--diff-filter=d', '-z']) ?? [];
  const subjects: Subject[] = [];
  while (entries.length > 0) {
    const hasTwoNames = /^[RC]/.test(entries[0] ?? '');
    const [, old, file = old ?? ''] = entries.splice(0, hasTwoNames ? 3 : 2);
    const read = () => {
      const text = git(root, ['show', `:./${file}`]) ?? '';
      return text.length > MAX_BYTES ? undefined : { text, before: git(root, ['show', `HEAD:./${old}`]) };
    };
    subjects.push({ file, read });
  }
  return subjects;
}

/** What a file's `text` has that it did not have `before`. Both were read as UTF-8, whatever they are. */
export function scanFile(
  file: string,
  { text, before }: Content,
  policy: Pick<Policy, 'exceptions' | 'unsafeCode'>,
): ScanFinding[] {
  // A zero byte marks a binary file. Taking them out also reads UTF-16 well enough for a key.
  const isUtf16 = text.startsWith('\uFFFD\uFFFD');
  if (text.includes('\0') && !isUtf16) return [];
  return scanText(text.replaceAll('\0', ''), file, before?.replaceAll('\0', ''))
    .filter(({ rule }) => !isExcepted(policy, rule, file))
    .map(({ kind, ...found }) => ({
      file,
      ...found,
      level: kind === 'credential' || policy.unsafeCode === 'block' ? 'error' : 'warning',
    }));
}

export function scan(place: Place, policy: Policy, { paths = [], staged }: ScanOptions): ScanResult {
  if (staged && paths.length > 0)
    throw new KeelsonError({ message: 'Paths and --staged cannot go together.', remedy: 'Choose one.' });
  const chosen = staged ? inIndex(place) : onDisk(place, paths.length > 0 ? paths : [place.root]);
  const subjects = chosen.filter(({ file }) => !file.startsWith(`${layout.hooks}/`));
  const skipped: string[] = [];
  const findings = subjects.flatMap(({ file, read }) => {
    const content = read();
    if (!content) skipped.push(file);
    return content ? scanFile(file, content, policy) : [];
  });
  return { scanned: subjects.length - skipped.length, findings, skipped };
}
