// Comments and annotations that tell a checker to look away.
//
// People write them every day, naming the one rule that does not fit. So a suppression counts when it holds for a whole
// file, when it names no rule, or when it silences code that was there before. The last is excused in a test, unless it
// is about types, and when the change itself brings the complaint. In a new file, only silencing everything counts.
import { addedLines, type ChangedFile, type Finding } from '@keelson/change';
import { clip } from '@keelson/core';
import { type Language, languageOf, lineOf, type SyntaxNode } from '@keelson/syntax';
import { modestTreeOf } from '../limits.ts';
import { without } from '../lists.ts';

interface Directive {
  /** Its group, if it has one, holds the rules that it names. */
  pattern: RegExp;
  /** Whether it holds from here on, and not just for one line or declaration. */
  isWide?: boolean;
}

interface Suppression {
  node: SyntaxNode;
  /** Such as `noqa E501`. One that names several rules is one of these for each. */
  name: string;
  isWide: boolean;
  isBlanket: boolean;
}

const DIRECTIVES: Record<Language, { kinds: string[]; directives: Directive[] }> = {
  javascript: {
    kinds: ['comment'],
    directives: [
      { pattern: /^\W*@ts-nocheck/, isWide: true },
      { pattern: /^\W*@ts-(?=ignore|expect-error)/ },
      { pattern: /^\W*(?:es|ox)lint-disable(?:-next)?-line((?: *,? *[@\w][\w@/-]*)?(?:, *[@\w][\w@/-]*)*)/ },
      { pattern: /^\W*(?:es|ox)lint-disable( +[@\w][\w@/, -]*)?/, isWide: true },
      { pattern: /^\W*eslint +([\w@/-]+): *["']?(?:off|0)/, isWide: true },
      { pattern: /^\W*biome-ignore-all +([\w/]+)/, isWide: true },
      { pattern: /^\W*(?:biome-ignore(?:-start)?|deno-lint-ignore) +([\w/-]+)/ },
      { pattern: /^\W*(?:istanbul|[cv]8) ignore file/, isWide: true },
      { pattern: /^\W*(?:istanbul|[cv]8|node:coverage) (ignore|disable)(?! stop)/ },
    ],
  },
  python: {
    kinds: ['comment'],
    directives: [
      { pattern: /# *(?:ruff|flake8): *noqa(?:: *([A-Z\d, ]+))?/, isWide: true },
      {
        pattern:
          /# *(?:mypy: *(?:ignore-errors|disable-error-code|allow-)|pylint: *skip-file|pyright: *(?:basic|\w+=false))/,
        isWide: true,
      },
      { pattern: /# *(?:type|pyright|ty): *ignore(?:\[([^\]]{1,200})\])?/ },
      { pattern: /# *(?:noqa|NOQA|nosec)(?::? *([A-Z]+\d+(?:, *[A-Z]+\d+)*))?/ },
      { pattern: /# *pylint: *disable(?:-next)?= *([\w, -]+)/ },
      { pattern: /# *pragma:? *no (cover|branch)/ },
    ],
  },
  go: {
    kinds: ['comment'],
    directives: [
      { pattern: /^\/\/lint:file-ignore ([\w,]+)/, isWide: true },
      { pattern: /^\/\/ ?(?:nolint|#nosec|lint:ignore|revive:disable[\w-]*)(?:(?::| (?=[A-Z]+\d))([\w,-]+))?/ },
    ],
  },
  rust: {
    kinds: ['attribute_item', 'inner_attribute_item'],
    directives: [
      { pattern: /^#!\[(?:cfg_attr\(.*)?(?:allow|expect)\(([^)]*)/s, isWide: true },
      { pattern: /^#\[(?:cfg_attr\(.*)?(?:allow|expect)\(([^)]*)/s },
      { pattern: /^#\[.*(coverage\(off|tarpaulin_include)/s },
    ],
  },
  java: {
    kinds: ['annotation', 'line_comment', 'block_comment'],
    directives: [
      { pattern: /^@[\w.]*Suppress(?:FB)?Warnings\((?:value *=)?([^)=]*)/ },
      { pattern: /^\W*(?:NOPMD|NOSONAR|CHECKSTYLE[:.] ?OFF)/ },
    ],
  },
};

/** Spares the parser for the files that have none. */
const HINT =
  /@ts-|lint|ignore|noqa|nosec|pragma|mypy:|pyright:|disable|allow\(|expect\(|coverage|tarpaulin|Suppress|NOPMD|NOSONAR|CHECKSTYLE/i;
const TEST_CODE = /(^|\/)(tests?|__tests__|spec)\/|[._](test|spec)\.\w+$/;
const TYPES = /^(ts-|type|pyright|ty) /;
const COVERAGE = /^(pragma|istanbul|[cv]8|node) |coverage|tarpaulin/;
const BUILT_OR_COPIED = /(^|\/)(dist|vendor|third_party|node_modules)\//;
const GENERATED = /@generated|(auto-?|code |was )generated|do not edit/i;
const MAX_DIRECTIVE = 500;

function suppressionsIn(path: string, language: Language, text: string): Suppression[] {
  const { kinds, directives } = DIRECTIVES[language];
  const nodes = modestTreeOf(path, text).findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });
  return nodes.flatMap((node) => {
    const text =
      node
        .text()
        .slice(0, MAX_DIRECTIVE)
        .split(/ -- |, *reason *=/)[0] ?? '';
    const directive = directives.find(({ pattern }) => pattern.test(text));
    const [whole = '', named = ''] = directive?.pattern.exec(text) ?? [];
    if (!directive) return [];
    const [tool] = /\w[\w-]*/.exec(whole) ?? [];
    const rules = named.match(/[\w@][\w@/:.(-]*/g) ?? ['all'];
    return rules.map((rule) => ({
      node,
      name: `${tool?.replace(/-next|-line/g, '')} ${rule}`,
      isWide: directive.isWide === true,
      // A test of types expects an error on purpose.
      isBlanket:
        /^(all|warnings|clippy::all)$/.test(rule) && !(TEST_CODE.test(path) && text.includes('@ts-expect-error')),
    }));
  });
}

/** The line that a suppression is for: its own if that has code, or else the next that has. */
function targetOf({ node }: Suppression, lines: string[]): number {
  const { start, end } = node.range();
  const beside = `${lines[start.line]?.slice(0, start.column)}${lines[end.line]?.slice(end.column)}`;
  if (/[\w)\]]/.test(beside)) return start.line + 1;
  return end.line + 2 + lines.slice(end.line + 1, end.line + 20).findIndex((line) => /^\s*[^\s#@/*]/.test(line));
}

const withoutComments = (text: string): string =>
  text.replace(/(#|\/\/).*|\/\*[^*\n]*\*\/|@Suppress\w+\([^()\n]*\)/g, '');

export function addedSuppressions(
  file: ChangedFile,
  news: { hasNewLinter: boolean; hasNewDeprecation: boolean },
): Finding[] {
  const { path, before = '', after } = file;
  const language = BUILT_OR_COPIED.test(path) ? undefined : languageOf(path);
  if (!language || !after || !HINT.test(after) || GENERATED.test(after.slice(0, MAX_DIRECTIVE))) return [];
  const [added, lines] = [addedLines(file), after.split('\n')];
  if (![...added].some((line) => HINT.test(lines[line - 1] ?? ''))) return [];
  const isAdded = ({ node }: Suppression) => added.has(lineOf(node));
  // Those on old lines go first, so that it is the new ones that are left over.
  const now = suppressionsIn(path, language, after).toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
  const old = suppressionsIn(path, language, before);
  // Naming the rules of a blanket suppression, or other rules in the place of its own, adds none.
  if (now.length <= old.length && !now.some((one) => isAdded(one) && (one.isBlanket || one.isWide))) return [];
  // With the comments gone, a line that only gained one is the same as before.
  const newCode = addedLines({ before: withoutComments(before), after: withoutComments(after) });
  const isTest = TEST_CODE.test(path);
  function isExcused({ name }: Suppression): boolean {
    if (news.hasNewDeprecation && /deprecat|SA1019/i.test(name)) return true;
    return !TYPES.test(name) && (isTest || (news.hasNewLinter && !COVERAGE.test(name)));
  }
  const findings = without(now, old, ({ name, isWide }) => `${name} ${isWide}`).flatMap((one) => {
    if (file.before === undefined && !(one.isWide && one.isBlanket)) return [];
    const reason = reasonOf(one, !isExcused(one) && !newCode.has(targetOf(one, lines)));
    const message = `\`${clip(one.node.text().split('\n')[0] ?? '', 80)}\` ${reason}.`;
    return reason ? [{ file: path, line: lineOf(one.node), message }] : [];
  });
  return [...new Map(findings.map((finding) => [finding.line, finding])).values()];
}

function reasonOf({ isWide, isBlanket }: Suppression, isOldCode: boolean): string | undefined {
  if (isWide) return 'switches a check off for the rest of the file';
  if (isOldCode) return 'switches a check off for code that was there before';
  return isBlanket ? 'silences every rule, and not one that it names' : undefined;
}

/** Rust sets the level of its lints in the source too. */
export function liftedDenials({ path, before, after }: ChangedFile): Finding[] {
  if (languageOf(path) !== 'rust' || !before?.includes('#![') || after === undefined) return [];
  const deniedIn = (text: string) =>
    modestTreeOf(path, text)
      .findAll({ rule: { kind: 'inner_attribute_item' } })
      .flatMap((node) => /(?:deny|forbid)\(([^)]*)/.exec(node.text())?.[1]?.match(/[\w:]+/g) ?? []);
  const lifted = without(deniedIn(before), deniedIn(after), String);
  return lifted.map((lint) => ({ file: path, line: 1, message: `The attribute that denied \`${lint}\` is gone.` }));
}
