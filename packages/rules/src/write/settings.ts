import { collecting, isRecord, writablePath } from '@keelson/core';
import type { Outputs } from '../compile/outputs.ts';
import type { OwnedEntry } from '../schemas.ts';
import {
  addEntry,
  callsLauncher,
  editorFor,
  holdsEntries,
  locate,
  problemAt,
  removeEntries,
  removeEntry,
  reviseEntry,
  type SettingsFile,
  sameEntry,
  sameValue,
} from '../settings/entries.ts';
import { styleOf } from '../style/house-style.ts';
import { absentOwners, ownersOf, UNDO_OR_FORCE, type WriteJob } from './job.ts';

export function writeSettings(job: WriteJob, edits: Outputs['settings']): void {
  const wanted = new Map<string, OwnedEntry[]>(Object.keys(job.manifest.settings).map((file) => [file, []]));
  for (const { file, path, value, as, host } of edits) {
    const key = collecting(job.problems, () => writablePath(job.draft.root, file));
    if (key === undefined) continue;
    const entries = wanted.get(key) ?? [];
    const entry = { path: path.map(String), value, as, hosts: [host] };
    const twin = entries.find((other) => sameEntry(other, entry));
    if (twin) twin.hosts.push(host);
    else wanted.set(key, [...entries, entry]);
  }
  for (const [file, entries] of wanted) collecting(job.problems, () => writeEntries(job, file, entries));
}

function writeEntries(job: WriteJob, file: string, wanted: OwnedEntry[]): void {
  const editor = editorFor(file);
  const current = job.draft.read(file);
  const style = styleOf(job.draft, file);
  const text = current ?? editor.blank.replace('\n', style.lineEnding);
  editor.parse(text, file);
  const known = { entries: [], containers: [], ...job.manifest.settings[file] };
  const settings: SettingsFile = { file, text, owned: known, style };

  const isForAbsentHost = (entry: OwnedEntry) => absentOwners(job, entry).length > 0;
  let remains = current !== undefined;
  if (holdsEntries(settings)) {
    for (const entry of wanted) reviseInPlace(settings, entry);
    const isWanted = (entry: OwnedEntry) => isForAbsentHost(entry) || wanted.some((other) => sameEntry(other, entry));
    const outdated = known.entries.filter((entry) => !isWanted(entry));
    if (outdated.length > 0) remains = removeEntries(settings, outdated);
  } else {
    // The record is of another copy of this file, so nothing here is removed or restored by it.
    const entries = known.entries.filter(isForAbsentHost);
    const fresh = { created: current === undefined || undefined, containers: [] };
    settings.owned = { ...known, ...(wanted.length > 0 && fresh), entries };
  }
  for (const entry of wanted) putEntry(job, settings, entry);
  warnOfRepeatedKeys(job, settings, wanted);

  job.draft.write(file, remains || wanted.length > 0 ? settings.text : undefined);
  if (settings.owned.entries.length > 0) job.manifest.settings[file] = settings.owned;
  else delete job.manifest.settings[file];
}

/** An object of the team's that has changed at its source. Keelson's own entries are written anew. */
function reviseInPlace(settings: SettingsFile, { path, value, as }: OwnedEntry): void {
  const known = settings.owned.entries.find((other) => other.as === 'key' && sameValue(other.path, path));
  if (as !== 'key' || !known || !isRecord(known.value) || !isRecord(value) || callsLauncher(value)) return;
  if (!locate(settings, known)?.intact) return;
  reviseEntry(settings, path, known.value, value);
  known.value = value;
}

function warnOfRepeatedKeys(job: WriteJob, settings: SettingsFile, entries: OwnedEntry[]): void {
  for (const entry of entries) {
    const path = editorFor(settings.file).repeatedKey(settings.text, entry.path);
    const message = 'is here more than once. A host reads only the last, or refuses the file.';
    if (path) job.warnings.push(problemAt(settings, path, message, 'Merge them into one.'));
  }
}

/** Takes out what a person has put in an entry's place, or else reports why it stays and returns false. */
function makeRoom(job: WriteJob, settings: SettingsFile, entry: OwnedEntry, isKnown: boolean): boolean {
  if (!isKnown && entry.as === 'key') {
    const remedy = 'Remove it to get the entry that Keelson writes.';
    job.warnings.push(problemAt(settings, entry.path, 'is your own, and was left as it is.', remedy));
    return false;
  }
  if (!job.mayReplace(settings.file)) {
    const message = 'has an entry of Keelson that was edited by hand.';
    job.conflicts.push(problemAt(settings, entry.path, message, UNDO_OR_FORCE));
    return false;
  }
  if (entry.as === 'key') settings.text = editorFor(settings.file).remove(settings.text, entry.path);
  else removeEntry(settings, entry);
  return true;
}

function putEntry(job: WriteJob, settings: SettingsFile, entry: OwnedEntry): void {
  const { owned } = settings;
  const known = owned.entries.find((other) => sameEntry(other, entry));
  const found = locate(settings, entry);
  const isChoice = entry.as === 'default' || entry.as === 'header';

  if (found && isChoice && !(known && found.intact)) {
    owned.entries = owned.entries.filter((other) => other !== known);
    return;
  }
  if (found && !found.intact && !makeRoom(job, settings, entry, known !== undefined)) return;
  if (!found?.intact) addEntry(settings, entry);
  if (known) known.hosts = ownersOf(job, entry.hosts, known);
  else owned.entries.push({ ...entry, hosts: entry.hosts.toSorted() });
}
