import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameFor, parseAddress } from '../src/address.ts';
import { hiddenIn, visible } from '../src/hidden.ts';

const HERE = { root: '/work/shop', cwd: '/work/shop/web' };

test.each([
  ['https://git.example.com/acme/Policy.git#v2', 'https://git.example.com/acme/Policy.git', 'v2', 'policy'],
  [' git+ssh://git@example.com/acme/policy/ ', 'ssh://git@example.com/acme/policy/', undefined, 'policy'],
  ['git@example.com:policy.git#release/1.2', 'git@example.com:policy.git', 'release/1.2', 'policy'],
  ['https://acme@dev.example.com/a/_git/правила#', 'https://acme@dev.example.com/a/_git/правила', undefined, 'правила'],
  ['../../team rules/.git', '../team rules/.git', undefined, 'team-rules'],
])('%s', (given, source, ref, name) => {
  expect([parseAddress(given, HERE), nameFor(source)]).toEqual([{ source, ref }, name]);
});

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'a é\n\r\t\0\u001B\u200B\u202E\u{E0041}\uFEFF') }),
);

test('what is shown holds nothing that steers a terminal or the order of text', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(visible(text)).not.toMatch(/(?![\n\t\u200C\u200D])[\p{Cc}\p{Cf}]/u);
      expect(visible(text).split('\n')).toHaveLength(text.split(/\r\n?|\n/).length);
      expect(hiddenIn(visible(text), 'a.md')).toEqual([]);
    }),
    { seed: 19, numRuns: 2000 },
  );
});
