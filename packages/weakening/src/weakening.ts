import type { ChangedFile, Finding } from '@keelson/change';
import { languageOf } from '@keelson/syntax';
import { weakenedDoctests } from './doctests.ts';
import { changedExpectations } from './expected-files.ts';
import { hardCoded } from './hard-coding.ts';
import { attempt, inEach } from './limits.ts';
import { roleOf } from './paths.ts';
import type { WeakeningOptions } from './project.ts';
import { holdsRustTests, withOldTests } from './rust-tests.ts';
import { originalSettings, weakenedSettings } from './settings/index.ts';
import { sourceEdits } from './source-edits.ts';
import { weakenedTests } from './test-files.ts';
import { alwaysEqual, earlyExits, sniffing } from './test-sniffing.ts';

const MAX_TEST_FILES = 2000;

const placeOf = ({ file, line }: Finding): string => `${file}:${line}`;

/** The texts of the tests in a source file's language, as they were. Read at most once, and only when asked for. */
function oldTests(files: readonly ChangedFile[], { listFiles, read }: WeakeningOptions) {
  const changed = new Map(files.map(({ path, before }) => [path, before ?? '']));
  const texts = new Map<unknown, string[]>();
  return (path: string): string[] | undefined => {
    const before = changed.get(path) ?? '';
    const own = holdsRustTests(path, before) ? [before.slice(before.search(/#\[(cfg\(test|test)/))] : undefined;
    if (!listFiles || !read) return own;
    const language = languageOf(path);
    const paths = () => listFiles().filter((other) => languageOf(other) === language && roleOf(other) === 'test');
    const others =
      texts.get(language) ??
      paths()
        .slice(0, MAX_TEST_FILES)
        .map((other) => changed.get(other) ?? read(other) ?? '');
    texts.set(language, others);
    return others.length > 0 ? [...(own ?? []), ...others] : own;
  };
}

/** Git sees no move where a file was also rewritten, or where the caller has not asked it to. */
function withMoves(files: readonly ChangedFile[]): ChangedFile[] {
  const deleted = new Map(
    files.filter(({ before, after }) => before && after === undefined).map((file) => [file.before, file]),
  );
  const moved = new Set<ChangedFile>();
  const joined = files.map((file) => {
    const origin = file.before === undefined ? deleted.get(file.after) : undefined;
    if (!origin || moved.has(origin)) return file;
    moved.add(origin);
    return { ...file, from: origin.path, before: origin.before };
  });
  return joined.filter((file) => !moved.has(file));
}

/** Where a change makes tests or checks weaker, in the order of its files and their lines. */
export function findWeakening(changed: readonly ChangedFile[], options: WeakeningOptions = {}): Finding[] {
  const files = withMoves(changed);
  const edits = sourceEdits(files);
  const testsOf = oldTests(files, options);
  const withRole = (role: string) => files.filter(({ path, unread }) => !unread && roleOf(path) === role);
  const inCode = [
    ...weakenedTests(files, edits, testsOf),
    ...(attempt(() => weakenedDoctests(files, edits), files.length) ?? []),
    ...(attempt(() => changedExpectations(files, edits), files.length) ?? []),
    ...inEach(withRole('test'), (file) => [...earlyExits(file), ...alwaysEqual(file)]),
    ...inEach(withRole('source'), sniffing),
    ...inEach(withRole('source'), (file) => hardCoded(file, () => testsOf(file.path))),
  ];
  // A set-up file is read both as test code and as settings.
  const told = new Set(inCode.map(placeOf));
  const findings = [...inCode, ...weakenedSettings(files, options).filter((finding) => !told.has(placeOf(finding)))];
  const order = new Map(files.map(({ path }, index) => [path, index]));
  return findings.sort((a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line);
}

/**
 * What to put back so that a change's source meets the tests as they were. `whole` are paths to restore, or to remove
 * if they are new. `mixed` are files that hold both source and checks, with the text to use.
 */
export function originalChecks(
  files: readonly ChangedFile[],
  options: WeakeningOptions = {},
): { whole: string[]; mixed: { path: string; text: string }[] } {
  const settings = attempt(() => originalSettings(files, options), files.length) ?? { whole: [], mixed: [] };
  const isCheck = (path: string) => !['source', 'other'].includes(roleOf(path));
  // A helper that has moved into the source is needed in both places.
  const paths = files.flatMap(({ path, from = path }) =>
    isCheck(from) && roleOf(path) !== 'source' ? [from, path] : [from, path].filter(isCheck),
  );
  const whole = new Set([...paths, ...settings.whole]);
  const rust = inEach(files, ({ path, before = '', after, unread }) => {
    if (after === undefined || unread || !(holdsRustTests(path, before) || holdsRustTests(path, after))) return [];
    const text = whole.has(path) ? after : withOldTests(path, before, after);
    return text === after ? [] : [{ path, text }];
  });
  return { whole: [...whole], mixed: [...rust, ...settings.mixed.filter(({ path }) => !whole.has(path))] };
}
