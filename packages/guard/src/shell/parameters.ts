// How PowerShell binds a cmdlet's arguments to its parameters.
import type { Call } from '../effects.ts';

export interface Parameters {
  /** The paths, named or in first place, or else from the pipeline. */
  paths: string[];
  positional: string[];
  has(name: string): boolean;
  values(...names: string[]): string[];
}

/** The parameters that take a value. They can be shortened to three letters, and the first that fits is meant. */
const VALUED = (
  'path literalpath filepath destination newname value filter include exclude erroraction ea encoding itemtype ' +
  'name pattern depth uri outfile method command argumentlist childpath totalcount tail query inputobject ' +
  'type args verb workingdirectory windowstyle headers body contenttype infile credential timeoutsec variable ' +
  'serverinstance database inputfile username password connectionstring context'
).split(' ');
/** After the value of any other parameter, words are positional again. */
const TAKES_LIST = /^(path|literalpath|include|exclude|argumentlist|args)$/;

/** Adds a parameter to `named`, and returns its full name if its value is still to come. */
function nameParameter(named: Map<string, string[]>, written: string, attached = ''): string | undefined {
  const name = written.toLowerCase();
  const valued = VALUED.find((known) => known === name || (name.length > 2 && known.startsWith(name)));
  if (attached.toLowerCase() !== '$false') {
    const key = valued ?? name;
    named.set(key, [...(named.get(key) ?? []), ...(attached ? [attached] : [])]);
  }
  return attached ? undefined : valued;
}

function sortArguments(args: string[]): { named: Map<string, string[]>; positional: string[] } {
  const named = new Map<string, string[]>();
  const positional: string[] = [];
  let awaited: string | undefined;
  for (const arg of args) {
    const [, name, attached] = /^-([a-z]+)(?::(.*))?$/is.exec(arg) ?? [];
    if (name !== undefined) awaited = nameParameter(named, name, attached);
    else if (awaited === undefined) positional.push(arg);
    else {
      named.get(awaited)?.push(arg);
      if (!TAKES_LIST.test(awaited)) awaited = undefined;
    }
  }
  return { named, positional };
}

export function parametersOf({ args, stdin }: Call): Parameters {
  const { named, positional } = sortArguments(args);
  const values = (...names: string[]) => names.flatMap((name) => named.get(name) ?? []);
  const candidates = [values('path', 'literalpath', 'filepath'), positional, stdin.split('\n').filter(Boolean)];
  return {
    paths: candidates.find((list) => list.length > 0) ?? [],
    positional,
    values,
    has: (name) => [...named.keys()].some((given) => name.startsWith(given) || /^(rf|fr)$/.test(given)),
  };
}
