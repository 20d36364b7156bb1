// Whether generated text was changed by a person.
import { plainText } from '@keelson/core';
import { type FoundBlock, type FoundSection, handWritten, ruleFileOf, type Section, sectionHash } from '../block.ts';
import { bodyIn } from '../compile/copies.ts';
import type { GeneratedFile } from '../compile/outputs.ts';
import { type Copy, copiedFrom, readCopy, scopeHash } from '../copy.ts';
import { splitRule, trimBody } from '../frontmatter.ts';
import { frontmatterGist, gistHash, gistOf, sameMarkdown } from '../gist.ts';
import { ANY_TEXT, contentHash } from '../manifest.ts';
import { sidesOf } from '../merges.ts';
import { ALWAYS } from '../model/scope.ts';
import { unlessFaulty } from '../model/view.ts';
import { isKeelsonRule } from '../rule-files.ts';
import type { WriteJob } from './job.ts';

/** Whether `text` in `file` is what some version of `source` gives. */
export function onceCameFrom(job: WriteJob, source: string, file: string, text: string): boolean {
  const { draft, past } = job;
  if (past.written.texts[source]?.includes(sectionHash(text))) return true;
  const kind = isKeelsonRule(source) ? 'rule' : 'source';
  function gives(version: string | undefined): boolean {
    const own = plainText(handWritten(version ?? '', source));
    const bodies = [trimBody(own), unlessFaulty(() => splitRule(own, source).body, '')];
    const copyOf = (body: string) => bodyIn({ draft }, { ...ALWAYS, kind, name: '', file: source, body }, file);
    return bodies.some((body) => body !== '' && [body, copyOf(body)].some((copy) => sameMarkdown(copy, text)));
  }
  if (unlessFaulty(() => gives(draft.onDisk(source)), false)) return true;
  for (const version of past.versionsOf(source)) if (unlessFaulty(() => gives(version), false)) return true;
  return false;
}

/** The sections that a person changed or deleted, unless the result is what would be written anyway. */
export function editedSections(
  job: WriteJob,
  file: string,
  found: FoundBlock,
  wanted: readonly Section[],
): FoundSection[] {
  const wantedById = new Map(wanted.map((section) => [section.id, section]));
  function isEdited({ id, text, hash }: FoundSection): boolean {
    const section = wantedById.get(id);
    if (section && sameMarkdown(text, section.text)) return false;
    if (hash !== undefined) return hash !== contentHash(text) && hash !== sectionHash(text);
    // With no hash, it came from a rule of the project's, even if a preset's has taken its place.
    return !onceCameFrom(job, (!section?.hash && section?.source) || ruleFileOf(id), file, text);
  }
  const present = new Set(found.sections.map(({ id }) => id));
  const deleted = (job.manifest.blocks[file]?.sections ?? []).filter((id) => !present.has(id) && wantedById.has(id));
  return [...found.sections.filter(isEdited), ...deleted.map((id) => ({ id, text: '', hash: '', line: found.line }))];
}

function isSameCopy(one: Copy, other: Copy): boolean {
  return frontmatterGist(one.headerText) === frontmatterGist(other.headerText) && sameMarkdown(one.body, other.body);
}

/** Whether a copy has the frontmatter that it was generated with, or the one that it would be given now. */
function isScopeKept(copy: Copy, generated: Copy | undefined, isInManifest: boolean): boolean {
  const scope = scopeHash(copy.headerText);
  if (generated?.scope === scope) return true;
  // An old notice records no scope, so only the manifest's hash could show an edit.
  return copy.scope === undefined ? !isInManifest : copy.scope === scope;
}

/** Whether a person changed a generated file. `wanted` is absent for one that is no longer needed. */
export function isEditedFile(job: WriteJob, file: string, current: string, wanted?: GeneratedFile): boolean {
  const owned = job.manifest.files[job.draft.real(file)];
  // Both sides of a conflict are in git.
  if (owned?.hash === ANY_TEXT || (sidesOf(current) && !sidesOf(wanted?.text ?? ''))) return false;
  const hash = gistHash(file, current);
  if (owned && [contentHash(current), hash].includes(owned.hash)) return false;
  if (owned?.mergedHashes?.includes(hash)) return false;
  // A file that git ignores is left behind when the manifest moves on.
  if (job.past.written.texts[file]?.includes(hash)) return false;

  const source = copiedFrom(current);
  const copy = source && unlessFaulty(() => readCopy(current, file), undefined);
  if (!source || !copy) return true;
  const generated = wanted && readCopy(wanted.text, file);
  if (!isScopeKept(copy, generated, owned !== undefined)) return true;
  if (generated && sameMarkdown(copy.body, generated.body)) return false;
  return !onceCameFrom(job, source, file, copy.body);
}

/** Whether a file says what it should, however it has been formatted since. */
export function isCurrent(current: string, { file, text, isList, source }: GeneratedFile): boolean {
  if (current === text) return true;
  const lines = (list: string) => plainText(list).split('\n').filter(Boolean).sort().join('\n');
  if (isList) return lines(current) === lines(text);
  if (!source) return gistOf(file, current) === gistOf(file, text);
  const [copy, generated] = [unlessFaulty(() => readCopy(current, file), undefined), readCopy(text, file)];
  return (
    copy !== undefined &&
    copy.scope === generated.scope &&
    copiedFrom(current) === source &&
    isSameCopy(copy, generated)
  );
}
