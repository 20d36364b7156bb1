// Reads the JSON Lines of an import. One faulty line stops it before anything is written.
import { collecting, isRecord, KeelsonError, type Problem, plainText, schemaErrors, slug } from '@keelson/core';
import { parseDate } from './dates.ts';
import { quickHash, tidyBody } from './entry.ts';
import { type Fields, recordTypes } from './schemas.ts';
import validators from './schemas.ts?validators';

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

export interface Line {
  stored?: Stored;
  line: number;
  fields: Fields & { id: string };
  body: string;
}

type Fail = (message: string, remedy?: string) => never;
type ParsedLine = Omit<Line, 'fields'> & { fields: Fields };

const KNOWN_KEY = /^(body|id|title|type|created|author|thread|tags|paths)$/i;
const BLANK_OR_COMMENT = /^\s*($|#|\/\/)/;
const MAX_PROBLEMS = 20;

/** The line's keys that have a value, with the known ones in lower case. */
function objectIn(source: string, fail: Fail): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    fail('This line is not valid JSON.');
  }
  if (!isRecord(value)) fail('This line is not a JSON object.');
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== '');
  return Object.fromEntries(given.map(([key, item]) => [KNOWN_KEY.test(key) ? key.toLowerCase() : key, item]));
}

function checkedFields(given: Record<string, unknown>, fail: Fail): Fields {
  const fields = { ...given };
  for (const key of ['id', 'thread']) if (typeof fields[key] === 'number') fields[key] = String(fields[key]);
  if (typeof fields.type === 'string') fields.type = fields.type.trim().toLowerCase();
  if (typeof fields.created === 'string') {
    fields.created =
      parseDate(fields.created) ??
      fail('"created" is not a date that can be read one way only.', 'Write it as 2026-03-04. Nothing was imported.');
  }
  const [error] = schemaErrors(validators.record, fields);
  if (!error) return fields;
  const fault = error.path[0] === 'type' ? `must be one of ${recordTypes.join(', ')}` : error.message;
  return fail(`"${error.path.join('.')}" ${fault}.`);
}

function parseLine(source: string, file: string, line: number): ParsedLine {
  function fail(message: string, remedy = 'Correct the line. Nothing was imported.'): never {
    throw new KeelsonError({ file, line, message, remedy });
  }
  const { body, stored, ...fields } = objectIn(source, fail);
  if (isStored(stored)) return { line, stored, fields: { id: `${fields.id}` }, body: `${body ?? ''}` };
  if (isRecord(stored) && 'file' in stored) fail('"stored" is not as an export writes it.');
  if (stored !== undefined) fields.stored = stored;
  if (typeof body !== 'string' || body.trim() === '') fail('This line has no "body" text.');
  return { line, fields: checkedFields(fields, fail), body: tidyBody(body) };
}

/** Gives a line its id, and its place in its thread. `lengths` counts the lines of each thread so far. */
function identified(parsed: ParsedLine, lengths: Map<string | undefined, number>): Line {
  const { fields, body } = parsed;
  const position = fields.thread === undefined ? undefined : (lengths.get(fields.thread) ?? 0) + 1;
  lengths.set(fields.thread, position ?? 0);
  // An id made from the content lets a second import of the same file add nothing.
  const id =
    fields.id ??
    `${slug(fields.title ?? body.slice(0, 80), 32) || 'record'}-${quickHash(JSON.stringify([fields, body, position])).slice(-8)}`;
  return { ...parsed, fields: { position, ...fields, id } };
}

const contentOf = ({ body, fields }: Line) => JSON.stringify([body, Object.entries({ ...fields, position: 0 }).sort()]);

export function parseLines(text: string, file: string): Line[] {
  const problems: Problem[] = [];
  const lengths = new Map<string | undefined, number>();
  const seen = new Map<string, Line>();
  for (const [index, source] of plainText(text).split('\n').entries()) {
    if (BLANK_OR_COMMENT.test(source) || problems.length >= MAX_PROBLEMS) continue;
    const parsed = collecting(problems, () => identified(parseLine(source, file, index + 1), lengths));
    if (!parsed) continue;
    const key = parsed.stored?.file ?? parsed.fields.id;
    const earlier = seen.get(key);
    if (earlier && contentOf(earlier) !== contentOf(parsed))
      problems.push({
        file,
        line: parsed.line,
        message: `Line ${earlier.line} has the id "${parsed.fields.id}" too.`,
        remedy: 'Give each its own. Nothing was imported.',
      });
    else seen.set(key, parsed);
  }
  if (problems.length > 0) throw new KeelsonError(problems);
  return [...seen.values()];
}
