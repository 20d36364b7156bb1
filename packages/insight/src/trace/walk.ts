// One step of a trail, forward or backward.
import { argumentEnds, ends, type Path } from './facts.ts';
import { sinkKindOf } from './sinks.ts';
import type { Sources } from './sources.ts';

export interface Position {
  file: string;
  path: Path;
  /** The calls that the trail has entered, so that it comes back out only through them. */
  stack: string[];
  /** The line of the step that led here, if it was one in the code. */
  line?: number;
}

const MAX_PATH = 8;

/** Where `path` lands when `from` is copied to `to`, if it is a part of `from` or holds it. */
function carried(path: Path, from: Path, to: Path): Path | undefined {
  return path.every((part, index) => index >= from.length || part === from[index])
    ? [...to, ...path.slice(from.length)].slice(0, MAX_PATH)
    : undefined;
}

export function endAt({ path: [name = ''] }: Position): { kind: string; id: number; slot: string } {
  const [kind = '', id, slot = ''] = name.split(' ');
  return { kind, id: Number(id), slot };
}

/** From one end of a call into the function that it calls. */
function intoCallee(sources: Sources, position: Position, backward: boolean): Position[] {
  const { file, path, stack } = position;
  const { id, slot } = endAt(position);
  const facts = sources.factsOf(file);
  const callee = facts.calls[id]?.callee ?? '';
  const definition = sources.definitionOf(file, callee);
  if (definition) {
    const index = /^\d/.test(slot) ? Number(slot) : definition.parameters.indexOf(slot);
    const end = backward ? ends.returned(definition.scope) : ends.parameter(definition.scope, index);
    return [{ file: definition.file, path: [end, ...path.slice(1)], stack: [...stack, `${file} ${id}`] }];
  }
  // Unknown code is taken to make its result from its arguments. What a sink returns is something else.
  if (sinkKindOf(callee)) return [];
  const otherEnds = backward ? argumentEnds(facts, id) : [ends.result(id)];
  return otherEnds.map((end) => ({ file, path: [end], stack }));
}

/** From one end of a function out to the calls of it. */
function outToCallers(sources: Sources, position: Position, backward: boolean): Position[] {
  const { path, stack } = position;
  const { id, slot } = endAt(position);
  return sources
    .callersOf(position.file, id)
    .filter(({ file, call }) => stack.length === 0 || stack.at(-1) === `${file} ${call}`)
    .flatMap(({ file, call, definition }) => {
      const keyword = definition.parameters[Number(slot)] ?? '';
      const callEnds = backward ? [ends.argument(call, slot), ends.argument(call, keyword)] : [ends.result(call)];
      return callEnds.map((end) => ({ file, path: [end, ...path.slice(1)], stack: stack.slice(0, -1) }));
    });
}

function acrossCalls(sources: Sources, position: Position, backward: boolean): Position[] {
  const { kind } = endAt(position);
  if (kind === (backward ? 'result' : 'argument')) return intoCallee(sources, position, backward);
  if (kind === (backward ? 'parameter' : 'returned')) return outToCallers(sources, position, backward);
  return [];
}

export function stepsFrom(sources: Sources, position: Position, backward: boolean): Position[] {
  const inFile = sources.factsOf(position.file).flows.flatMap(({ from, to, line }) => {
    const path = backward ? carried(position.path, to, from) : carried(position.path, from, to);
    return path ? [{ ...position, path, line }] : [];
  });
  return [...inFile, ...acrossCalls(sources, position, backward)];
}
