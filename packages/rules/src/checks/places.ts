// Where rule files are. A hook has no adapters to ask, so this goes by the convention that all hosts share: Markdown in
// a hidden folder's `rules` or `instructions`. `sync` names any instruction file whose checks that would miss.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { agentsFile, isRecord, layout, listFolder, parseJson, readText } from '@keelson/core';
import { escapePath } from 'tinyglobby';
import { readCarried } from '../carried.ts';
import { type Draft, openDraft } from '../draft.ts';
import { type Found, unlessFaulty } from '../model/view.ts';
import { isKeelsonRule, ruleFilesIn } from '../rule-files.ts';

const RULE_FOLDERS = ['rules', 'instructions'];
const RULE_FILE = /(^|\/)\.[^/]+\/(rules|instructions)\/.*\.mdc?$/i;
/** A host's one file for all its rules. */
const SINGLE_FILE = /(^|\/)\.(\w+rules|[^/]+\/[\w-]*instructions\.md)$/i;

export const isRuleFile = (path: string): boolean =>
  RULE_FILE.test(path) || (isKeelsonRule(path) && /\.md$/i.test(path));

/** The root, and every folder on the way to these files. */
function foldersAbove(files: readonly string[]): Set<string> {
  const folders = new Set(['']);
  const parentOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf('/'), 0));
  for (const file of files)
    for (let folder = parentOf(file); !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
  return folders;
}

/** A hidden folder may be closed to this user, as a database's is. `existsSync` takes that for a no. */
function hostsRuleFiles(draft: Draft, folder: string): Found[] {
  return listFolder(join(draft.root, folder))
    .filter(({ name }) => name.startsWith('.') && name !== layout.state)
    .flatMap(({ name }) => RULE_FOLDERS.map((inner) => posix.join(folder, name, inner)))
    .filter((path) => existsSync(join(draft.root, path)))
    .sort()
    .flatMap((path) => draft.glob(`${escapePath(path)}/**/*.{md,mdc}`))
    .map((file) => ({ file, folder }));
}

/** The rule files that can apply to `files`, Keelson's own first. It looks only in the folders above those. */
export function ruleFilesFor(draft: Draft, files: readonly string[]): Found[] {
  return [
    ...ruleFilesIn(draft).files.map((file) => ({ file, folder: '' })),
    ...[...foldersAbove(files)].sort().flatMap((folder) => hostsRuleFiles(draft, folder)),
  ];
}

/** Tests for the files that no check is held against: rules, which quote what they forbid, and what Keelson writes. */
export function exemptFiles(root: string): (path: string) => boolean {
  // A damaged manifest is for `sync` to report.
  const { value } = parseJson(readText(join(root, layout.manifest)) ?? '{}', layout.manifest);
  const listed = (table: string) => (isRecord(value) && isRecord(value[table]) ? Object.keys(value[table]) : []);
  const carried = Object.keys(unlessFaulty(() => readCarried(openDraft(root)), {}));
  const written = new Set([...listed('files'), ...listed('settings'), ...carried]);
  // A root file has namesakes in other folders.
  const names = new Set([agentsFile.glob, ...listed('blocks'), ...listed('files')]);
  return (path) =>
    path.startsWith(`${layout.state}/`) ||
    written.has(path) ||
    names.has(path) ||
    (path.endsWith('.md') && names.has(posix.basename(path))) ||
    isRuleFile(path) ||
    SINGLE_FILE.test(path);
}
