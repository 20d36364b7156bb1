// A record's file: Markdown under YAML frontmatter. It is loaded on demand, since a warm index needs no parsing.
import { posix } from 'node:path';
import {
  isRecord,
  KeelsonError,
  lineEndingOf,
  mergeConflict,
  newerFormat,
  type Problem,
  plainText,
  type Schema,
  schemaErrors,
} from '@keelson/core';
import { Document, isMap, parseDocument, stringify } from 'yaml';
import { parseDate } from './dates.ts';
import { type Entry, placeOf } from './entry.ts';
import { type Fields, schemas } from './schemas.ts';
import validators from './schemas.ts?validators';

const FRONTMATTER = /^\s*---[ \t]*\n(?:([\s\S]*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const STYLE = { lineWidth: 0 };
const shapes = schemas.record.properties ?? {};

// Every scalar is read as text and typed by the schema, so an id such as 007 or a title such as "No" stays as written.
function typed(value: unknown, shape: Schema | undefined): unknown {
  if (shape?.type === 'array') {
    const items = typeof value === 'string' ? value.split(/,(?![^{]*\})/).map((item) => item.trim()) : value;
    return Array.isArray(items) ? items.map((item) => typed(item, shape.items)) : items;
  }
  if (isRecord(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, typed(child, shape?.properties?.[key])]),
    );
  if (typeof value !== 'string') return value;
  return shape?.enum
    ? value.trim().toLowerCase()
    : shape?.type === 'integer' || shape?.type === 'number'
      ? Number(value)
      : value;
}

function readFields(yaml: string, file: string): { fields: Fields; problem?: Problem } {
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const [error] = document.errors;
  const fault = (line: number, message: string) => ({
    file,
    line,
    message,
    remedy: 'Correct it. Until then, search sees only the text.',
  });
  if (error || !(document.contents === null || isMap(document.contents))) {
    const cause = error?.message.split(/ at line|\n/)[0] ?? 'it is not a list of keys';
    return {
      fields: {},
      problem: fault((error?.linePos?.[0].line ?? 1) + 1, `This frontmatter is not valid: ${cause}.`),
    };
  }
  const given = Object.entries<unknown>(document.toJS({ maxAliasCount: 20 }) ?? {}).map(
    ([key, value]) => [key.toLowerCase(), value] as const,
  );
  const known = given.filter(
    ([key, value]) =>
      Object.hasOwn(shapes, key) &&
      value !== null &&
      !/^(|~|null)$/.test(typeof value === 'string' && key !== 'id' ? value : '-'),
  );
  const fields: Record<string, unknown> = Object.fromEntries(
    known.map(([key, value]) => [key, typed(value, shapes[key])]),
  );

  const faults = schemaErrors(validators.record, fields);
  for (const key of ['created', 'updated']) {
    const date = typeof fields[key] === 'string' ? parseDate(fields[key]) : undefined;
    if (date) fields[key] = date;
    else if (key in fields)
      faults.push({ path: [key], message: 'is not a date that can be read one way only, such as 2026-03-04' });
  }
  for (const { path } of faults) delete fields[path[0] ?? ''];
  const [first] = faults;
  const line = yaml.split('\n').findIndex((source) => source.toLowerCase().startsWith(`${first?.path[0]}:`)) + 2;
  return {
    fields,
    problem:
      newerFormat(file, fields.format, 1) ??
      (first && { ...fault(line, `"${first.path.join('.')}" ${first.message}.`), remedy: 'Correct it.' }),
  };
}

export function parseEntry(source: string, file: string): Entry {
  const text = plainText(source);
  const header = FRONTMATTER.exec(text);
  const unclosed = !header && /^\s*---[ \t]*\n\w+:/.test(text);
  const { fields, problem } = header ? readFields(header[1] ?? '', file) : { fields: {} as Fields, problem: undefined };
  const lostHeader = problem && Object.keys(fields).length === 0;
  const body = (lostHeader ? text : text.slice(header?.[0].length ?? 0)).replace(/^\s*\n/, '').trimEnd();
  return {
    ...fields,
    id:
      fields.id ??
      /^id: *"?([^\s"]+)/m.exec(lostHeader ? text : '')?.[1] ??
      posix.basename(file).replace(/\.md$/i, '').normalize('NFC'),
    title: fields.title ?? /^# +(.+)/.exec(body)?.[1],
    type: fields.type ?? 'fact',
    body,
    file,
    place: placeOf(file),
    confirmed: [],
    problem:
      mergeConflict(text, file) ??
      (unclosed
        ? {
            file,
            line: 1,
            message: 'This frontmatter is never closed.',
            remedy: 'End it with a line of three hyphens.',
          }
        : problem),
  };
}

const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);

export function formatEntry(fields: Fields & Record<string, unknown>, body: string): string {
  const order = [...new Set([...Object.keys(shapes), ...Object.keys(fields)])];
  const values: Record<string, unknown> = { ...fields, format: 1 };
  const given = order.filter((key) => !isEmpty(values[key])).map((key) => [key, values[key]]);
  return `---\n${stringify(Object.fromEntries(given), STYLE)}---\n\n${body}\n`;
}

/** The file with some fields changed. Unknown keys, comments, line endings and a byte order mark stay. */
export function rewriteEntry(source: string, file: string, changes: Fields, body?: string): string {
  const entry = parseEntry(source, file);
  if (entry.problem) throw new KeelsonError(entry.problem);
  const yaml = FRONTMATTER.exec(plainText(source))?.[1];
  const document: Document = yaml ? parseDocument(yaml) : new Document({ format: 1 });
  const keys = isMap(document.contents) ? document.contents.items.map((pair) => String(pair.key)) : [];
  for (const [name, value] of Object.entries(changes)) {
    const key = keys.find((written) => written.toLowerCase() === name) ?? name;
    if (!isEmpty(value)) document.set(key, document.createNode(value));
    else if (keys.includes(key)) document.delete(key);
  }
  const text = `---\n${document.toString(STYLE)}---\n\n${body ?? entry.body}\n`;
  return (source.startsWith('\uFEFF') ? '\uFEFF' : '') + text.replaceAll('\n', lineEndingOf(source));
}
