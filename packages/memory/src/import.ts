// A person's bulk import. Records are stored as given, after the secret scan.
import { join } from 'node:path';
import {
  collecting,
  isRecord,
  KeelsonError,
  type Problem,
  plainText,
  readText,
  schemaErrors,
  slug,
} from '@keelson/core';
import { parseDate } from './dates.ts';
import { quickHash } from './entry.ts';
import type { Memory } from './memory.ts';
import { type Fields, recordTypes } from './schemas.ts';
import validators from './schemas.ts?validators';
import { checkText, exclusively, freeFile, saveFile, stamp } from './write.ts';

export interface Imported {
  imported: number;
  /** Records that were there already, with the same id and text. */
  unchanged: number;
  skipped: Problem[];
}

/** What an export adds to a line: its file below the memory folder, the text around its body, and the files that go with it. */
export interface Stored {
  file: string;
  before: string;
  after: string;
  attached: Record<string, string>;
}

const STORED_FILE = /^(records|inbox|archive|tasks|confirmations)(\/[^./\\\0][^/\\\0]*)+\.(md|json)$/i;

function isStored(value: unknown): value is Stored {
  if (!isRecord(value) || !isRecord(value.attached)) return false;
  const texts = [value.before, value.after, ...Object.values(value.attached)];
  return (
    texts.every((text) => typeof text === 'string') &&
    [value.file, ...Object.keys(value.attached)].every((file) => STORED_FILE.test(`${file}`))
  );
}

/** Writes an exported entry's files, unless a different entry is in the way. */
function restore(
  memory: Memory,
  { file, before, after, attached }: Stored,
  body: string,
  isKnown: boolean,
): 'imported' | 'unchanged' | 'different' {
  const read = (path: string) => readText(join(memory.root, memory.folders.top, path), path);
  const current = read(file);
  if (current !== undefined && plainText(current) !== before + body + after) return 'different';
  if (current === undefined && isKnown) return 'different';
  for (const [path, text] of Object.entries({ ...attached, [file]: before + body + after }))
    if (read(path) === undefined) saveFile(memory, `${memory.folders.top}/${path}`, text);
  return current === undefined ? 'imported' : 'unchanged';
}

interface Line {
  stored?: Stored;
  line: number;
  fields: Fields & { id: string };
  body: string;
}

function parseLine(source: string, file: string, line: number): Omit<Line, 'fields'> & { fields: Fields } {
  function fail(message: string, remedy = 'Correct the line. Nothing was imported.'): never {
    throw new KeelsonError({ file, line, message, remedy });
  }
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    fail('This line is not valid JSON.');
  }
  if (!isRecord(value)) fail('This line is not a JSON object.');
  const known = /^(body|id|title|type|created|author|thread|tags|paths)$/i;
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== '');
  const { body, stored, ...fields } = Object.fromEntries(
    given.map(([key, item]) => [known.test(key) ? key.toLowerCase() : key, item]),
  );
  if (isStored(stored)) return { line, stored, fields: { id: `${fields.id}` }, body: `${body ?? ''}` };
  if (isRecord(stored) && 'file' in stored) fail('"stored" is not as an export writes it.');
  if (stored !== undefined) fields.stored = stored;
  if (typeof body !== 'string' || body.trim() === '') fail('This line has no "body" text.');
  for (const key of ['id', 'thread']) if (typeof fields[key] === 'number') fields[key] = String(fields[key]);
  if (typeof fields.type === 'string') fields.type = fields.type.trim().toLowerCase();
  if (typeof fields.created === 'string') {
    fields.created =
      parseDate(fields.created) ??
      fail('"created" is not a date that can be read one way only.', 'Write it as 2026-03-04. Nothing was imported.');
  }
  const [error] = schemaErrors(validators.record, fields);
  if (error)
    fail(
      `"${error.path.join('.')}" ${error.path[0] === 'type' ? `must be one of ${recordTypes.join(', ')}` : error.message}.`,
    );
  return {
    line,
    fields,
    body: plainText(body)
      .replace(/^\s*\n/, '')
      .trimEnd(),
  };
}

function parseLines(text: string, file: string): Line[] {
  const problems: Problem[] = [];
  const places = new Map<string | undefined, number>();
  const seen = new Map<string, Line>();
  for (const [index, source] of plainText(text).split('\n').entries()) {
    const parsed =
      /^\s*($|#|\/\/)/.test(source) || problems.length >= 20
        ? undefined
        : collecting(problems, () => parseLine(source, file, index + 1));
    if (!parsed) continue;
    const { fields, body } = parsed;
    const position = fields.thread === undefined ? undefined : (places.get(fields.thread) ?? 0) + 1;
    places.set(fields.thread, position ?? 0);
    // An id made from the content lets a second import of the same file add nothing.
    const id =
      fields.id ??
      `${slug(fields.title ?? body.slice(0, 80), 32) || 'record'}-${quickHash(JSON.stringify([fields, body, position])).slice(-8)}`;
    const earlier = seen.get(parsed.stored?.file ?? id);
    if (earlier && earlier.body !== body)
      problems.push({
        file,
        line: index + 1,
        message: `Line ${earlier.line} has the id "${id}" too.`,
        remedy: 'Give each its own. Nothing was imported.',
      });
    else seen.set(parsed.stored?.file ?? id, { ...parsed, fields: { position, ...fields, id } });
  }
  if (problems.length > 0) throw new KeelsonError(problems);
  return [...seen.values()];
}

/** A file name that is safe on every system, and that no other id shares even where letter case is ignored. */
export function nameFor(id: string): string {
  const isPlain = /^[a-z\d][a-z\d_-]{0,79}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id);
  return isPlain ? id : `${slug(id, 40) || 'record'}-${quickHash(id).slice(-8)}`;
}

export async function importRecords(memory: Memory, text: string, file: string): Promise<Imported> {
  const lines = parseLines(text, file);
  const { formatEntry } = await import('./format.ts');
  return exclusively(memory, async () => {
    const result: Imported = { imported: 0, unchanged: 0, skipped: [] };
    const { existing, ends } = await memory.read((index) => ({
      existing: lines.map(({ fields }) => index.list({ id: fields.id })[0]?.body),
      ends: new Map(
        [...new Set(lines.map(({ fields }) => fields.thread))].map((thread) => [
          thread,
          thread === undefined ? 0 : index.count({ thread }),
        ]),
      ),
    }));
    for (const [index, { line, fields, body, stored: exported }] of lines.entries()) {
      if (index % 2000 === 1999) memory.progress(`Importing: ${index + 1} of ${lines.length}`);
      const skip = (message: string) => result.skipped.push({ file, line, message });
      const known = existing[index];
      if (exported) {
        const secret = await checkText({
          body,
          'other fields': [exported.before, exported.after, ...Object.values(exported.attached)],
        }).catch((error: KeelsonError) => error);
        const outcome = secret ? undefined : restore(memory, exported, body, known !== undefined);
        if (outcome && outcome !== 'different') result[outcome] += 1;
        else
          skip(secret?.problems[0]?.message ?? `There is a different record "${fields.id}" already, which was kept.`);
        continue;
      }
      if (known?.startsWith(body)) result.unchanged += 1;
      else if (known !== undefined) skip(`There is a different record "${fields.id}" already, which was kept.`);
      if (known !== undefined) continue;
      const refusal = await checkText({ body, 'other fields': JSON.stringify(fields) }).catch(
        (error: KeelsonError) => error,
      );
      if (refusal) {
        skip(refusal.problems[0]?.message ?? '');
        continue;
      }
      const position = fields.position === undefined ? undefined : fields.position + (ends.get(fields.thread) ?? 0);
      const stored = { type: 'fact', created: stamp(memory), via: 'import', ...fields, position } as const;
      saveFile(memory, freeFile(memory, memory.folders.records, nameFor(fields.id)), formatEntry(stored, body));
      result.imported += 1;
    }
    await memory.read(() => undefined);
    return result;
  });
}
