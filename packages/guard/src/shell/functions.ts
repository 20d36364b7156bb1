// Shell functions, with their arguments and local variables.
import type { Command, SyntaxNode } from 'unbash';
import type { Call } from '../effects.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { rejoin } from './branches.ts';
import { POSITIONALS, setPositionals } from './builtins.ts';
import { type Frame, startFlow } from './frame.ts';
import { restoreVariables, savedVariables } from './variables.ts';

export function defineFunction(name: string, body: SyntaxNode, { functions, source, analysis }: Frame): void {
  functions.set(name, { body, source, origin: analysis.origins.at(-1), state: 'defined' });
}

/** Notes what the variables of a `local` command held, to put it back when the function returns. */
export function keepLocals({ args }: Command, { hidden, scope }: Frame): void {
  for (const arg of args) {
    const name = arg.type === 'Assignment' ? arg.name : arg.value;
    if (hidden && !hidden.has(name)) hidden.set(name, scope.variables.get(name));
    if (arg.type === 'Word') scope.variables.delete(name);
  }
}

/** Without a `call`, it is followed with whatever arguments it may be given later. */
export function callFunction(name: string, call: Call | undefined, frame: Frame): string | undefined {
  const { analysis, scope } = frame;
  const known = frame.functions.get(name);
  if (!known) return undefined;
  if (known.state === 'running') {
    if (call && frame.pipedTo && call.args.length === 0) analysis.effects.push({ kind: 'fork-bomb', call });
    return undefined;
  }
  const hidden = savedVariables(POSITIONALS, scope);
  if (call) setPositionals(scope, call.args);
  const { body, source, origin } = known;
  const flow = frame.flow ?? (origin && startFlow());
  const own = { ...frame, source, flow, hidden, stdin: call?.stdin ?? '', pipedTo: undefined };
  const since = flow?.early.length ?? 0;
  let output = UNKNOWN_OUTPUT;
  const run = () => {
    output = frame.follow(body, own);
  };

  known.state = 'running';
  if (origin && origin !== analysis.origins.at(-1)) analysis.within({ ...origin, args: undefined }, run);
  else run();
  known.state = 'called';
  rejoin('return', since, own);
  restoreVariables(hidden, scope);
  return output;
}
