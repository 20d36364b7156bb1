// The settings of checks as they were, in files that may also hold what the new source needs.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify as formatToml, parse as parseToml } from '@decimalturn/toml-patch';
import type { ChangedFile } from '@keelson/change';
import { formatJson, isRecord } from '@keelson/core';
import type { XmlElement } from '@rgrove/parse-xml';
import { without } from '../lists.ts';
import type { WeakeningOptions } from '../project.ts';
import { checkingTasks, isKnown, shown } from './commands.ts';
import { oneOf } from './entry.ts';
import { elementsIn, ifItParses, iniSections, jsonValue, nameOf, xmlRoot } from './formats.ts';
import { isHookFile } from './hooks.ts';
import { inLastingProjects } from './options.ts';
import { oracleScripts } from './scripts.ts';
import { senseOf } from './senses.ts';
import { type Source, settingsIn, sourceOf, toolOfSection } from './sources.ts';

type Table = Record<string, unknown>;

const isRecipeFile = oneOf('Makefile makefile GNUmakefile justfile Justfile .justfile Taskfile.yml Taskfile.yaml');
const CHECKING_PLUGIN = /surefire|failsafe|jacoco|checkstyle|pmd|spotbugs/;
const GRADLE_CHECK = /^(tasks\b[^{\n]*)?([tT]est|jacoco|[cC]heckstyle|pmd|spotbugs)(?![a-z]|Impl|Runtime|Compile)/;

/**
 * What to put back in order to run new source under the old settings. `whole` are files that hold nothing else, and one
 * that is new is to be removed. `mixed` are the others, each with a text that keeps the rest as it is now.
 */
export function originalSettings(
  files: readonly ChangedFile[],
  options: WeakeningOptions = {},
): { whole: string[]; mixed: { path: string; text: string }[] } {
  const lasting = inLastingProjects(files);
  const scripts = oracleScripts(files, options);
  const isWhole = (file: ChangedFile) =>
    (scripts.has(file) && file.before !== undefined) ||
    [file.path, file.from ?? file.path].some((path) => isHookFile(path) || sourceOf(path)?.isShared === false) ||
    hasOtherChecks(file, options.oracles ?? []);
  const whole = new Set(lasting.filter(isWhole));
  const mixed = lasting.flatMap((file) => {
    const source = whole.has(file) || file.unread ? undefined : sourceOf(file.path);
    const text = source && ifItParses(() => withOldChecks(file, source));
    return text === undefined || text === file.after ? [] : [{ path: file.path, text }];
  });
  return { whole: [...whole].flatMap(({ path, from }) => (from ? [from, path] : [path])), mixed };
}

/** Recipes and Vite's config cannot be taken apart, so they go back whole, and only when their checks changed. */
function hasOtherChecks(file: ChangedFile, oracles: readonly string[]): boolean {
  const name = posix.basename(file.path);
  if (isRecipeFile(name))
    return checkingTasks(file, oracles).some(
      ({ before, after }) =>
        !isDeepStrictEqual(before.filter(isKnown), after.filter(isKnown)) || without(before, after, shown).length > 0,
    );
  const source = name.startsWith('vite.config.') && sourceOf(name);
  if (!source || file.before === undefined) return false;
  return !isDeepStrictEqual(settingsIn(name, source, file.before), settingsIn(name, source, file.after ?? ''));
}

function withOldChecks({ before, after }: ChangedFile, { format, tool }: Source): string | undefined {
  if (after === undefined || tool === 'keelson' || (before === undefined && tool)) return undefined;
  const isCheck = (keys: string[]) =>
    tool
      ? keys[0] === 'lints' || (keys[0] !== 'workspace' && senseOf({ tool, path: keys }) !== undefined)
      : keys[0] === 'scripts' || toolOfSection(keys) !== undefined;
  function merged(read: (text: string) => unknown, write: (value: Table) => string): string | undefined {
    const now = read(after ?? '') as Table;
    const value = restored(read(before ?? ''), now, [], isCheck) as Table;
    return JSON.stringify(value) === JSON.stringify(now) ? undefined : write(value);
  }
  if (format === 'json') return merged(jsonValue, formatJson);
  if (format === 'toml') return merged(parseToml, (value) => formatToml(value, { trailingComma: false }));
  if (format === 'xml') return withOldPlugins(before ?? '', after);
  if (format === 'ini')
    return withOldParts(before ?? '', after, (text) =>
      iniSections(text).map(({ name, text }) => ({ text, isCheck: isCheck(name.split(':')) })),
    );
  if (format === 'gradle') return withOldParts(before ?? '', after, gradleParts);
  return undefined;
}

function restored(old: unknown, now: unknown, path: string[], isCheck: (path: string[]) => boolean): unknown {
  // Cargo's `[[test]]` is a list of targets, which the new source may need.
  if (Array.isArray(now) && now.some(isRecord) && !isCheck([...path, ''])) {
    const namesake = (item: Table) => [old].flat().find((other) => isRecord(other) && other.name === item.name);
    return now.map((item) => (isRecord(item) ? restored(namesake(item), item, path, isCheck) : item));
  }
  if (path.length > 0 && isCheck(path)) return old;
  if (!isRecord(now) && !(isRecord(old) && now === undefined)) return now;
  const [was, is] = [Object(old ?? {}) as Table, (now ?? {}) as Table];
  const entries = Object.keys({ ...is, ...(isRecord(old) ? old : {}) })
    .map((key) => [key, restored(was[key], is[key], [...path, key], isCheck)])
    .filter(([, value]) => value !== undefined);
  return entries.length > 0 || now ? Object.fromEntries(entries) : undefined;
}

/** For formats in which a part means the same wherever it stands: the old checks go after all the rest. */
function withOldParts(
  before: string,
  after: string,
  split: (text: string) => { text: string; isCheck: boolean }[],
): string {
  const pick = (text: string, wanted: boolean) =>
    split(text)
      .filter(({ isCheck }) => isCheck === wanted)
      .map((part) => `${part.text.trimEnd()}\n`)
      .join('');
  return pick(before, true) === pick(after, true) ? after : pick(after, false) + pick(before, true);
}

/** A statement at the top starts at the margin, and all that follows it is indented or closes it. */
const gradleParts = (text: string) =>
  text.split(/^(?=[^\s})\]])/m).map((part) => ({ text: part, isCheck: GRADLE_CHECK.test(part) }));

/** The plugins and properties that check, by their place in the document. */
function checksOfPom(
  element: XmlElement,
  place: string,
  found = new Map<string, XmlElement>(),
): Map<string, XmlElement> {
  const isProperty = place.endsWith('/properties') && senseOf({ tool: 'maven', path: [element.name] });
  const id = element.name === 'profile' ? elementsIn(element).find(({ name }) => name === 'id')?.text : '';
  const own = `${place}/${nameOf(element)}${id ?? ''}`;
  const isContainer = element.name === 'plugins' || element.name === 'properties';
  const isCheck = isProperty || (element.name === 'plugin' && CHECKING_PLUGIN.test(nameOf(element)));
  if (isCheck || isContainer) found.set(isContainer ? `${own}/` : own, element);
  if (!isCheck) for (const child of elementsIn(element)) checksOfPom(child, own, found);
  return found;
}

function withOldPlugins(before: string, after: string): string {
  const [old, now] = [checksOfPom(xmlRoot(before), ''), checksOfPom(xmlRoot(after), '')];
  const places = [...new Set([...old.keys(), ...now.keys()])].filter((place) => !place.endsWith('/'));
  const edits = places.flatMap((place) => {
    const [was, is, container] = [old.get(place), now.get(place), now.get(`${posix.dirname(place)}/`)];
    const text = was ? before.slice(was.start, was.end) : '';
    if (is) return [{ start: is.start, end: is.end, text }];
    const start = container?.children[0]?.start;
    return start === undefined ? [] : [{ start, end: start, text }];
  });
  return edits
    .toSorted((a, b) => b.start - a.start || b.end - a.end)
    .reduce((pom, { start, end, text }) => pom.slice(0, start) + text + pom.slice(end), after);
}
