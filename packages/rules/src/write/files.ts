// Files that are Keelson's alone.
import { type Content, collecting, formatJson, type Problem, parseJson, plainText } from '@keelson/core';
import type { GeneratedFile } from '../compile/outputs.ts';
import { copiedFrom, readCopy } from '../copy.ts';
import { openDraft } from '../draft.ts';
import { gistHash } from '../gist.ts';
import { ANY_TEXT, inHouseStyle, readManifest } from '../manifest.ts';
import { sidesOf } from '../merges.ts';
import { unlessFaulty } from '../model/view.ts';
import { styledFrontmatter } from '../style/frontmatter.ts';
import { styleOf } from '../style/house-style.ts';
import { printJson } from '../style/json.ts';
import { isCurrent, isEditedFile } from './edits.ts';
import { absentOwners, isForAbsentHosts, ownersOf, PULL_OR_FORCE, UNDO_OR_FORCE, type WriteJob } from './job.ts';

const isCopy = (text: string) => copiedFrom(sidesOf(text)?.[0] ?? text) !== undefined;

/** What is not text is compared in base64. */
const comparable = (content: Content | undefined) =>
  typeof content === 'object' ? Buffer.from(content).toString('base64') : content;

/** The copies of rules that are there, with the hosts of their folder. */
export function copiesOnDisk({ draft, manifest }: Pick<WriteJob, 'draft' | 'manifest'>): Map<string, string[]> {
  const copies = Object.entries(manifest.copies ?? {}).flatMap(([folder, hosts]) =>
    draft
      .glob(`${folder}/**/*.{md,mdc}`)
      .filter((file) => isCopy(unlessFaulty(() => draft.read(file), '') ?? ''))
      .map((file): [string, string[]] => [draft.real(file), hosts]),
  );
  return new Map(copies);
}

/** The files of a project that are wholly Keelson's. */
export function generatedFiles(root: string): string[] {
  const draft = openDraft(root);
  const manifest = readManifest(draft);
  return [...Object.keys(manifest.files), ...copiesOnDisk({ draft, manifest }).keys()];
}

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
  const listed = Object.entries(job.manifest.files).map(([file, { hosts }]): [string, string[]] => [file, hosts]);
  for (const [file, hosts] of new Map([...copiesOnDisk(job), ...listed])) {
    if (!paths.has(file)) collecting(job.problems, () => removeFile(job, file, hosts));
  }
  for (const generated of wanted.values()) {
    if (!isForAbsentHosts(job, generated.hosts)) collecting(job.problems, () => writeFile(job, generated));
  }
}

/** A copy has been styled already, because its notice holds a hash of its frontmatter. */
function styled({ draft }: WriteJob, { file, text, source, isVerbatim }: GeneratedFile): string {
  if (source || isVerbatim) return text;
  if (file.endsWith('.md')) return styledFrontmatter(text, styleOf(draft, file));
  // Any other JSON is a person's, such as a skill's data, and is copied as it is.
  const value = file.endsWith('.json') ? parseJson(text, file).value : undefined;
  return value !== undefined && formatJson(value) === text ? printJson(value, styleOf(draft, file)) : text;
}

function obstacleTo(job: WriteJob, generated: GeneratedFile, current: string): Problem | undefined {
  const { file, text, isList } = generated;
  const key = job.draft.real(file);
  if (isList) return undefined;
  if (!job.manifest.files[key] && !isCopy(current)) {
    const remedy = 'Run `keelson init` to adopt it, or rename it.';
    return { file, line: 1, message: 'Keelson would write here, and did not write this file.', remedy };
  }
  if (job.mayReplace(key) || !isEditedFile(job, file, current, generated)) return undefined;
  const line = firstDifference(plainText(current), text);
  return { file, line, message: 'This generated file was edited by hand.', remedy: remedyForEdit(generated) };
}

function remedyForEdit({ source, carries }: GeneratedFile): string {
  if (carries) return `Make the edit in ${carries}, then run \`keelson sync --force\`.`;
  return source ? PULL_OR_FORCE : UNDO_OR_FORCE;
}

function contentFor({ draft }: WriteJob, generated: GeneratedFile): Content | undefined {
  const { file, text, encoding, isVerbatim, isList } = generated;
  if (encoding) return Buffer.from(text, encoding);
  if (isVerbatim) return text;
  return isList && text === '' ? undefined : inHouseStyle(draft, file, text);
}

function writeFile(job: WriteJob, unstyled: GeneratedFile): void {
  const { draft, manifest, past } = job;
  const generated = { ...unstyled, text: styled(job, unstyled) };
  const { file, text, hosts, source, isList, carries, executable } = generated;
  const key = draft.real(file);
  const current = comparable(draft.content(file));
  const needsWriting = current === undefined || !isCurrent(current, generated);
  const obstacle = needsWriting && current !== undefined && obstacleTo(job, generated, current);
  if (obstacle) return void job.conflicts.push(obstacle);
  if (needsWriting) draft.write(file, contentFor(job, generated));
  if (executable !== undefined) draft.setRunBit(file, executable);

  const owned = manifest.files[key];
  if (source) {
    if (needsWriting) past.rememberCopy(source, generated.body ?? readCopy(text, file).body);
    delete manifest.files[key];
    return;
  }
  const hash = isList ? ANY_TEXT : gistHash(file, text);
  if (needsWriting && !isList) past.remember(file, hash);
  manifest.files[key] = {
    ...owned,
    hash,
    hosts: ownersOf(job, hosts, owned),
    rule: undefined,
    isCarried: carries ? true : undefined,
  };
}

function removeFile(job: WriteJob, file: string, hosts: string[]): void {
  if (absentOwners(job, { hosts }).length > 0 || (hosts.length === 0 && job.absent.length > 0)) return;
  const current = comparable(job.draft.content(file));
  if (current !== undefined && !job.mayReplace(file) && isEditedFile(job, file, current)) {
    const keep = isCopy(current)
      ? 'Take its notice out to keep it as your own'
      : 'Move the edit elsewhere and delete the file';
    return void job.conflicts.push({
      file,
      line: 1,
      message: 'This generated file is no longer needed, and was edited by hand.',
      remedy: `${keep}, or run \`keelson sync --force\`.`,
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
