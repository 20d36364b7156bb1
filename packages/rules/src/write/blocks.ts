// The generated block inside a root file, whose other text is a person's.
import { collecting, lineEndingOf, plainText } from '@keelson/core';
import {
  type FoundBlock,
  findBlock,
  handWritten,
  renderBlock,
  type Section,
  STUB,
  sectionHash,
  separatorAfter,
} from '../block.ts';
import type { GeneratedBlock } from '../compile/outputs.ts';
import { inStyleOf } from '../draft.ts';
import { sameMarkdown } from '../gist.ts';
import { styleOf } from '../style/house-style.ts';
import { editedSections } from './edits.ts';
import { absentOwners, isForAbsentHosts, ownersOf, PULL_OR_FORCE, type WriteJob } from './job.ts';

export function writeBlocks(job: WriteJob, blocks: readonly GeneratedBlock[]): void {
  const wanted = blocks.flatMap(({ sections }) => sections);
  for (const file of Object.keys(job.manifest.blocks)) {
    if (!blocks.some((block) => block.file === file)) collecting(job.problems, () => removeBlock(job, file, wanted));
  }
  for (const block of blocks)
    if (!isForAbsentHosts(job, block.hosts)) collecting(job.problems, () => writeBlock(job, block));
}

function standsInTheWay(job: WriteJob, file: string, found: FoundBlock, wanted: readonly Section[]): boolean {
  const edited = job.mayReplace(file) ? [] : editedSections(job, file, found, wanted);
  for (const { id, line } of edited) {
    const what = id.startsWith('rule ') ? `The generated copy of the ${id.replace(' ', ' "')}"` : 'Generated text';
    job.conflicts.push({ file, line, message: `${what} was edited by hand.`, remedy: PULL_OR_FORCE });
  }
  return edited.length > 0;
}

function isCurrent({ sections }: FoundBlock, wanted: readonly Section[]): boolean {
  const isSame = ({ id, text, source, hash }: Section, index: number) => {
    const found = sections[index];
    return found?.id === id && found.hash === (source ? hash : sectionHash(text)) && sameMarkdown(found.text, text);
  };
  return sections.length === wanted.length && wanted.every(isSame);
}

function writeBlock(job: WriteJob, { file, sections, hosts, twins, isShielded }: GeneratedBlock): void {
  const { draft, manifest } = job;
  const current = draft.read(file) === STUB ? undefined : draft.read(file);
  const found = findBlock(current ?? '', file);
  const owned = manifest.blocks[file];
  const block = renderBlock(sections, isShielded);
  let separator = owned?.separator;

  if (current === undefined) {
    separator = undefined;
    // Hosts load identical files once, so a new root file copies its twin's byte order mark and line endings.
    const model = [file, ...twins].map(draft.onDisk).find(Boolean) ?? styleOf(draft, file).lineEnding;
    draft.write(file, inStyleOf(model, block));
  } else if (!found) {
    separator = separatorAfter(current);
    draft.write(file, current + separator + block.replaceAll('\n', lineEndingOf(current)));
  } else if (standsInTheWay(job, file, found, sections)) return;
  else if (!isCurrent(found, sections) || current !== draft.onDisk(file)) {
    draft.write(file, found.before + block.replaceAll('\n', lineEndingOf(current)) + found.after);
  }
  for (const { source, text } of sections) if (source) job.past.rememberCopy(source, text);
  manifest.blocks[file] = {
    ...owned,
    hosts: ownersOf(job, hosts, owned),
    sections: sections.filter(({ source }) => !source).map(({ id }) => id),
    separator,
  };
}

export function removeBlock(job: WriteJob, file: string, wanted: readonly Section[] = []): void {
  const owned = job.manifest.blocks[file];
  if (!owned || absentOwners(job, owned).length > 0 || (owned.hosts.length === 0 && job.absent.length > 0)) return;
  const text = job.draft.read(file) ?? '';
  const found = findBlock(text, file);
  const kept = wanted.filter(({ id }) => found?.sections.some((section) => section.id === id));
  if (found && standsInTheWay(job, file, found, kept)) return;
  delete job.manifest.blocks[file];
  if (!found) return;
  const own = handWritten(text, file, owned.separator);
  job.draft.write(file, plainText(own).trim() === '' && owned.separator === undefined ? undefined : own);
}
