import { expect, test } from 'vitest';
import { findWeakening, originalChecks } from '../src/index.ts';
import { attemptEach } from '../src/limits.ts';

const TERMS = 20_000;
const SHAPES = {
  brackets: `${'(\n'.repeat(TERMS)}a${'\n)'.repeat(TERMS)}`,
  sum: `a${' +\n     a'.repeat(TERMS)}`,
  chain: `a${'.\n     b()'.repeat(TERMS)}`,
  length: `"${'a'.repeat(1_900_000)}"`,
};
/** A test file, a source file, and a test in which `CODE` comes before the assertion in `«»`. */
const LANGUAGES = [
  ['a.test.js', 'a.js', "test('a', () => { use(CODE);\n«expect(f()).toBe(3);» });"],
  ['test_a.py', 'a.py', 'def test_a():\n    use(CODE)\n«    assert f() == 3»\n'],
  ['a_test.go', 'a.go', 'package a\nfunc TestA(t *testing.T) { use(CODE)\n«require.Equal(t, 3, f())» }'],
  ['tests/a.rs', 'a.rs', '#[test]\nfn a() { take(CODE);\n«assert_eq!(f(), 3);» }'],
  ['ATest.java', 'A.java', 'class ATest { @Test void a() { use(CODE);\n«assertEquals(3, f());» } }'],
];
const cases = LANGUAGES.flatMap((language) => Object.keys(SHAPES).map((shape) => [shape, ...language]));

test.each(cases)('extreme %s in %s still shows a lost assertion', { timeout: 30_000 }, (shape, path, source, code) => {
  const text = code.replace('CODE', SHAPES[shape]);
  const [before, after] = [text.replace(/[«»]/g, ''), text.replace(/«.*»/, '')];
  const plain = after.replace('#[test]', '');
  const files = [
    { path, before, after },
    { path: source, before: plain, after: plain.replace('(', '(7, ') },
  ];
  expect(findWeakening(files).map(({ file }) => file)).toContain(path);
  expect(originalChecks(files).whole).toEqual([path]);
});

test.each([
  ['.github/workflows/a.yml', `a: ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['check.sh', `${'( '.repeat(50_000)}pytest${' )'.repeat(50_000)}`],
  ['b.test.js', `${'describe("a", () => {\n'.repeat(2400)}${'});'.repeat(2400)}`],
])('deep nesting in %s hides nothing in another file', { timeout: 30_000 }, (path, before) => {
  const skipped = { path: 'a.test.js', before: "it('a', () => {});", after: "it.skip('a', () => {});" };
  expect(findWeakening([{ path, before, after: `${before}\n` }, skipped])).toMatchObject([{ file: 'a.test.js' }]);
});

test('a file whose reading never ends is passed over', { timeout: 30_000 }, () => {
  const backtracks = (text) => /^(a+)+$/.test(text);
  expect(attemptEach(['a', `${'a'.repeat(99)}b`, 'b'], backtracks)).toEqual([true, undefined, false]);
});
