// A tool call in the form that it is judged in: its name as words, and its arguments by name.

/** A call of an MCP server's tool. Without `server`, the name may have the server's name joined to its front. */
export interface ToolCall {
  name: string;
  server?: string;
  input: Readonly<Record<string, unknown>>;
}

/** The arguments of one operation. A key is in lower case with no separators, so `file_path` is `filepath`. */
export type Fields = ReadonlyMap<string, unknown>;

export interface ToolUse {
  /** The call, as messages name it. */
  label: string;
  /** The tool that a gateway is asked to call. */
  inner?: Pick<ToolCall, 'name' | 'server'>;
  /** The words of the tool's name. */
  words: readonly string[];
  /** Those, after the words of the server's name. */
  allWords: readonly string[];
  fields: Fields;
}

const MAX_DEPTH = 8;
export const MAX_OPERATIONS = 500;
const MAX_NAME_LENGTH = 300;

/** What wraps the real arguments. Any other object is data, such as a row to insert, and may say anything. */
const WRAPPERS = 'args arguments params parameters input request options payload toolargs toolinput';
const BATCHES = 'operations requests steps calls actions batch tools statements queries commands';
/** A gateway names the tool that it calls in one of these. */
const INNER_NAMES = 'tool toolname toolslug';

export const isAmong = (list: string, word: string | undefined): boolean => ` ${list} `.includes(` ${word} `);
export const hasAny = (words: readonly string[], list: string): boolean => words.some((word) => isAmong(list, word));

/** `dropDatabase`, `drop-database` and `DROP_DATABASE` are the same two words. */
export function wordsOf(name: string): string[] {
  const spaced = name.slice(0, MAX_NAME_LENGTH).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ');
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function fieldsOf(value: unknown): Fields {
  const entries = isObject(value) ? Object.entries(value) : [];
  return new Map(entries.map(([key, child]) => [key.toLowerCase().replace(/[-_ ]/g, ''), child]));
}

const valuesAt = (fields: Fields, keys: string): unknown[] => keys.split(' ').flatMap((key) => fields.get(key) ?? []);

/** The strings under the space-separated keys, those in a list too. */
export function textsAt(fields: Fields, keys: string): string[] {
  return valuesAt(fields, keys).filter((value) => typeof value === 'string');
}

export const isSet = (fields: Fields, keys: string): boolean =>
  valuesAt(fields, keys).some((value) => value === true || value === 'true');

/** Some hosts, and some models, send an object as JSON in a string. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !value.trimStart().startsWith('{')) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

const objectsAt = (fields: Fields, keys: string) => valuesAt(fields, keys).map(unpacked).filter(isObject);

/** The arguments, with those inside a wrapper beside them. */
function unwrapped(value: unknown): Fields {
  const fields = new Map(fieldsOf(unpacked(value)));
  let wrapped = objectsAt(fields, WRAPPERS);
  for (let depth = 0; depth < MAX_DEPTH && wrapped.length > 0; depth += 1) {
    const inner = wrapped.slice(0, MAX_OPERATIONS).map(fieldsOf);
    for (const [key, child] of inner.flatMap((each) => [...each])) if (!fields.has(key)) fields.set(key, child);
    wrapped = inner.flatMap((each) => objectsAt(each, WRAPPERS));
  }
  return fields;
}

function named(use: ToolUse): ToolUse {
  const isGateway = hasAny(use.words, 'tool') && hasAny(use.words, 'call execute invoke run use');
  const [name] = textsAt(use.fields, isGateway ? `${INNER_NAMES} name` : INNER_NAMES);
  if (name === undefined || hasAny(use.words, 'get describe search list schema info')) return use;
  const [server] = textsAt(use.fields, 'server servername');
  return { ...use, inner: { name, server }, words: wordsOf(name), allWords: wordsOf(`${server ?? ''} ${name}`) };
}

/** The operations of a call, outermost first. A batch has several. `isCut` says that a limit left some out. */
export function usesOf({ name, server, input }: ToolCall): { uses: ToolUse[]; isCut: boolean } {
  const label = server ? `${server}/${name}` : name;
  const uses = [named({ label, words: wordsOf(name), allWords: wordsOf(label), fields: unwrapped(input) })];
  // The loop also reaches the uses that it adds.
  for (const outer of uses) {
    for (const item of objectsAt(outer.fields, BATCHES)) {
      if (uses.length >= MAX_OPERATIONS) return { uses, isCut: true };
      uses.push(named({ ...outer, fields: unwrapped(item) }));
    }
  }
  return { uses, isCut: false };
}
