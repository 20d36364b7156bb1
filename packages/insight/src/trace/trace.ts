// Follows a name to where it leaves the program, or a sink back to where its values come from.
import { clip } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { remembered } from '../remembered.ts';
import { lookingAt, type ProjectOptions } from '../tree.ts';
import { hasGrammar } from './nodes.ts';
import { PASSES_ON, sinkKindOf } from './sinks.ts';
import { openSources, type Sources } from './sources.ts';
import { sinksNamed, usesOf } from './starts.ts';
import { endAt, type Position, stepsFrom } from './walk.ts';

interface Hop {
  file: string;
  line: number;
  code: string;
}

export interface Trail {
  /** A kind of sink, `source` or `lost`. */
  kind: string;
  detail: string;
  confidence: 'high' | 'low';
  /** From where the search began. */
  hops: Hop[];
}

export interface Trace {
  trails: Trail[];
  lost: Trail[];
  /** Whether there were more places to start from, or to visit, than the limits allow. */
  truncated: boolean;
}

type Outcome = Pick<Trail, 'kind' | 'detail'>;

interface Search {
  sources: Sources;
  backward: boolean;
  maxHops: number;
  linesOf(file: string): string[];
  /** One trail for each outcome and place. */
  found: Map<string, Trail>;
  truncated: boolean;
}

const MAX_STARTS = 1000;
const MAX_VISITS = 2000;
const MAX_CODE = 140;

const lost = (detail: string): Outcome => ({ kind: 'lost', detail });

/** The variable at a position, as the code calls it. */
function nameAt(sources: Sources, position: Position): string {
  const { kind, id, slot } = endAt(position);
  const { calls, functions } = sources.factsOf(position.file);
  if (kind === 'result') return `${calls[id]?.callee ?? ''}()`;
  if (kind !== 'parameter') return slot;
  return functions.find(({ scope }) => scope === id)?.parameters[Number(slot)] ?? 'a parameter';
}

/** Going backward, a value comes from where nothing leads further. */
function sourceAt(sources: Sources, position: Position, isDeadEnd: boolean): Outcome | undefined {
  if (!isDeadEnd || endAt(position).kind === 'argument') return undefined;
  return { kind: 'source', detail: [nameAt(sources, position), ...position.path.slice(1)].join('.') };
}

/** Going forward, a value may reach a sink, or code that cannot be found. */
function fateAt(sources: Sources, position: Position, isDeadEnd: boolean): Outcome | undefined {
  const { kind, id } = endAt(position);
  if (kind === 'returned' && isDeadEnd && position.stack.length === 0)
    return lost('It is returned, and no caller was found.');
  if (kind !== 'argument') return undefined;
  const callee = sources.factsOf(position.file).calls[id]?.callee ?? '';
  if (sources.definitionOf(position.file, callee)) return undefined;
  const sink = sinkKindOf(callee);
  if (sink) return { kind: sink, detail: callee };
  return PASSES_ON.test(callee) ? undefined : lost(`It is passed to ${callee}, which could not be followed.`);
}

/** Steps within one line make one hop. */
function extended({ linesOf }: Search, hops: Hop[], { file, line }: Position): Hop[] {
  const last = hops.at(-1);
  if (line === undefined || (last?.file === file && last.line === line)) return hops;
  return [...hops, { file, line, code: linesOf(file)[line - 1] ?? '' }];
}

function keep({ found }: Search, { kind, detail }: Outcome, hops: Hop[]): void {
  const key = [kind, detail, hops.at(-1)?.file, hops.at(-1)?.line].join();
  // The longest way to a place says the most about how the value got there.
  if (hops.length <= (found.get(key)?.hops.length ?? 0)) return;
  const confidence = hops.every(({ file }) => hasGrammar(file)) ? 'high' : 'low';
  found.set(key, { kind, detail, confidence, hops });
}

/** Notes the outcome at a position, if it has one, and returns the steps that lead on. */
function visit(search: Search, position: Position, hops: Hop[]): Position[] {
  const { sources, backward } = search;
  const steps = stepsFrom(sources, position, backward);
  const outcome = (backward ? sourceAt : fateAt)(sources, position, steps.length === 0);
  if (outcome) keep(search, outcome, hops);
  return steps;
}

/** Breadth first, so that the limits cut off the furthest places. */
function followFrom(search: Search, start: Position): void {
  const queue = [{ position: start, hops: extended(search, [], start) }];
  const seen = new Set<string>();
  for (const { position, hops } of queue) {
    for (const next of visit(search, position, hops)) {
      const key = JSON.stringify([next.file, next.path, next.stack.at(-1)]);
      if (seen.has(key)) continue;
      seen.add(key);
      const further = extended(search, hops, next);
      if (further.length > search.maxHops) keep(search, lost(`The limit of ${search.maxHops} hops was reached.`), hops);
      else if (queue.length < MAX_VISITS) queue.push({ position: next, hops: further });
      else search.truncated = true;
    }
  }
}

function fitToShow(trail: Trail): Trail {
  return { ...trail, hops: trail.hops.map((hop) => ({ ...hop, code: clip(redact(hop.code), MAX_CODE) })) };
}

/**
 * Follows a name to the sinks that it reaches. With `backward` it goes from sinks to their sources, and `name` is a kind
 * of sink, a called name, or FILE:LINE.
 */
export function trace(project: ProjectOptions, name: string, { backward = false, hops = 8 } = {}): Trace {
  const looking = lookingAt(project);
  const sources = openSources(looking);
  const linesOf = remembered((file) => sources.texts.get(file)?.split('\n') ?? []);
  const search: Search = { sources, backward, maxHops: hops, linesOf, found: new Map(), truncated: false };
  let starts = 0;
  for (const start of (backward ? sinksNamed : usesOf)(looking, sources, name)) {
    starts += 1;
    if (starts > MAX_STARTS) break;
    followFrom(search, start);
  }
  const all = [...search.found.values()].map(fitToShow);
  return {
    trails: all.filter(({ kind }) => kind !== 'lost'),
    lost: all.filter(({ kind }) => kind === 'lost'),
    truncated: search.truncated || starts > MAX_STARTS,
  };
}
