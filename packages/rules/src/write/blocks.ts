// The generated block inside a root file, whose other text is a person's.
import { collecting, lineEndingOf, plainText } from '@keelson/core';
import {
  type FoundBlock,
  type FoundSection,
  findBlock,
  renderBlock,
  type Section,
  STUB,
  separatorAfter,
} from '../block.ts';
import type { GeneratedBlock } from '../compile.ts';
import { inStyleOf } from '../draft.ts';
import { contentHash } from '../manifest.ts';
import type { OwnedBlock } from '../schemas.ts';
import { absentOwners, ownersOf, PULL_OR_FORCE, type WriteJob } from './job.ts';

export function writeBlocks(job: WriteJob, blocks: readonly GeneratedBlock[]): void {
  for (const file of Object.keys(job.manifest.blocks)) {
    if (!blocks.some((block) => block.file === file)) collecting(job.problems, () => removeBlock(job, file));
  }
  for (const block of blocks) {
    // Hosts load identical files once, so a new root file copies its twin's byte order mark and line endings.
    const twins = blocks.filter((other) => other.sections === block.sections);
    const styleOf = () => [block, ...twins].map(({ file }) => job.draft.onDisk(file)).find(Boolean);
    collecting(job.problems, () => writeBlock(job, block, styleOf()));
  }
}

/** The sections that a person changed or deleted, unless the result is what would be written anyway. */
export function editedSections(
  found: FoundBlock,
  owned: OwnedBlock | undefined,
  wanted: readonly Section[],
): FoundSection[] {
  const wantedText = new Map(wanted.map(({ id, text }) => [id, text]));
  const present = new Set(found.sections.map(({ id }) => id));
  const changed = found.sections.filter(
    ({ id, text, hash }) => contentHash(text) !== hash && text !== wantedText.get(id),
  );
  const deleted = (owned?.sections ?? []).filter((id) => !present.has(id) && wantedText.has(id));
  return [...changed, ...deleted.map((id) => ({ id, text: '', hash: '', line: found.line }))];
}

function standsInTheWay(job: WriteJob, file: string, found: FoundBlock, wanted: readonly Section[]): boolean {
  const edited = job.mayReplace(file) ? [] : editedSections(found, job.manifest.blocks[file], wanted);
  for (const { id, line } of edited) {
    const what = id.startsWith('rule ') ? `The generated copy of the ${id.replace(' ', ' "')}"` : 'Generated text';
    job.conflicts.push({ file, line, message: `${what} was edited by hand.`, remedy: PULL_OR_FORCE });
  }
  return edited.length > 0;
}

function writeBlock(job: WriteJob, { file, sections, hosts }: GeneratedBlock, style: string | undefined): void {
  const { draft, manifest } = job;
  const current = draft.read(file) === STUB ? undefined : draft.read(file);
  const found = findBlock(current ?? '', file);
  const owned = manifest.blocks[file];
  const block = renderBlock(sections);
  let separator = owned?.separator;

  if (current === undefined) {
    separator = undefined;
    draft.write(file, inStyleOf(style, block));
  } else if (!found) {
    separator = separatorAfter(current);
    draft.write(file, current + separator + block.replaceAll('\n', lineEndingOf(current)));
  } else if (standsInTheWay(job, file, found, sections)) return;
  else if (plainText(current).trimEnd() !== plainText(found.before + block + found.after).trimEnd()) {
    draft.write(file, found.before + block.replaceAll('\n', lineEndingOf(current)) + found.after);
  }
  manifest.blocks[file] = {
    ...owned,
    hosts: ownersOf(job, hosts, owned),
    sections: sections.map(({ id }) => id),
    separator,
  };
}

function removeBlock(job: WriteJob, file: string): void {
  const owned = job.manifest.blocks[file];
  if (!owned || absentOwners(job, owned).length > 0 || (owned.hosts.length === 0 && job.absent.length > 0)) return;
  const found = findBlock(job.draft.read(file) ?? '', file);
  if (found && standsInTheWay(job, file, found, [])) return;
  delete job.manifest.blocks[file];
  if (!found) return;

  const { before, after } = found;
  // A checkout may have changed the line endings since the separator was added.
  const breaks = plainText(owned.separator ?? '').length;
  const trimmed = before.replace(new RegExp(`(\\r?\\n){${after.trim() ? 0 : breaks}}$`), '');
  const isEmpty = plainText(before + after).trim() === '';
  job.draft.write(file, isEmpty && owned.separator === undefined ? undefined : trimmed + after);
}
