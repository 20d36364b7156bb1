// The entries under a rule's `check`. Each is read alone, so that a bad one costs no other.
import { clip, collecting, isRecord, type Problem } from '@keelson/core';
import type { RuleText } from '../frontmatter.ts';
import { patternFault } from './patterns.ts';
import { patternsIn, textsOf, yamlValue } from './values.ts';

/** The keys that an entry may have. */
const checkKinds = ['code', 'text', 'command', 'with'] as const;
export type CheckKind = (typeof checkKinds)[number];

export type Field = RuleText['fields'][number];

export interface Entry {
  kind: CheckKind;
  pattern: string;
  line: number;
}

/** The text of one entry, without its dash. */
interface Item {
  text: string;
  line: number;
  /** The column that it starts in. */
  indent: number;
}

const KEY_AND_VALUE = /^["']?([\p{L}_-]{1,40})["']?[ \t]*:(.*)$/su;
const EXAMPLE = 'Write one such as "- text: TODO", with code, text, command or with.';

const kindNamed = (key: string) => checkKinds.find((kind) => kind === key.toLowerCase());

export const checkFieldsOf = ({ fields }: RuleText): Field[] => fields.filter(({ key }) => /^checks?$/i.test(key));

/** A line goes on with the entry above it if it is indented further, or is an item of that entry's own list. */
function continues(last: Item, text: string, dash: string, column: number): boolean {
  if (/^[[{]/.test(last.text)) return !dash || column >= last.indent;
  if (!dash) return column > last.indent;
  return column >= last.indent && !kindNamed(KEY_AND_VALUE.exec(text)?.[1] ?? '');
}

/** A field's value line by line, with the comment lines that its `source` lacks. */
function linesOf({ headerText, fields }: RuleText, { line, source }: Field): string[] {
  const next = fields.find((field) => field.line > line);
  const all = headerText.trimEnd().split('\n');
  return [source.split('\n', 1).join(), ...all.slice(line, next ? next.line - 1 : -1)];
}

function itemsOf(rule: RuleText, field: Field): Item[] {
  const items: Item[] = [];
  for (const [index, whole] of linesOf(rule, field).entries()) {
    const [, space = '', dash = '', text = ''] = /^(\s*)(-\s*)?(.*)$/s.exec(whole) ?? [];
    const last = items.at(-1);
    if (last && continues(last, text, dash, space.length)) last.text += `\n${whole}`;
    else if (text.trim() && !text.startsWith('#'))
      items.push({ text, line: field.line + index, indent: space.length + dash.length });
  }
  return items;
}

function kindOf(key: string, place: Pick<Problem, 'file' | 'line'>, problems: Problem[]): CheckKind | undefined {
  const kind = kindNamed(key);
  const remedy = 'Use code, text, command or with. The rule gives the paths and the message.';
  if (!kind) problems.push({ ...place, message: `There is no check "${key}".`, remedy });
  return kind;
}

/** Entries in brackets or braces, as in `check: [{ text: TODO }]`. */
function flowEntries({ text, line }: Item, file: string, problems: Problem[]): Entry[] {
  const unreadable = {
    file,
    line,
    message: 'YAML would not read these checks as they are written.',
    remedy: "Give each a line of its own, with its pattern in single quotes: - text: 'TODO'",
  };
  const records = [yamlValue(text.replaceAll('\n', '\n '))].flat();
  if (!records.every(isRecord)) problems.push(unreadable);
  return records.filter(isRecord).flatMap((record) =>
    Object.entries(record).flatMap(([key, value]) => {
      const kind = kindOf(key, { file, line }, problems);
      const patterns = textsOf(value);
      if (kind && !patterns) problems.push(unreadable);
      return kind && patterns ? patterns.map((pattern) => ({ kind, pattern, line })) : [];
    }),
  );
}

function entriesOf(item: Item, file: string, problems: Problem[]): Entry[] {
  const { text, line } = item;
  if (/^[[{]/.test(text)) return flowEntries(item, file, problems);
  const [, key, value = ''] = KEY_AND_VALUE.exec(text) ?? [];
  if (!key) problems.push({ file, line, message: `"${clip(text, 60)}" is not a check.`, remedy: EXAMPLE });
  const kind = key && kindOf(key, { file, line }, problems);
  if (!kind) return [];
  const patterns = collecting(problems, () => patternsIn(kind, value, { file, line })) ?? [];
  return patterns.map((pattern) => ({ kind, pattern, line }));
}

/** Keys that were meant as checks, and would be passed over like any unknown key. */
function strayFields(rule: RuleText, file: string): Problem[] {
  const hasChecks = checkFieldsOf(rule).length > 0;
  return rule.fields.flatMap(({ key, line, source }) => {
    if (hasChecks && kindNamed(key))
      return [{ file, line, message: `"${key}" is not under "check".`, remedy: `Start the line with "  - ${key}:".` }];
    const isSlip = /^(?!checks?$)c[hecks]{2,6}$/i.test(key) && checkKinds.some((kind) => source.includes(`${kind}:`));
    return isSlip ? [{ file, line, message: `A rule has no key "${key}".`, remedy: 'Write "check".' }] : [];
  });
}

/** The sound entries. What is wrong with the others is added to `problems`. */
export function entriesIn(rule: RuleText, file: string, problems: Problem[]): Entry[] {
  problems.push(...strayFields(rule, file));
  return checkFieldsOf(rule)
    .flatMap((field) => itemsOf(rule, field))
    .flatMap((item) => entriesOf(item, file, problems))
    .filter(({ kind, pattern, line }) => {
      const fault = patternFault(kind, pattern);
      if (fault) problems.push({ file, line, ...fault });
      return !fault;
    });
}
