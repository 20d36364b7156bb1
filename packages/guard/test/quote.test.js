import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../src/analyse.ts';
import { quoteWord, rejoinWords } from '../src/quote.ts';
import { facts } from './scene.js';

function callsIn(line) {
  const { effects, unreadable } = analyse(line, 'posix', { cwd: facts.root, variables: new Map() }, facts);
  expect(unreadable).toBeUndefined();
  return effects.filter(({ kind }) => kind === 'run').map(({ call }) => [call.name, ...call.args]);
}

test('any words come back from the parser as they were quoted', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab1 \t\n\'"`\\$&|;<>(){}[]*?~#!=,.:/@%+é'), maxLength: 8 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      expect(callsIn(['echo', ...words].map(quoteWord).join(' '))).toEqual([['echo', ...words]]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['--out=dist/a.js', '--out=dist/a.js'],
  ['', "''"],
  ['*', "'*'"],
  ['=ls', "'=ls'"],
  ["it's", "'it'\\''s'"],
])('%j is spelled %s', (word, spelling) => {
  expect(quoteWord(word)).toBe(spelling);
});

test('a rebuilt line keeps its operators, and its quoted words whole', () => {
  const line = rejoinWords(['tool', 'a && b', '', "it's", '"', '&&', 'other', '*']);
  expect(callsIn(line)).toEqual([
    ['tool', 'a && b', '', "it's", '"'],
    ['other', '*'],
  ]);
  expect(line).toMatch(/ && other \*$/);
  expect(rejoinWords(['tool a && other'])).toBe('tool a && other');
});
