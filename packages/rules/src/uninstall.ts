import { type Change, collecting, layout, lineEndingOf, type Problem, plainText } from '@keelson/core';
import { findBlock, STUB, sectionHash, separatorAfter } from './block.ts';
import { copiedFrom, withoutNotice } from './copy.ts';
import { inStyleOf, openDraft } from './draft.ts';
import { contentHash, readManifest, readOriginals, writeManifest, writeStored } from './manifest.ts';
import { settleBlocks } from './merges.ts';
import { unlessFaulty } from './model/view.ts';
import { putBackReplacedBlocks } from './replaced.ts';
import { isKeelsonRule } from './rule-files.ts';
import type { Originals } from './schemas.ts';
import { writeBlocks } from './write/blocks.ts';
import { writeConfig } from './write/config.ts';
import { copiesOnDisk, writeFiles } from './write/files.ts';
import { absentOwners, type WriteJob } from './write/job.ts';
import { pastOf, writePast } from './write/past.ts';
import { writeSettings } from './write/settings.ts';

export interface UninstallOptions {
  root: string;
  /** Hosts whose files are to stay as they are. */
  absent?: readonly string[];
  /** Leave the compiled rules as plain, hand-owned text, instead of giving back the originals. */
  keepOutput?: boolean;
}

export interface UninstallPlan {
  changes: Change[];
  problems: Problem[];
  warnings: Problem[];
}

/** Plans the removal of all that Keelson generated. It needs only the committed files, and no adapter. */
export function planUninstall({ root, absent = [], keepOutput }: UninstallOptions): UninstallPlan {
  const draft = openDraft(root);
  const manifest = readManifest(draft);
  const originals = readOriginals(draft);
  const past = pastOf(draft);
  settleBlocks(draft, manifest);
  Object.assign(manifest.settings, past.written.settings);
  const job: WriteJob = {
    draft,
    manifest,
    past,
    absent,
    mayReplace: () => false,
    conflicts: [],
    problems: [],
    warnings: [],
  };
  const hadBlock = Object.keys(manifest.blocks);

  if (keepOutput) collecting(job.problems, () => release(job, copiesOfRules(job), hadBlock));
  writeFiles(job, []);
  writeBlocks(job, []);
  writeSettings(job, []);

  const edited = [...new Set(job.conflicts.flatMap(({ file }) => file ?? []))];
  release(job, edited, edited);
  manifest.copies = Object.fromEntries(
    Object.entries(manifest.copies ?? {}).filter(([, hosts]) => absentOwners(job, { hosts }).length > 0),
  );
  for (const file of edited)
    job.warnings.push({ file, message: 'This was edited by hand, so the edited text stays, as your own.' });

  const stillOwned = (file: string) => file in manifest.files || file in manifest.blocks;
  const candidates = Object.keys(originals.files).filter((file) => !stillOwned(file));
  // While another host still gets the rules, giving back a file that it reads would deliver them twice.
  const restorable = absent.length > 0 ? candidates.filter((file) => hadBlock.includes(file)) : candidates;
  if (!keepOutput) restoreOriginals(job, originals, restorable, hadBlock);
  if (!keepOutput && absent.length === 0) putBackReplacedBlocks(draft, originals);
  if (!keepOutput) writeStored(draft, layout.originals, originals);
  writeManifest(draft, manifest);
  const forgotten = Object.keys(past.written.settings).filter((file) => !manifest.settings[file]);
  for (const file of forgotten) delete past.written.settings[file];
  if (forgotten.length > 0) writePast(draft, past);
  if (absent.length > 0) writeConfig(draft, { hosts: absent });
  const isState = ({ path }: Change) => Number(path.startsWith(`${layout.state}/`));
  return {
    changes: draft.changes().sort((a, b) => isState(a) - isState(b)),
    problems: job.problems,
    warnings: job.warnings,
  };
}

function copiesOfRules(job: WriteJob): string[] {
  const listed = Object.entries(job.manifest.files).filter(([, { rule }]) => rule);
  const copies = [...copiesOnDisk(job), ...listed.map(([file, { hosts }]) => [file, hosts] as const)];
  return copies
    .filter(
      ([file, hosts]) =>
        absentOwners(job, { hosts }).length === 0 && isKeelsonRule(copiedFrom(job.draft.read(file) ?? '') ?? ''),
    )
    .map(([file]) => file);
}

/** Hands generated rule text over to the user, by taking the markers off it and forgetting it. */
function release(job: WriteJob, files: string[], blocks: string[]): void {
  const { draft, manifest } = job;
  const isOurs = (owned: { hosts: string[] } | undefined) => owned && absentOwners(job, owned).length === 0;
  for (const file of files) {
    const text = unlessFaulty(() => draft.read(file), undefined);
    if (!isOurs(manifest.files[file]) && !copiedFrom(text ?? '')) continue;
    if (text !== undefined) draft.write(file, inStyleOf(text, withoutNotice(plainText(text))));
    delete manifest.files[file];
  }
  for (const file of blocks) {
    const text = draft.read(file) ?? '';
    const found = isOurs(manifest.blocks[file]) && findBlock(text, file);
    if (!found) continue;
    const kept = found.sections.filter(
      ({ id, text, hash }) =>
        !['contract', 'digest'].includes(id) || (hash !== contentHash(text) && hash !== sectionHash(text)),
    );
    if (kept.length === 0) continue;
    const plain = kept.map((section) => `${section.text}\n`).join('\n');
    draft.write(file, found.before + plain.replaceAll('\n', lineEndingOf(text)) + found.after);
    delete manifest.blocks[file];
  }
}

export function restoreOriginals(
  { draft, warnings }: WriteJob,
  originals: Originals,
  files: string[],
  hadBlock = files,
): void {
  for (const file of files) {
    const original = originals.files[file];
    const current = draft.read(file);
    if (original === undefined) continue;
    if (current === undefined || current === STUB || current === original) draft.write(file, original);
    else if (hadBlock.includes(file)) {
      const added = current.replace(/^\uFEFF?(\r?\n)*/, '');
      const hasOriginal = plainText(current).includes(plainText(original).trim());
      if (!hasOriginal) draft.write(file, original + separatorAfter(original) + added);
    } else {
      warnings.push({
        file,
        message: `This file is yours now, so the one that it replaced stays in ${layout.originals}.`,
      });
      continue;
    }
    delete originals.files[file];
  }
}
