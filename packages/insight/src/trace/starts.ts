// Where trails begin.
import { type Looking, withProgress } from '../tree.ts';
import { argumentEnds, type Facts } from './facts.ts';
import { sinkKindOf, sinkKinds } from './sinks.ts';
import type { Sources } from './sources.ts';
import type { Position } from './walk.ts';

interface WantedCalls {
  /** A cheap test that spares most files the parser. */
  mayBeIn(file: string, text: string): boolean;
  includes(call: Facts['calls'][number]): boolean;
}

const lastPart = (name: string) => name.split('.').at(-1) ?? '';

/** `user_id`, `userId` and `USER-ID` are one name. */
function plainName(name: string): string {
  return name
    .slice(name.lastIndexOf(' ') + 1)
    .replace(/[_-]/g, '')
    .toLowerCase();
}

/** Each place where a value with this name is copied. */
export function* usesOf(looking: Looking, sources: Sources, name: string): Generator<Position> {
  const wanted = plainName(lastPart(name));
  const letters = [...wanted].map((letter) => letter.replace(/[^\p{L}\p{N}]/u, '\\$&'));
  const anySpelling = new RegExp(letters.join('[_-]?'), 'i');
  for (const [file, text] of withProgress(looking, 'Tracing', [...sources.texts])) {
    if (!anySpelling.test(text)) continue;
    for (const { from, to, line } of sources.factsOf(file).flows) {
      if ([...from, ...to].some((part) => plainName(part) === wanted)) yield { file, path: to, stack: [], line };
    }
  }
}

function callsNamed(name: string): WantedCalls {
  const [, place, line] = /^(.+):(\d+)$/.exec(name) ?? [];
  if (place) return { mayBeIn: (file) => file === place, includes: (call) => call.line === Number(line) };
  const kind = sinkKinds.find((each) => each === name.toLowerCase());
  if (kind) return { mayBeIn: () => true, includes: ({ callee }) => sinkKindOf(callee) === kind };
  return {
    mayBeIn: (_, text) => text.includes(lastPart(name)),
    includes: ({ callee }) => `.${callee}`.endsWith(`.${name}`),
  };
}

/** Each argument of the calls that `name` picks: FILE:LINE, a kind of sink, or a called name. */
export function* sinksNamed(looking: Looking, sources: Sources, name: string): Generator<Position> {
  const wanted = callsNamed(name);
  for (const [file, text] of withProgress(looking, 'Tracing', [...sources.texts])) {
    if (!wanted.mayBeIn(file, text)) continue;
    const facts = sources.factsOf(file);
    for (const [id, call] of facts.calls.entries()) {
      if (!wanted.includes(call)) continue;
      for (const end of new Set(argumentEnds(facts, id))) yield { file, path: [end], stack: [], line: call.line };
    }
  }
}
