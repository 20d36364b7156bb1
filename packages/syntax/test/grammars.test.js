import { KeelsonError } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { kindOf, languageOf, partsOf, treeOf } from '../src/index.ts';

test.for([
  ['a.mts', 'javascript', '// note\nconst a = <number>1;', 'lexical_declaration'],
  ['a.jsx', 'javascript', '// note\nconst a = <b />;', 'lexical_declaration'],
  ['A.PY', 'python', '# note\ndef a(): pass', 'function_definition'],
  ['a.go', 'go', '// note\nfunc a() {}\n', 'function_declaration'],
  ['a.rs', 'rust', '// note\nfn a() {}', 'function_item'],
  ['A.java', 'java', '/* note */ class A {}', 'class_declaration'],
])('%s is read as %s', ([file, language, text, kind]) => {
  vi.stubEnv('XDG_CACHE_HOME', makeProject({}, { git: false }).env.XDG_CACHE_HOME);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(languageOf(file)).toBe(language);
  expect(partsOf(treeOf(file, text)).map(kindOf)).toEqual([kind]);
});

test('a file in another language has none', () => {
  expect(languageOf('a.rb')).toBeUndefined();
  expect(() => treeOf('a.rb', '')).toThrow(KeelsonError);
});
