// The order of imports, which gofmt and rustfmt sort.
import type { Piece } from '../pieces.ts';

const spelling = (pieces: Piece[]): string =>
  pieces.map(({ text, items }) => (items ? `${text}${spelling(items)}` : text)).join(' ');

/** Sorts each run of the parts that `isImport` accepts. */
export function sortedRuns(parts: Piece[][], isImport: (part: Piece[]) => boolean = () => true): Piece[][] {
  const runs: Piece[][][] = [];
  let isInRun = false;
  for (const part of parts) {
    const belongs = isImport(part);
    if (belongs && isInRun) runs.at(-1)?.push(part);
    else runs.push([part]);
    isInRun = belongs;
  }
  return runs.flatMap((run) => {
    if (run.length === 1) return run;
    const keyed = run.map((part) => ({ part, key: spelling(part) }));
    return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ part }) => part);
  });
}
