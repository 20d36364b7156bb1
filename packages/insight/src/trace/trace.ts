// Follows a name to where it leaves the program, or a sink back to where its values come from.
import { clip } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { type Looking, withProgress } from '../tree.ts';
import { ends } from './facts.ts';
import { PASSES_ON, sinkKindOf, sinkKinds } from './sinks.ts';
import { openSources, type Sources } from './sources.ts';
import { hasGrammar } from './syntax.ts';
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

const MAX_STARTS = 1000;
const MAX_VISITS = 2000;
const plainName = (name: string) =>
  name
    .slice(name.lastIndexOf(' ') + 1)
    .replace(/[_-]/g, '')
    .toLowerCase();

function* usesOf(looking: Looking, sources: Sources, name: string): Generator<Position> {
  const wanted = plainName(name.split('.').at(-1) ?? '');
  const spelt = new RegExp([...wanted].map((letter) => letter.replace(/[^\p{L}\p{N}]/u, '\\$&')).join('[_-]?'), 'i');
  for (const [file, text] of withProgress(looking, 'Tracing', [...sources.texts])) {
    for (const { from, to, line } of spelt.test(text) ? sources.factsOf(file).flows : []) {
      if ([...from, ...to].some((part) => plainName(part) === wanted)) yield { file, path: to, stack: [], line };
    }
  }
}

function* sinksNamed(looking: Looking, sources: Sources, name: string): Generator<Position> {
  const [, place, line] = /^(.+):(\d+)$/.exec(name) ?? [];
  const kind = sinkKinds.find((each) => each === name.toLowerCase());
  for (const [file, text] of withProgress(looking, 'Tracing', [...sources.texts])) {
    if (place ? file !== place : !kind && !text.includes(name.split('.').at(-1) ?? '')) continue;
    const { calls, flows } = sources.factsOf(file);
    for (const [id, call] of calls.entries()) {
      if (
        !(place
          ? call.line === Number(line)
          : kind
            ? sinkKindOf(call.callee) === kind
            : `.${call.callee}`.endsWith(`.${name}`))
      )
        continue;
      for (const argument of new Set(
        flows.map(({ to: [head = ''] }) => head).filter((head) => head.startsWith(ends.argument(id, ''))),
      ))
        yield { file, path: [argument], stack: [], line: call.line };
    }
  }
}

/** What it means to stand here, if the trail ends or may have been lost. */
function outcomeAt(
  sources: Sources,
  position: Position,
  backward: boolean,
  isDeadEnd: boolean,
): [kind: string, detail: string] | undefined {
  const { kind, id, slot } = endAt(position);
  const callee = sources.factsOf(position.file).calls[id]?.callee ?? '';
  if (backward) {
    if (!isDeadEnd || kind === 'argument') return undefined;
    const parameter =
      sources.factsOf(position.file).functions.find(({ scope }) => scope === id)?.parameters[Number(slot)] ??
      'a parameter';
    return [
      'source',
      [kind === 'result' ? `${callee}()` : kind === 'parameter' ? parameter : slot, ...position.path.slice(1)].join(
        '.',
      ),
    ];
  }
  if (kind === 'returned' && isDeadEnd && position.stack.length === 0)
    return ['lost', 'It is returned, and no caller was found.'];
  if (kind !== 'argument' || sources.definitionOf(position.file, callee)) return undefined;
  const sink = sinkKindOf(callee);
  return sink
    ? [sink, callee]
    : PASSES_ON.test(callee)
      ? undefined
      : ['lost', `It is passed to ${callee}, which could not be followed.`];
}

/** With `backward`, `name` is a kind of sink, a called name, or FILE:LINE. */
export function trace(looking: Looking, name: string, { backward = false, hops: most = 8 } = {}): Trace {
  const sources = openSources(looking);
  const found = new Map<string, Trail>();
  let [truncated, starts] = [false, 0];
  const linesOf = new Map<string, string[]>();
  function extended(hops: Hop[], { file, line }: Position): Hop[] {
    if (line === undefined || (hops.at(-1)?.file === file && hops.at(-1)?.line === line)) return hops;
    if (!linesOf.has(file)) linesOf.set(file, sources.texts.get(file)?.split('\n') ?? []);
    return [...hops, { file, line, code: linesOf.get(file)?.[line - 1] ?? '' }];
  }
  function keep([kind, detail]: [string, string], hops: Hop[]): void {
    const key = [kind, detail, hops.at(-1)?.file, hops.at(-1)?.line].join();
    // The longest way to a place says the most about how the value got there.
    if (hops.length > (found.get(key)?.hops.length ?? 0))
      found.set(key, { kind, detail, confidence: hops.every(({ file }) => hasGrammar(file)) ? 'high' : 'low', hops });
  }

  for (const start of (backward ? sinksNamed : usesOf)(looking, sources, name)) {
    starts += 1;
    if (starts > MAX_STARTS) break;
    const queue = [{ position: start, hops: extended([], start) }];
    const seen = new Set<string>();
    for (const { position, hops } of queue) {
      const steps = stepsFrom(sources, position, backward);
      const outcome = outcomeAt(sources, position, backward, steps.length === 0);
      if (outcome) keep(outcome, hops);
      for (const next of steps) {
        const [key, further] = [JSON.stringify([next.file, next.path, next.stack.at(-1)]), extended(hops, next)];
        if (seen.has(key)) continue;
        seen.add(key);
        if (further.length > most) keep(['lost', `The limit of ${most} hops was reached.`], hops);
        else if (queue.length < MAX_VISITS) queue.push({ position: next, hops: further });
        else truncated = true;
      }
    }
  }
  const all = [...found.values()].map((trail) => ({
    ...trail,
    hops: trail.hops.map((hop) => ({ ...hop, code: clip(redact(hop.code), 140) })),
  }));
  return {
    trails: all.filter(({ kind }) => kind !== 'lost'),
    lost: all.filter(({ kind }) => kind === 'lost'),
    truncated: truncated || starts > MAX_STARTS,
  };
}

export function traceMermaid({ trails, lost }: Trace, backward = false): string {
  const ids = new Map<string, string>();
  const node = (label: string) =>
    `${ids.get(label) ?? ids.set(label, `n${ids.size}`).get(label)}["${label.replace(/[^\p{L}\p{N} ./:_-]/gu, (mark) => `#${mark.codePointAt(0)};`)}"]`;
  const edges = [...trails, ...lost].slice(0, 60).flatMap(({ kind, detail, hops, confidence }) => {
    const labels = [
      ...hops.map(({ file, line }) => `${file}:${line}`),
      kind === 'lost' ? 'trail lost' : `${kind}: ${detail}`,
    ];
    if (backward) labels.reverse();
    return labels
      .slice(1)
      .map(
        (label, index) =>
          `  ${node(labels[index] ?? '')} ${confidence === 'low' || label === 'trail lost' ? '-.->' : '-->'} ${node(label)}`,
      );
  });
  return ['flowchart LR', ...new Set(edges)].join('\n');
}
