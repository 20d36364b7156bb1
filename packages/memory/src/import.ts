// A person's bulk import. Records are stored as given, after the secret scan.
import { join } from 'node:path';
import { KeelsonError, type Problem, plainText, readText, slug } from '@keelson/core';
import { quickHash } from './entry.ts';
import { entryOf } from './files.ts';
import { type Line, parseLines, type Stored } from './import-lines.ts';
import { sameTextKey } from './likeness.ts';
import type { Memory } from './memory.ts';
import { checkText, exclusively, freeFile, saveFile, stamp } from './write.ts';

/** What became of an import's lines. */
export interface Imported {
  imported: number;
  /** Records that were there already, with the same id and text. */
  unchanged: number;
  skipped: Problem[];
}

type Outcome = 'imported' | 'unchanged' | { skipped: string };

/** A file name that is safe on every system, and that no other id shares even where letter case is ignored. */
export function nameFor(id: string): string {
  const isPlain = /^[a-z\d][a-z\d_-]{0,79}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id);
  return isPlain ? id : `${slug(id, 40) || 'record'}-${quickHash(id).slice(-8)}`;
}

const inTheWay = ({ fields }: Line): Outcome => ({
  skipped: `There is a different record "${fields.id}" already, which was kept.`,
});

async function refusalOf(texts: Record<string, unknown>): Promise<Outcome | undefined> {
  try {
    await checkText(texts);
    return undefined;
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    return { skipped: error.problems[0]?.message ?? '' };
  }
}

/** Writes an exported entry's files, unless a different entry is in the way. */
async function restore(memory: Memory, line: Line, stored: Stored, isKnown: boolean): Promise<Outcome> {
  const { file, before, after, attached } = stored;
  const refusal = await refusalOf({ body: line.body, 'other fields': [before, after, ...Object.values(attached)] });
  if (refusal) return refusal;
  const read = (path: string) => readText(join(memory.root, memory.folders.top, path), path);
  const [current, wanted] = [read(file), before + line.body + after];
  if (current === undefined ? isKnown : plainText(current) !== wanted) return inTheWay(line);
  for (const [path, text] of Object.entries({ ...attached, [file]: wanted }))
    if (read(path) === undefined) saveFile(memory, `${memory.folders.top}/${path}`, text);
  return current === undefined ? 'imported' : 'unchanged';
}

/** Stores JSON Lines as records, without the gate. `file` is what a problem calls the text. */
export async function importRecords(memory: Memory, text: string, file = 'input'): Promise<Imported> {
  const lines = parseLines(text, file);
  const { formatEntry } = await import('./format.ts');

  /** `known` is the text of the entry that has its id, and `threadEnd` the number of entries in its thread. */
  async function store(line: Line, known: string | undefined, threadEnd = 0): Promise<Outcome> {
    const { fields, body, stored } = line;
    if (stored) return restore(memory, line, stored, known !== undefined);
    if (known !== undefined) return sameTextKey(known) === sameTextKey(body) ? 'unchanged' : inTheWay(line);
    const refusal = await refusalOf({ body, 'other fields': JSON.stringify(fields) });
    if (refusal) return refusal;
    const position = fields.position === undefined ? undefined : fields.position + threadEnd;
    const record = { type: 'fact', created: stamp(memory), via: 'import', ...fields, position } as const;
    saveFile(memory, freeFile(memory, memory.folders.records, nameFor(fields.id)), formatEntry(record, body));
    return 'imported';
  }

  return exclusively(memory, async () => {
    const result: Imported = { imported: 0, unchanged: 0, skipped: [] };
    const threads = [...new Set(lines.map(({ fields }) => fields.thread))];
    const { known, ends } = await memory.read((index) => ({
      known: lines.map(({ fields }) => index.list({ id: fields.id }).map(entryOf)[0]?.body),
      ends: new Map(threads.map((thread) => [thread, thread === undefined ? 0 : index.count({ thread })])),
    }));
    for (const [index, line] of lines.entries()) {
      if (index % 2000 === 1999) memory.progress(`Importing: ${index + 1} of ${lines.length}`);
      const outcome = await store(line, known[index], ends.get(line.fields.thread));
      if (typeof outcome === 'string') result[outcome] += 1;
      else result.skipped.push({ file, line: line.line, message: outcome.skipped });
    }
    // The index is built now, so that the next hook does not have to.
    await memory.read(() => undefined);
    return result;
  });
}
