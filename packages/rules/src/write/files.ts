// Files that are Keelson's alone.
import { collecting, plainText } from '@keelson/core';
import type { GeneratedFile } from '../compile.ts';
import { inStyleOf } from '../draft.ts';
import { contentHash } from '../manifest.ts';
import { absentOwners, ownersOf, PULL_OR_FORCE, UNDO_OR_FORCE, type WriteJob } from './job.ts';

export function writeFiles(job: WriteJob, files: readonly GeneratedFile[]): void {
  const wanted = new Map<string, GeneratedFile>();
  for (const generated of files) {
    // Names that differ only in letter case are one file on macOS and Windows.
    const key = job.draft.real(generated.file).toLowerCase();
    const rival = wanted.get(key);
    if (!rival) wanted.set(key, generated);
    else if (rival.text === generated.text) wanted.set(key, { ...rival, hosts: [...rival.hosts, ...generated.hosts] });
    else {
      const message = `Both "${rival.rule ?? rival.file}" and "${generated.rule ?? generated.file}" would be written here.`;
      job.problems.push({ file: generated.file, message, remedy: 'Rename one of them.' });
    }
  }
  const paths = new Set([...wanted.values()].map(({ file }) => job.draft.real(file)));
  for (const file of Object.keys(job.manifest.files)) {
    if (!paths.has(file)) collecting(job.problems, () => removeFile(job, file));
  }
  for (const generated of wanted.values()) collecting(job.problems, () => writeFile(job, generated));
}

function writeFile(job: WriteJob, { file, text, hosts, rule }: GeneratedFile): void {
  const { draft, manifest } = job;
  const key = draft.real(file);
  const owned = manifest.files[key];
  const current = draft.read(file);
  const hash = contentHash(text);
  if (current === undefined || (current !== text && plainText(current).trimEnd() !== text.trimEnd())) {
    if (current !== undefined && !owned) {
      const remedy = 'Run `keelson init` to adopt it, or rename it.';
      return void job.conflicts.push({
        file,
        line: 1,
        message: 'Keelson would write here, and did not write this file.',
        remedy,
      });
    }
    if (current !== undefined && contentHash(current) !== owned?.hash && !job.mayReplace(key)) {
      const line = firstDifference(plainText(current), text);
      return void job.conflicts.push({
        file,
        line,
        message: 'This generated file was edited by hand.',
        remedy: rule ? PULL_OR_FORCE : UNDO_OR_FORCE,
      });
    }
    // Hosts find no frontmatter behind a byte order mark, so only the line endings are kept.
    draft.write(file, inStyleOf(draft.onDisk(file)?.replace('\uFEFF', ''), text));
  }
  manifest.files[key] = { ...owned, hash, hosts: ownersOf(job, hosts, owned), rule };
}

function removeFile(job: WriteJob, file: string): void {
  const owned = job.manifest.files[file];
  const isShared = owned?.hosts.length === 0;
  if (!owned || absentOwners(job, owned).length > 0 || (isShared && job.absent.length > 0)) return;
  const current = job.draft.read(file);
  if (current !== undefined && contentHash(current) !== owned.hash && !job.mayReplace(file)) {
    const remedy = 'Move the edit elsewhere and delete the file, or run `keelson sync --force`.';
    return void job.conflicts.push({
      file,
      line: 1,
      message: 'This generated file is no longer needed, and was edited by hand.',
      remedy,
    });
  }
  job.draft.write(file, undefined);
  delete job.manifest.files[file];
}

function firstDifference(one: string, other: string): number {
  const otherLines = other.split('\n');
  return (
    Math.max(
      0,
      one.split('\n').findIndex((line, index) => line !== otherLines[index]),
    ) + 1
  );
}
