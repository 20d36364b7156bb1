// Keelson's entries in a settings file that people edit too.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, KeelsonError, layout, type Problem } from '@keelson/core';
import type { OwnedEntry, OwnedSettings } from '../schemas.ts';
import { DEFAULT_STYLE, type HouseStyle } from '../style/house-style.ts';
import { asJson } from '../style/json.ts';
import { type Editor, type KeyPath, startsWith } from './editor.ts';
import { ignoreFile } from './ignore-file.ts';
import { json } from './json.ts';
import { toml } from './toml.ts';

export function editorFor(file: string): Editor {
  if (file.endsWith('ignore')) return ignoreFile;
  return file.endsWith('.toml') ? toml : json;
}

export interface SettingsFile {
  file: string;
  text: string;
  owned: OwnedSettings;
  style: HouseStyle;
}

type Fields = Record<string, unknown>;

// Each edit looks at the same text several times.
const parsed = new WeakMap<SettingsFile, { text: string; value: unknown }>();

function valueAt(settings: SettingsFile, path: KeyPath): unknown {
  const { file, text } = settings;
  if (parsed.get(settings)?.text !== text) parsed.set(settings, { text, value: editorFor(file).parse(text, file) });
  return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), parsed.get(settings)?.value);
}

/** Whether `actual` has all of `wanted`. A person may add to an entry, such as `env` to a server. */
function covers(actual: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted))
    return Array.isArray(actual) && wanted.every((item) => actual.some((other) => covers(other, item)));
  if (!isRecord(wanted)) return actual === wanted;
  return isRecord(actual) && Object.entries(wanted).every(([key, value]) => covers(actual[key], value));
}

export const callsLauncher = (value: unknown) => JSON.stringify(value ?? null).includes(layout.launcher);
const isEmpty = (value: unknown) => typeof value === 'object' && value !== null && Object.keys(value).length === 0;

/** The order of keys does not count, since a formatter may sort them. */
export const sameValue = (one: unknown, other: unknown) => isDeepStrictEqual(asJson(one), asJson(other));

export function sameEntry(one: OwnedEntry, other: OwnedEntry): boolean {
  return one.as === other.as && isDeepStrictEqual(one.path, other.path) && sameValue(one.value, other.value);
}

/** Where an entry is, and whether a person has changed it. */
export function locate(
  settings: SettingsFile,
  entry: OwnedEntry,
): { path: (string | number)[]; value: unknown; intact: boolean } | undefined {
  const value = valueAt(settings, entry.path);
  if (entry.as !== 'item')
    return value === undefined ? undefined : { path: entry.path, value, intact: covers(value, entry.value) };
  const items: unknown[] = Array.isArray(value) ? value : [];
  const intact = items.findIndex((item) => covers(item, entry.value));
  // Keelson may have several items in one list, and another of them is not an edited form of this one.
  const siblings = settings.owned.entries.filter(
    ({ as, path }) => as === 'item' && isDeepStrictEqual(path, entry.path),
  );
  const isEdited = (item: unknown) => callsLauncher(item) && !siblings.some((sibling) => covers(item, sibling.value));
  const index = intact < 0 && callsLauncher(entry.value) ? items.findIndex(isEdited) : intact;
  return index < 0 ? undefined : { path: [...entry.path, index], value: items[index], intact: intact >= 0 };
}

export function problemAt({ file, text }: SettingsFile, path: KeyPath, message: string, remedy: string): Problem {
  return { file, line: editorFor(file).lineOf(text, path), message: `"${path.join('.')}" ${message}`, remedy };
}

function requireContainer(settings: SettingsFile, path: KeyPath, kind: 'a list' | 'an object'): void {
  const value = valueAt(settings, path);
  const fits = kind === 'a list' ? Array.isArray(value) : isRecord(value);
  if (value !== undefined && !fits)
    throw new KeelsonError(problemAt(settings, path, `is not ${kind}.`, 'Correct or remove it.'));
}

export function addEntry(settings: SettingsFile, entry: OwnedEntry): void {
  const editor = editorFor(settings.file);
  const isItem = entry.as === 'item';
  const containerPath = isItem ? entry.path : entry.path.slice(0, -1);
  let depth = containerPath.length;
  while (depth > 0 && valueAt(settings, containerPath.slice(0, depth)) === undefined) depth -= 1;

  const path = containerPath.slice(0, depth);
  const container = valueAt(settings, path);
  const wantsList = isItem && depth === containerPath.length;
  requireContainer(settings, path, wantsList ? 'a list' : 'an object');

  const { containers } = settings.owned;
  const note = (at: KeyPath, was?: string) => {
    if (!containers.some((known) => isDeepStrictEqual(known.path, at))) containers.push({ path: [...at], was });
  };
  if (container === undefined || isEmpty(container)) note(path, editor.layoutOf(settings.text, path));
  for (let made = depth + 1; made <= containerPath.length; made += 1) note(containerPath.slice(0, made));

  const [key, ...inner] = entry.path.slice(depth);
  const leaf = isItem && !wantsList ? [entry.value] : entry.value;
  const value = inner.reduceRight((child: unknown, name) => ({ [name]: child }), leaf);
  const { text, moved } = editor.insert(settings.text, path, key, value, settings.style);
  settings.text = text;
  for (const layout of moved) note(layout.path, layout.was);
}

/** Changes only what differs between two values of one key, so that the keys and comments that a person added stay. */
export function reviseEntry(settings: SettingsFile, path: KeyPath, was: Fields, now: Fields): void {
  const editor = editorFor(settings.file);
  for (const key of new Set([...Object.keys(now), ...Object.keys(was)])) {
    const [before, after] = [was[key], now[key]];
    if (sameValue({ value: before }, { value: after })) continue;
    if (isRecord(before) && isRecord(after)) reviseEntry(settings, [...path, key], before, after);
    else {
      settings.text = editor.remove(settings.text, [...path, key]);
      if (after !== undefined) settings.text = editor.insert(settings.text, path, key, after, settings.style).text;
    }
  }
}

export function removeEntry(settings: SettingsFile, entry: OwnedEntry): void {
  const found = locate(settings, entry);
  // A changed value has become the person's own, unless it would call a launcher that is gone.
  if (!found || !(found.intact || callsLauncher(found.value))) return;
  const path = entry.as === 'item' ? ownPart(found.value, found.path) : found.path;
  const before = settings.text;
  settings.text = editorFor(settings.file).remove(before, path);
  // A merge can leave a key there twice, and the first would now come into force.
  if (entry.as === 'key' && settings.text !== before) removeEntry(settings, entry);
}

// Hosts group handlers under a matcher, and a person may have put a handler of their own into Keelson's group.
function ownPart(item: unknown, path: (string | number)[]): (string | number)[] {
  for (const [key, handlers] of isRecord(item) ? Object.entries(item) : []) {
    if (!Array.isArray(handlers) || handlers.length < 2 || !handlers.every(isRecord)) continue;
    if (handlers.some(callsLauncher)) return [...path, key, handlers.findIndex(callsLauncher)];
  }
  return path;
}

/** Takes out a container that Keelson made, or gives one that it found its old layout, unless it is still in use. */
function releaseContainer(settings: SettingsFile, container: OwnedSettings['containers'][number]): void {
  const editor = editorFor(settings.file);
  const { owned } = settings;
  const { path, was } = container;
  const value = valueAt(settings, path);
  const isVacant = value === undefined || isEmpty(value);
  if (!isVacant && owned.entries.length > 0) return;
  owned.containers = owned.containers.filter((other) => other !== container);
  if (was !== undefined) settings.text = editor.restore(settings.text, { path, was });
  else if (isEmpty(value)) settings.text = editor.remove(settings.text, path);
}

/** Removes `entries` and what was made to hold them. False when nothing is left of a file that Keelson made. */
export function removeEntries(settings: SettingsFile, entries: readonly OwnedEntry[]): boolean {
  const editor = editorFor(settings.file);
  const { owned } = settings;
  const headers = entries.filter((entry) => entry.as === 'header');
  for (const entry of entries.filter(({ as }) => as !== 'header').reverse()) removeEntry(settings, entry);
  owned.entries = owned.entries.filter((entry) => !entries.includes(entry));
  const layouts = owned.containers.toSorted((a, b) => b.path.length - a.path.length);

  for (const { path, as } of entries) {
    // A list that the team spread over lines stays so.
    const wasLaidOutHere = as === 'item' && layouts.some((layout) => startsWith(path, layout.path));
    if (wasLaidOutHere) settings.text = editor.tidy(settings.text, path, settings.style);
  }
  function removeHeaders(): void {
    for (const header of headers) removeEntry(settings, header);
  }
  const holdsOnlyHeaders = () => Object.keys(valueAt(settings, []) ?? {}).length <= headers.length;
  if (!owned.created) removeHeaders();
  for (const container of layouts) {
    // A file that Keelson made keeps its headers for as long as a person has anything in it.
    if (container.path.length === 0 && owned.created && holdsOnlyHeaders()) removeHeaders();
    releaseContainer(settings, container);
  }
  return !owned.created || settings.text.trim() !== editor.blank.trim();
}

/**
 * Whether the manifest's record is about this text. The manifest is shared, and a file that git ignores is not:
 * it may be a teammate's own. A header proves nothing, since every such file has one.
 */
export function holdsEntries(settings: SettingsFile): boolean {
  const { entries } = settings.owned;
  const telling = entries.filter((entry) => entry.as !== 'header');
  return (telling.length > 0 ? telling : entries).some((entry) => {
    const found = locate(settings, entry);
    return found !== undefined && (found.intact || entry.as === 'key' || entry.as === 'item');
  });
}

/** The file as it would be if Keelson had never touched it. */
export function withoutEntries(
  file: string,
  text: string | undefined,
  owned: OwnedSettings | undefined,
): string | undefined {
  if (text === undefined || !owned) return text;
  const settings = { file, text, owned: { ...owned }, style: DEFAULT_STYLE };
  if (!holdsEntries(settings)) return text;
  return removeEntries(settings, owned.entries) ? settings.text : undefined;
}
