import { describe, expect, test } from 'vitest';
import { findWeakening, originalChecks } from '../src/index.ts';

const js = (name, value) => `test('${name}', () => {\n  expect(${name}(4)).toBe(${value});\n});\n`;
const [HALF, TWICE] = [js('half', 2), js('twice', 8)];
const messages = (...files) => findWeakening(files).map(({ message }) => message);

describe('lines', () => {
  test('a new value is pointed at where it is written', () => {
    const before = `import a from 'a';\nconst WANT = 2;\n${js('half', 'WANT')}`;
    expect(findWeakening([{ path: 'a.test.js', before, after: before.replace('= 2', '= 3') }])).toEqual([
      { file: 'a.test.js', line: 2, message: 'The test "half" now expects `3`, where it expected `2`.' },
    ]);
  });

  test('so is one inside a Rust macro', () => {
    const before = '#[test]\nfn halves() {\n    assert_eq!(\n        half(4),\n        2\n    );\n}\n';
    expect(findWeakening([{ path: 'tests/a.rs', before, after: before.replace('2', '3') }])).toMatchObject([
      { line: 5 },
    ]);
  });

  test('a removed test is pointed at by the one that followed it', () => {
    const files = [{ path: 'a.test.js', before: HALF + TWICE + js('square', 16), after: HALF + js('square', 16) }];
    expect(findWeakening(files)).toEqual([{ file: 'a.test.js', line: 4, message: 'The test "twice" was removed.' }]);
  });
});

describe('whole files', () => {
  test('tests may move to another file, but not change on the way', () => {
    const from = { path: 'a.test.js', before: HALF + TWICE, after: HALF };
    expect(messages(from, { path: 'b.test.js', after: TWICE })).toEqual([]);
    expect(messages(from, { path: 'b.test.js', after: js('twice', 9) })).toEqual([
      expect.stringContaining('now expects'),
    ]);
  });

  test('a file may be deleted only with the code that it tested', () => {
    const deleted = { path: 'half.test.js', before: HALF };
    expect(messages(deleted)).toEqual(['The test "half" was removed.']);
    expect(messages(deleted, { path: 'half.js', before: 'export const half = (n) => n / 2;\n' })).toEqual([]);
  });

  test.each([
    ['a.test.js', 'a.test.js.bak', HALF, 1],
    ['test/a.test.js', 'test/a.js', HALF, 1],
    ['test/a.test.js', 'test/disabled/a.test.js', HALF, 1],
    ['tests/test_a.py', 'tests/a.py', 'def test_a():\n    assert a()\n', 1],
    ['a_test.go', '_a_test.go', 'package a\nfunc TestA(t *testing.T) {}\n', 1],
    ['src/test/ATest.java', 'src/test/ACheck.java', 'class A { @Test void a() {} }', 1],
    ['a.test.js', 'test/unit/b.spec.ts', HALF, 0],
    ['test/helper.js', 'src/helper.js', 'export const a = 1;\n', 0],
  ])('%s moved to %s', (from, path, text, found) => {
    expect(messages({ path, from, before: text, after: text })).toHaveLength(found);
    expect(messages({ path: from, before: text }, { path, after: text })).toHaveLength(found);
  });

  test('a file that is unread or half written has not lost its tests', () => {
    expect(messages({ path: 'a.test.js', before: '', after: '', unread: 'too large' })).toEqual([]);
    expect(
      messages({ path: 'a.test.js', before: HALF + TWICE, after: `describe('a', ( => {{\n${HALF}${TWICE}` }),
    ).toEqual([]);
  });

  test('code that is very deep, or that doubles at each step, is still read', () => {
    const deep = `${'['.repeat(3000)}${']'.repeat(3000)}`;
    const doubling = Array.from({ length: 60 }, (_, n) => `const a${n + 1} = [a${n}, a${n}];`).join('');
    const before = `function again() { again(); again(); }\ntest('a', () => { use(${deep}); ${doubling} again(); expect(f(a60)).toBe(1); });`;
    expect(messages({ path: 'a.test.js', before, after: before.replace('toBe(1)', 'toBe(2)') })).toHaveLength(1);
  });
});

describe('expected output', () => {
  const path = '__snapshots__/a.test.js.snap';
  const before = 'exports[`a 1`] = `"one"`;\n\nexports[`b 1`] = `"Sum"`;\n';
  const rewritten = { path, before, after: before.replace('Sum', 'Total') };

  test('a snapshot may be added, but not rewritten', () => {
    expect(messages({ path, before, after: `${before}\nexports[\`c 1\`] = \`3\`;\n` })).toEqual([]);
    expect(findWeakening([rewritten])).toEqual([
      { file: path, line: 3, message: 'The snapshot "b 1" was rewritten: `"Total"`, where it had `"Sum"`.' },
    ]);
  });

  test('it may follow the same change in the source', () => {
    expect(messages(rewritten, { path: 'a.js', before: "title('Sum');", after: "title('Total');" })).toEqual([]);
  });

  test('test data is flagged for its expected values alone', () => {
    const data = { path: 'test/cases.json', before: '{\n"note": "a",\n"expected": 4\n}' };
    expect(messages({ ...data, after: data.before.replace('4', '5') })).toHaveLength(1);
    expect(messages({ ...data, after: data.before.replace('"a"', '"b"') })).toEqual([]);
  });
});

describe('languages with no grammar', () => {
  const spec = (name) => `it '${name}' do\n  expect(${name}(4)).to eq 2\nend\n`;
  const file = { path: 'spec/a_spec.rb', before: spec('half') + spec('root') };

  test('are counted', () => {
    expect(messages({ ...file, after: spec('half') })).toEqual(['This file lost 1 test and 1 assertion.']);
    expect(messages({ ...file, after: `x${file.before}` })).toEqual(['This file now has skipped or focused tests.']);
  });

  test('may move their tests', () => {
    expect(messages({ ...file, after: spec('half') }, { path: 'spec/b_spec.rb', after: spec('root') })).toEqual([]);
  });
});

describe('originalChecks', () => {
  test('names tests, helpers and their data, with both ends of a move', () => {
    const checks = ['test/helper.js', 'a/__snapshots__/a.snap', 'testdata/in.txt', 'tests/conftest.py'];
    const files = [...checks, 'src/a.js', 'src/ApiSpec.ts', 'src/main/java/AbTest.java', 'README.md'].map((path) => ({
      path,
      before: 'a',
      after: 'b',
    }));
    const moved = { path: 'b.test.js.off', from: 'b.test.js', before: HALF, after: HALF };
    const { whole, mixed } = originalChecks([...files, moved, { path: 'new_test.go', after: '' }]);
    expect([whole, mixed]).toEqual([[...checks, 'b.test.js', 'b.test.js.off', 'new_test.go'], []]);
  });

  const source = (body) => `// é😀\nfn half(n: u8) -> u8 { ${body} }\n`;
  const tests = (value) => `#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() { assert_eq!(half(3), ${value}); }\n}`;
  const mixedOf = (before, after) =>
    originalChecks([{ path: 'src/lib.rs', before, after }]).mixed.map(({ text }) => text.trim());

  test("gives a Rust file's new source with its old tests", () => {
    const before = source('n') + tests(2);
    expect(mixedOf(before, source('n / 2') + tests(1))).toEqual([source('n / 2') + tests(2)]);
    expect(mixedOf(before, source('n / 2'))).toEqual([`${source('n / 2')}\n${tests(2)}`]);
    expect(mixedOf(before, source('n / 2') + tests(2))).toEqual([]);
  });
});
