// Whether a call of an ORM takes every row of its table.
import { oneOf } from '../scan/pattern.ts';
import type { Link } from './chains.ts';
import { type CallInCode, type Code, linksBehind } from './code.ts';
import { stringsIn } from './text.ts';

/** Where a chain starts to mean all the rows of a table. */
const isTableWord = oneOf(
  'objects _default_manager all find_all descendants unscoped',
  'table __table__ getRepository createQueryBuilder',
);
/** These pick no rows, whatever they are given. */
const KEEPS_ALL = new Set([
  ...['using', 'select', 'order_by', 'orderBy', 'iterator', 'each', 'find_each', 'in_batches', 'withTrashed'],
  ...['from', 'into', 'set', 'values', 'returning', 'transacting', 'with_deleted', 'cursor'],
  ...['execute', 'executeTakeFirst', 'exec', 'run', 'then', 'catch', 'finally'],
]);
const FILTER = /^(filter|filter_by|where|find|find_all|findAll|findMany|get)$/;

export const isEmpty = (arg = ''): boolean => /^(\{(where:\{\})?\}|\[\]|filter=\{\}|)$/.test(arg.replace(/\s/g, ''));
/** A class, or a list of classes. */
const isConstant = ({ name, args = [] }: Link) => /(^|\\)[A-Z]\w*$/.test(name === '[]' ? (args[0] ?? '') : name);

function keepsAll({ name, args = [] }: Link, code: Code): boolean {
  if (KEEPS_ALL.has(name) || (FILTER.test(name) && args.every(isEmpty))) return true;
  // Some clients insist on a filter, and are given one that every row meets.
  const [, bound = ''] = args.map((arg) => stringsIn(arg, code)[0] ?? arg);
  return /^(neq|gte?)$/.test(name) && /^(-1|[0-]*)$/.test(bound);
}

/** Whether a link stands for all the rows of a table, as `objects`, `knex('users')` and `DB[:users]` do. */
function namesTable({ name, args = [] }: Link, before: Link | undefined, code: Code): boolean {
  const isGivenName = /^§\d+$/.test(args[0] ?? '');
  // URLs, data frames and arrays have these names too.
  if (name === 'query')
    return !isGivenName && before !== undefined && (isConstant(before) || /^[A-Z]/.test(args[0] ?? ''));
  if (/^from_?$/.test(name)) return isGivenName && before?.name !== 'Buffer';
  if (name === '[]') return before?.name === 'DB' || (isGivenName && code.language === 'javascript' && !!before?.args);
  return isTableWord(name) || (isGivenName && /^(knex|db|trx)$/.test(name));
}

/** Whether the receiver is a whole table. With `orModel`, a class by itself counts as one. */
export function isWholeTable({ receiver, later, at }: CallInCode, code: Code, orModel = false): boolean {
  const written = linksBehind(receiver, at, { ...code, bindings: new Map() });
  return [linksBehind(receiver, at, code), written].some((links) => {
    const start = links.findLastIndex(
      (link, index) => namesTable(link, links[index - 1], code) || (orModel && isConstant(link)),
    );
    const isFiltered = links
      .slice(0, start + 1)
      .some(({ name, args }) => /^(filter|exclude|where|objects)/.test(name) && !args?.every(isEmpty) && args);
    return start >= 0 && !isFiltered && [...links.slice(start + 1), ...later].every((link) => keepsAll(link, code));
  });
}

export const mentions = (pattern: RegExp, { source }: Code): boolean => pattern.test(source);
export const picksNothing = ({ later }: CallInCode, code: Code): boolean => later.every((link) => keepsAll(link, code));

/** Drizzle's `db.delete(users)`, and SQLAlchemy's and Peewee's statements, which say `where` afterwards. */
export function isOpenStatement(found: CallInCode, code: Code): boolean {
  const { receiver, args, later, at } = found;
  const isExecuted = /\bexec(ute)?\( *[\w.]*$/.test(code.bare.slice(Math.max(at - 60, 0), at));
  const isDrizzle = /^(db|tx)$/.test(receiver) && /^[\w.]+$/.test(args.join()) && mentions(/drizzle|schema/, code);
  const isPeewee = /^[A-Z]\w*$/.test(receiver) && later.at(-1)?.name === 'execute';
  return (isExecuted || isDrizzle || isPeewee) && picksNothing(found, code);
}

export function deletesAll(found: CallInCode, code: Code): boolean {
  const { args, receiver } = found;
  // S3's objects are written just as Django's are.
  if (/bucket/i.test(receiver) && mentions(/boto3/, code)) return false;
  if (args.length === 1 && args[0] === '{}' && receiver !== '') return true;
  return isOpenStatement(found, code) || (args.every((arg) => /^\w+=/.test(arg)) && isWholeTable(found, code));
}

/** Ecto takes a schema or a query, which may come through a pipe. */
export function isWholeQuery({ args, at }: CallInCode, code: Code): boolean {
  const query = args.join();
  const piped =
    code.bare
      .slice(Math.max(at - 300, 0), at)
      .split(';')
      .at(-1) ?? '';
  if (/\|>\s*[\w.]*$/.test(piped)) return !/\b(where|limit)\b/.test(piped);
  return /^([A-Z§]|from\b)/.test(query) && !/\bwhere\b/.test(query);
}
