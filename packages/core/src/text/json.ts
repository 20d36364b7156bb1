import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { KeelsonError, type Problem } from '../problems.ts';
import { lineAt } from './strings.ts';

export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  /** Undefined for a file that holds only comments or white space. After a syntax error, what could be saved. */
  tree: Node | undefined;
  value: unknown;
  syntaxError: Problem | undefined;
  lineOf(path: JsonPath): number;
}

const MAX_DEPTH = 200;

/** Reads JSON as people write it, with comments, trailing commas and a byte order mark. Offsets are the text's own. */
export function parseJson(text: string, file: string): JsonDocument {
  const errors: ParseError[] = [];
  const tooDeep = nestingExceeds(text, MAX_DEPTH);
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const tree = tooDeep ? undefined : parseTree(text.replace(/^\uFEFF/, ' '), errors, options);
  return {
    tree,
    value: tree && getNodeValue(tree),
    syntaxError: tooDeep
      ? { file, line: 1, message: `This JSON is nested more than ${MAX_DEPTH} deep.`, remedy: 'Flatten it.' }
      : errors[0] && syntaxProblem(text, file, errors[0]),
    lineOf: (path) => lineAt(text, (tree && findNodeAtLocation(tree, [...path]))?.offset ?? 0),
  };
}

function nestingExceeds(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g)) {
    if (token === '[' || token === '{') depth += 1;
    else if (token === ']' || token === '}') depth -= 1;
    if (depth > limit) return true;
  }
  return false;
}

function syntaxProblem(text: string, file: string, { error, offset }: ParseError): Problem {
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const line = lineAt(text, Math.min(offset, text.trimEnd().length));
  return (
    mergeConflict(text, file) ?? {
      file,
      line,
      message: `This is not valid JSON: ${cause}.`,
      remedy: 'Correct it there.',
    }
  );
}

export function mergeConflict(text: string, file: string): Problem | undefined {
  const offset = text.search(/^<{7} /m);
  if (offset < 0 || !/^>{7} /m.test(text)) return undefined;
  return {
    file,
    line: lineAt(text, offset),
    message: 'This file has merge conflict markers.',
    remedy: 'Resolve the conflict.',
  };
}

export interface SchemaError {
  path: string[];
  message: string;
}

interface AjvError {
  instancePath: string;
  keyword: string;
  message?: string;
  params: { allowedValues?: unknown[]; additionalProperty?: string };
}

export type Validator = ((data: unknown) => boolean) & { errors?: AjvError[] | null };

/** What a precompiled Ajv validator finds wrong with `data`. */
export function schemaErrors(validate: Validator | undefined, data: unknown): SchemaError[] {
  if (!validate) throw new Error('No validator was built for this schema.');
  if (validate(data)) return [];
  return (validate.errors ?? []).map(({ instancePath, keyword, message = 'is not valid', params }) => {
    const path = instancePath
      .split('/')
      .slice(1)
      .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (keyword === 'additionalProperties')
      return { path: [...path, `${params.additionalProperty}`], message: 'is not known' };
    return { path, message: keyword === 'enum' ? `must be one of ${params.allowedValues?.join(', ')}` : message };
  });
}

export function newerFormat(file: string, version: unknown, known: number): Problem | undefined {
  if (typeof version !== 'number' || version <= known) return undefined;
  return {
    file,
    message: `This file has format version ${version}, and this Keelson knows ${known}.`,
    remedy: 'Upgrade Keelson.',
  };
}

// Keelson's own files are strict JSON until a person edits one, and the built-in parser is many times quicker.
export function parseQuickly(text: string, file: string): Pick<JsonDocument, 'value' | 'syntaxError'> {
  try {
    return nestingExceeds(text, MAX_DEPTH)
      ? parseJson(text, file)
      : { value: JSON.parse(text), syntaxError: undefined };
  } catch {
    return parseJson(text, file);
  }
}

/** Reads one of Keelson's own versioned JSON files, and refuses a damaged or a newer one. */
export function parseStored<T>(text: string, file: string, validate: Validator | undefined, version = 1): T {
  const { value, syntaxError } = parseQuickly(text, file);
  const unreadable = syntaxError ?? newerFormat(file, (value as { version?: unknown } | null)?.version, version);
  if (unreadable) throw new KeelsonError(unreadable);
  const [error] = schemaErrors(validate, value);
  if (!error) return value as T;
  const message = `${error.path.join('.') || 'The content'} ${error.message}.`;
  throw new KeelsonError({ file, message, remedy: 'Restore the file from git.' });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
