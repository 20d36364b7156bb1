// One step of a trail, forward or backward.
import { ends, type Path } from './facts.ts';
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

function acrossCalls(sources: Sources, position: Position, backward: boolean): Position[] {
  const { file, path, stack } = position;
  const { kind, id, slot } = endAt(position);
  const at = (place: string, name: string, calls = stack, rest = path.slice(1)) => ({
    file: place,
    path: [name, ...rest],
    stack: calls,
  });
  if (kind === (backward ? 'result' : 'argument')) {
    const { calls, flows } = sources.factsOf(file);
    const callee = calls[id]?.callee ?? '';
    const definition = sources.definitionOf(file, callee);
    const entered = [...stack, `${file} ${id}`];
    if (definition)
      return [
        at(
          definition.file,
          backward
            ? ends.returned(definition.scope)
            : ends.parameter(definition.scope, /^\d/.test(slot) ? Number(slot) : definition.parameters.indexOf(slot)),
          entered,
        ),
      ];
    // Unknown code is taken to make its result from its arguments. What a sink returns is something else.
    if (sinkKindOf(callee)) return [];
    return backward
      ? flows.flatMap(({ to: [name = ''] }) =>
          name.startsWith(ends.argument(id, '')) ? [at(file, name, stack, [])] : [],
        )
      : [at(file, ends.result(id), stack, [])];
  }
  if (kind !== (backward ? 'parameter' : 'returned')) return [];
  return sources
    .callersOf(file, id)
    .filter((caller) => stack.length === 0 || stack.at(-1) === `${caller.file} ${caller.call}`)
    .flatMap(({ file: caller, call, definition }) => {
      const names = backward
        ? [slot, definition.parameters[Number(slot)] ?? ''].map((each) => ends.argument(call, each))
        : [ends.result(call)];
      return names.map((name) => at(caller, name, stack.slice(0, -1)));
    });
}

export function stepsFrom(sources: Sources, position: Position, backward: boolean): Position[] {
  const inFile = sources.factsOf(position.file).flows.flatMap(({ from, to, line }) => {
    const path = backward ? carried(position.path, to, from) : carried(position.path, from, to);
    return path ? [{ ...position, path, line }] : [];
  });
  return [...inFile, ...acrossCalls(sources, position, backward)];
}
