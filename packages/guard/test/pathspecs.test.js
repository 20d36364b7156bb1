import { expect, test } from 'vitest';
import { reachOfAll } from '../src/paths.ts';
import { selectionOf } from '../src/programs/pathspecs.ts';

const scope = { cwd: '/repo/docs', variables: new Map() };
const PIECES = [':', '/', '!', '^', '(', ')', 'top', 'glob', 'exclude', 'attr:x', ',', '*', '?', '.', 'src', '[', ' '];

test('any pathspec selects absolute paths, and its exclusion takes out just what it selects', () => {
  let seed = 15;
  const next = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 1000; round += 1) {
    const pathspec = Array.from({ length: 1 + next(7) }, () => PIECES[next(PIECES.length)]).join('');
    const { included, excluded } = selectionOf([pathspec], scope, '/repo');
    expect(included.length > 0 && [...included, ...excluded].every((path) => path.startsWith('/')), pathspec).toBe(
      true,
    );
    expect(() => reachOfAll(included)('/repo/src/a.ts'), pathspec).not.toThrow();
    if (!pathspec.startsWith(':'))
      expect(selectionOf([`:(exclude)${pathspec}`], scope, '/repo')).toEqual({
        included: ['/repo'],
        excluded: included,
      });
  }
});
