// What one file says about how values move. It depends on the file's text alone, so it can be cached.

/** A variable, then the properties within it. */
export type Path = string[];

export interface Facts {
  flows: { from: Path; to: Path; line: number }[];
  calls: { callee: string; line: number }[];
  functions: { name: string; scope: number; parameters: string[] }[];
  /** The module of each imported name, and its name there. */
  imports: Record<string, { module: string; name: string }>;
}

/** Variables that stand for the two ends of a call. `slot` is a position, or the name of a keyword argument. */
export const ends = {
  argument: (call: number, slot: number | string): string => `argument ${call} ${slot}`,
  result: (call: number): string => `result ${call}`,
  parameter: (scope: number, slot: number): string => `parameter ${scope} ${slot}`,
  returned: (scope: number): string => `returned ${scope}`,
};

export const variable = (scope: number, name: string): string => `variable ${scope} ${name}`;
export const emptyFacts = (): Facts => ({ flows: [], calls: [], functions: [], imports: {} });

/** For a language with no grammar here: each line alone, with all of a file in one scope. */
export function factsFromText(text: string): Facts {
  const facts = emptyFacts();
  const namesIn = (code: string) =>
    [...code.matchAll(/[A-Za-z_]\w*(?:\.\w+)*/g)]
      .map(([name]) => name.replace(/\.get(?=[A-Z])/, '.').split('.'))
      .map(([name = '', ...rest]) => [variable(0, name), ...rest]);
  for (const [index, source] of text.split('\n').entries()) {
    if (
      source.length > 500 ||
      /^\s*(\/\/|#|\*|--|(func|fn|def|function|public|private|protected|pub)\b[^=]*$)/.test(source)
    )
      continue;
    const line = index + 1;
    const code = source
      .replace(/"(?:[^"\\]|\\.)*"/g, (quoted) =>
        /^"\w+"$/.test(quoted) ? quoted : (quoted.match(/\{[\w.$]+\}|\$\w+/g)?.join(' ') ?? ''),
      )
      .replace(/->|::/g, '.')
      .replace(/[$@]/g, '');
    const [, target, value = ''] = /([\w.]+)(?:, *\w+)? *:?=(?![=>])(.*)/.exec(code) ?? [];
    const [to] = namesIn(target ?? '');
    if (to) for (const from of namesIn(value)) facts.flows.push({ from, to, line });
    for (const call of code.matchAll(/([\w.]+)!?\(|^\s*(puts|echo|[\w.]+\.\w+) (?=[\w"])/g)) {
      const id = facts.calls.push({ callee: call[1] ?? call[2] ?? '', line }) - 1;
      for (const from of namesIn(code.slice(call.index + call[0].length)))
        facts.flows.push({ from, to: [ends.argument(id, 0)], line });
    }
  }
  return facts;
}
