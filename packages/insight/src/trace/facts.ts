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

/** The variables through which a call takes its arguments, once for each flow into them. */
export function argumentEnds({ flows }: Facts, call: number): string[] {
  const prefix = ends.argument(call, '');
  return flows.flatMap(({ to: [name = ''] }) => (name.startsWith(prefix) ? [name] : []));
}
