// Changing, moving, amending and archiving a record.
import { join, posix } from 'node:path';
import { KeelsonError, plainText, readText, statOf } from '@keelson/core';
import { type Place, pinCitation } from './citations.ts';
import { type Entry, quickHash } from './entry.ts';
import { findEntry, type Memory } from './memory.ts';
import type { Fields } from './schemas.ts';
import { changeEntry, checkText, exclusively, fileIn, stamp } from './write.ts';

export interface Edit extends Pick<Fields, 'title' | 'type' | 'confidence' | 'tags' | 'paths' | 'error' | 'plan'> {
  append?: string;
  /** Takes the place of `find`, of `section`'s content, or else of the whole text. */
  replace?: string;
  find?: string;
  section?: string;
  cites?: readonly Place[];
  /** From `show`. The edit is refused if the record has changed since. */
  checksum?: string;
}

export interface Changed {
  id: string;
  path: string;
  checksum: string;
}

export function checksumOf({ root }: Memory, file: string): string {
  return quickHash(plainText(readText(join(root, file), file) ?? ''));
}

function update(memory: Memory, id: string, change: (entry: Entry) => Promise<string>): Promise<Changed> {
  return exclusively(memory, async () => {
    const path = await change(await findEntry(memory, id));
    return { id, path, checksum: checksumOf(memory, path) };
  });
}

function replaceSection({ body, file }: Entry, heading: string, content: string): string {
  const lines = body.split('\n');
  let fenced = false;
  const depths = lines.map((line) => {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    return fenced ? 0 : (/^(#{1,6}) /.exec(line)?.[1]?.length ?? 0);
  });
  const name = (line: string) =>
    line
      .replace(/^#+\s*/, '')
      .trim()
      .toLowerCase();
  const starts = lines.flatMap((line, index) => (depths[index] && name(line) === name(heading) ? [index] : []));
  const [start = 0] = starts;
  if (starts.length !== 1)
    throw new KeelsonError({
      file,
      message: `This record has ${starts.length} sections "${heading}".`,
      remedy: 'Name a heading that it has once.',
    });
  const end = depths.findIndex((depth, index) => index > start && depth > 0 && depth <= (depths[start] ?? 0));
  return [...lines.slice(0, start + 1), '', content.trim(), ...(end < 0 ? [] : ['', ...lines.slice(end)])].join('\n');
}

function editedBody(entry: Entry, { append, replace, find, section }: Edit): string {
  let { body } = entry;
  if (replace === undefined && (find ?? section) !== undefined)
    throw new KeelsonError({ message: 'There is nothing to put there.', remedy: 'Add --replace.' });
  if (replace !== undefined && section !== undefined) body = replaceSection(entry, section, replace);
  else if (replace !== undefined && find !== undefined) {
    const parts = body.split(find);
    if (parts.length !== 2)
      throw new KeelsonError({
        file: entry.file,
        message: `The text to find is there ${parts.length - 1} times.`,
        remedy: 'Give text that is there once.',
      });
    body = parts.join(replace);
  } else body = replace ?? body;
  const edited = plainText(append ? `${body}\n\n${append}` : body).trimEnd();
  if (edited === '')
    throw new KeelsonError({
      file: entry.file,
      message: 'This would leave the record empty.',
      remedy: 'Archive it instead.',
    });
  return edited;
}

export function editRecord(memory: Memory, id: string, edit: Edit): Promise<Changed> {
  const { append, replace, find: _, section: __, cites, checksum, ...fields } = edit;
  return update(memory, id, async (entry) => {
    if (checksum !== undefined && checksum !== checksumOf(memory, entry.file)) {
      throw new KeelsonError(
        {
          file: entry.file,
          message: 'This record has changed since that checksum.',
          remedy: 'Show it again, and redo the edit.',
        },
        'refused',
      );
    }
    const citations = cites?.length ? cites.map((place) => pinCitation(memory.root, place)) : undefined;
    await checkText({ text: [append, replace], ...fields, 'cited code': citations?.map(({ code }) => code) });
    const changes = Object.fromEntries(
      Object.entries({ ...fields, citations }).filter(([, value]) => value !== undefined),
    );
    const body = editedBody(entry, edit);
    if (body === entry.body && Object.keys(changes).length === 0)
      throw new KeelsonError({ message: 'This edit changes nothing.', remedy: 'See `keelson memory edit --help`.' });
    return changeEntry(memory, entry, { ...changes, updated: stamp(memory) }, { body });
  });
}

/** Moves a record within `records/`, or brings an archived one back. Its id stays. */
export function moveRecord(memory: Memory, id: string, destination: string): Promise<Changed> {
  return update(memory, id, async (entry) => {
    const path = posix.join(
      memory.folders.records,
      destination.replaceAll('\\', '/'),
      /\.md$/i.test(destination) ? '' : posix.basename(entry.file),
    );
    const wasRecord = entry.place === 'records' || (entry.place === 'archive' && !entry.waiting && !entry.task);
    if (!wasRecord)
      throw new KeelsonError(
        {
          file: entry.file,
          message: 'A note becomes a record only through the gate.',
          remedy: 'See `keelson memory review`.',
        },
        'refused',
      );
    if (!path.startsWith(`${memory.folders.records}/`) || path.includes('/.', memory.folders.records.length)) {
      throw new KeelsonError({
        message: `"${destination}" is not a place under ${memory.folders.records}.`,
        remedy: 'Give a folder, or a name that ends in .md.',
      });
    }
    if (path !== entry.file && statOf(join(memory.root, path)))
      throw new KeelsonError({ file: path, message: 'There is a file here already.', remedy: 'Choose another name.' });
    return changeEntry(memory, entry, {}, { to: path });
  });
}

const logged = (memory: Memory, entry: Entry, change: string, reason: string, was?: string): Fields => ({
  updated: stamp(memory),
  history: [...(entry.history ?? []), { at: stamp(memory), change, reason, was }],
});

export function archiveEntry(memory: Memory, entry: Entry, reason: string, change = 'archived'): Promise<string> {
  return changeEntry(memory, entry, logged(memory, entry, change, reason), {
    to: entry.place === 'archive' ? undefined : fileIn(memory, memory.folders.archive, entry),
  });
}

export async function archiveRecord(memory: Memory, id: string, reason: string): Promise<Changed> {
  await checkText({ reason });
  return update(memory, id, (entry) => archiveEntry(memory, entry, reason));
}

export interface Amendment {
  as: 'correct' | 'gotcha' | 'retract' | 'validated' | 'invalidated' | 'refined';
  reason: string;
  text?: string;
  cites?: readonly Place[];
}

/** Changes what a record claims, and keeps the reason and the old text. */
export async function amendRecord(
  memory: Memory,
  id: string,
  { as, reason, text, cites = [] }: Amendment,
): Promise<Changed> {
  const citations = cites.map((place) => pinCitation(memory.root, place));
  await checkText({ text, reason, 'cited code': citations.map(({ code }) => code) });
  return update(memory, id, async (entry) => {
    if (as === 'retract') return archiveEntry(memory, entry, reason, 'retracted');
    const isVerdict = as !== 'correct' && as !== 'gotcha';
    if (isVerdict && entry.type !== 'assumption')
      throw new KeelsonError({
        file: entry.file,
        message: `Only an assumption can be ${as}, and this is a ${entry.type}.`,
      });
    if (!text?.trim() && (as === 'correct' || as === 'refined'))
      throw new KeelsonError({ message: 'The new text is missing.', remedy: 'Add --text.' });
    const body = text?.trim() || (as === 'gotcha' ? `${entry.body}\n\nBeware: ${reason}` : entry.body);
    const changes: Fields = {
      ...logged(memory, entry, as === 'correct' ? 'corrected' : as, reason, text ? entry.body : undefined),
      ...(isVerdict ? { status: as } : as === 'gotcha' && { type: as }),
      ...(citations.length > 0 && { citations }),
      contradicts: undefined,
    };
    return changeEntry(memory, entry, changes, { body: plainText(body) });
  });
}
