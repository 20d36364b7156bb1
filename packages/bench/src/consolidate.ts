// How the time of `memory consolidate` grows with the store.
import { bin, commitAll, milliseconds, run, scratch } from './measure.ts';
import { prose } from './memory.ts';

/** The shares of a store that repeat another record, and that wait in the inbox. */
const STORES = {
  'all different': { repeated: 0, waiting: 0 },
  'a fifth duplicates': { repeated: 0.2, waiting: 0 },
  'a fifth in the inbox': { repeated: 0, waiting: 0.2 },
};

function filesOf(size: number, { repeated, waiting }: (typeof STORES)['all different']): Record<string, string> {
  const text = prose(3);
  const bodies = Array.from({ length: size * (1 - repeated) }, () => text(30));
  return Object.fromEntries(
    Array.from({ length: size }, (_, n) => {
      const [folder, header] = n < size * waiting ? ['inbox', 'waiting: The oracle was red.'] : ['records', 'via: cli'];
      return [`.keelson/memory/${folder}/r${n}.md`, `---\n${header}\n---\n\n${bodies[n % bodies.length]}\n`];
    }),
  );
}

export function consolidateSpeed([size = '50000']: string[]): void {
  const rows = [Number(size) / 10, Number(size)].flatMap((records) =>
    Object.entries(STORES).map(([store, shares], index) => {
      const root = scratch(`consolidate-${records}-${index}`, filesOf(records, shares));
      commitAll(root);
      // The index is built first, as it is in a store that is in use.
      run(root, ['node', bin, 'memory', 'recent']);
      let done = { notes: [], merged: [] };
      const time = milliseconds(() => {
        done = JSON.parse(run(root, ['node', bin, '--json', 'memory', 'consolidate']));
      });
      const seconds = Number((time / 1000).toFixed(1));
      return { records, store, promoted: done.notes.length, merged: done.merged.length, seconds };
    }),
  );
  console.table(rows);
}
