import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../src/citations/languages.ts';
import { fingerprintOf, matchesIn } from '../src/citations/match.ts';
import { spellingOf } from '../src/citations/readings.ts';
import { sourceOf } from '../src/citations/source.ts';

const read = (file, text) => sourceOf(text, languageOf(file));
const spelling = (file, text) => spellingOf(read(file, text).tokens());

test.each([
  ['a.js', `f('a', "it's")`, `f(\n  "a",\n  'it\\'s',\n);`],
  ['a.js', 'const f = x => x && y || z', 'const f = (x) => (x && y) || z;'],
  ['a.js', `x = {'a': 1.50, 'b': .5, c: 0XFF, d: 1E+3}`, 'x = { a: 1.5, b: 0.5, c: 0xff, d: 1e3 };'],
  ['a.js', 'a();\n[b] = c;\nreturn;\nd()', 'a()\n;[b] = c\nreturn\nd()'],
  ['a.js', 'x = new Thing; y = /a/mi', 'x = new Thing();\ny = /a/im;'],
  ['a.js', '(function* () {}())', '(function* () {})();'],
  ['a.js', 'f = () => ({}[k])', 'f = () => ({})[k];'],
  ['a.js', 'x = `a ${ b+c }`', 'x = `a ${b + c}`;'],
  ['a.js', 'x = a // why\n  || b', 'x =\n  a || // why\n  b;'],
  ['a.js', '/* One two\n * three */', '// One\n// two three'],
  [
    'a.jsx',
    `x = <p a='b'>Don't <b>go</b> now</p>`,
    `x = (\n  <p a="b">\n    Don't{" "}\n    <b>go</b> now\n  </p>\n);`,
  ],
  ['a.ts', 'type A = B | C; interface D { a: 1, b?: 2 }', 'type A =\n  | B\n  | C\ninterface D {\n  a: 1\n  b?: 2\n}'],
  ['a.ts', 'f<A<B>>(typeof c[0])', 'f<\n  A<B>,\n>(typeof c[0]);'],
  ['a.py', `x = f(u'a', b)  #why`, 'x = f(\n    "a",\n    b,\n)  # why'],
  ['a.py', 'if(a and \\\n  b): c; d', 'if (\n    a\n    and b\n):\n    c\n    d'],
  ['a.py', 'for (a, b) in (c):\n\tx, = 1., 0XFF', 'for a, b in c:\n    (x,) = 1.0, 0xFF'],
  ['a.py', `class A():\n  ''' One.  \n\n  Two.\n  '''`, 'class A:\n    """One.\n\n    Two."""'],
  ['a.py', 'if a:\n  return b  # why\nc', 'if a:\n  return (\n    b  # why\n  )\nc'],
  ['a.py', 'from a import b', 'from a import (\n    b,\n)'],
  [
    'a.go',
    'import ("b"; "a")\nfunc f() { if (x) {y:=1;} }',
    'import (\n\t"a"\n\t"b"\n)\nfunc f() {\n\tif x {\n\t\ty := 1\n\t}\n}',
  ],
  ['a.rs', 'match a { B => c(), D => return, }', 'match a {\n  B => {\n    c()\n  }\n  D => {\n    return;\n  }\n}'],
  ['a.rs', 'a.0.map(|x| x + 1)?.b', 'a\n  .0\n  .map(|x| {\n    x + 1\n  })?\n  .b'],
  ['a.rs', 'use c::{e, d};\nuse a::{b};', 'use a::b;\nuse c::{\n  d, e,\n};'],
  ['a.rs', `fn f<'a>(a: &'a T) where T: B {}`, `fn f<'a>(\n  a: &'a T,\n)\nwhere\n  T: B,\n{\n}`],
  ['A.java', 'int[] a = {1, 2,};\nif (b) {', 'int[] a = { 1,\n 2 };\nif (b)\n{'],
  ['a.c', '#define A 1 + \\\n 2\nint b;', '#define A 1 + 2\nint\nb;'],
  ['a.json', '{"a":[1,2]}', '{\n  "a": [1, 2]\n}'],
  [
    'a.css',
    `a>b{color:#FFF;margin:.50em;content:'x'}`,
    'a > b {\n  color: #fff;\n  margin: 0.5em;\n  content: "x";\n}',
  ],
  [
    'a.yml',
    `a:\n- b: 'c'\n  d: [e,f]`,
    'a:\n    - b: "c"\n      d:\n          [\n              e,\n              f,\n          ]',
  ],
  ['a.sh', 'if a; then\nb  c|d\nfi', 'if a; then\n  b \\\n    c |\n    d\nfi'],
  ['Makefile', 'A=b\nc:d\n\te  f', 'A = b\nc: d\n\te f'],
  ['a.md', '* One *two*\n  three', '- One _two_ three'],
  ['a.unknown', 'a  =  b\n  c', 'a=b\n\n\tc'],
])('in %s, %j is %j', (file, before, after) => {
  expect(spelling(file, after)).toBe(spelling(file, before));
});

test.each([
  ['a.js', 'f("a b")', 'f("a  b")'],
  ['a.js', 'typeof a', 'typeofa'],
  ['a.js', '(a + b) * c', 'a + b * c'],
  ['a.js', 'a - (b - c)', 'a - b - c'],
  ['a.js', '(await a).b', 'await a.b'],
  ['a.js', '(a?.b).c', 'a?.b.c'],
  ['a.js', 'f((a, b))', 'f(a, b)'],
  ['a.js', 'of(a).b', 'of(a.b)'],
  ['a.js', 'f = () => ({ a })', 'f = () => { a }'],
  ['a.js', 'return a', 'return\na'],
  ['a.js', 'a;\n[b].c()', 'a\n[b].c()'],
  ['a.js', 'if (a) b()', 'if (a); b()'],
  ['a.js', 'a ? b + "c" : d', 'a ? b + c : d'],
  ['a.js', 'x = `a\n  b`', 'x = `a\nb`'],
  ['a.js', 'x = /a b/', 'x = /a  b/'],
  ['a.js', 'x = [a, , b]', 'x = [a, b]'],
  ['a.js', 'x = { new: a }', 'x = { new: a() }'],
  ['a.js', '(typeof a ? b : c)[0]', 'typeof a ? b : c[0]'],
  ['a.js', 'a()', '// a()'],
  ['a.js', '// -1 is the end', '// 1 is the end'],
  ['a.jsx', 'x = <p><b /> a</p>', 'x = <p><b />a</p>'],
  ['a.ts', 'f<A>(b).c', 'f<A>(b.c)'],
  ['a.py', 'if a:\n  b\n  c', 'if a:\n  b\nc'],
  ['a.py', 'if a: b; c', 'if a: b\nc'],
  ['a.py', 'x = (a,)', 'x = (a)'],
  ['a.py', 'x, y = a,', 'x, y = a'],
  ['a.py', 'x[a,]', 'x[a]'],
  ['a.py', 'assert (a, b)', 'assert a, b'],
  ['a.py', '(a < b) < c', 'a < b < c'],
  ['a.py', 'a is not (b == c)', 'a is not b == c'],
  ['a.py', '(-a) ** b', '-a ** b'],
  ['a.py', 'a\n(b)', 'a(b)'],
  ['a.py', 'x = 1', 'x = 1.0'],
  ['a.py', 'x = "{a}"', 'x = f"{a}"'],
  ['a.py', 'x = ["a", "b"]', 'x = ["a" "b"]'],
  ['a.py', 'x = """\n  a\n"""', 'x = """\n    a\n"""'],
  ['a.go', 'return a', 'return\na'],
  ['a.go', `x := 'a'`, 'x := "a"'],
  ['a.rs', 'fn f() { a }', 'fn f() { a; }'],
  ['a.rs', 'let x = (a,);', 'let x = (a);'],
  ['a.rs', '(a.f)()', 'a.f()'],
  ['a.rs', '/* a /* b */ c */', '/* a /* b */ */ c'],
  ['a.c', '#define F(x) y', '#define F (x) y'],
  ['a.c', '#define A\nb', '#define A b'],
  ['a.c', 'a - -b', 'a --b'],
  ['a.css', 'a .b {}', 'a.b {}'],
  ['a.css', 'a :hover {}', 'a:hover {}'],
  ['a.yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
  ['a.yml', 'a: "1"', 'a: 1'],
  ['a.yml', 'a: |\n  b\n  c', 'a: |\n  b\n    c'],
  ['a.sh', 'a=b', 'a = b'],
  ['a.sh', 'echo "$a"', `echo '$a'`],
  ['a.sh', 'a\nb', 'a b'],
  ['a.sh', 'cat <<E\n a\nE', 'cat <<E\na\nE'],
  ['Makefile', 'a:\n\tb', 'a:\n  b'],
  ['a.md', '- a\n  - b', '- a\n- b'],
  ['a.unknown', 'a\n  b\n  c', 'a\n  b\nc'],
])('in %s, %j is not %j', (file, before, after) => {
  expect(spelling(file, after)).not.toBe(spelling(file, before));
});

describe('lines that are only part of a statement', () => {
  function holds(file, before, [from, to], after, { older } = {}) {
    const source = read(file, before);
    const code = source
      .lines()
      .slice(from - 1, to)
      .join('\n');
    const fingerprint = older ? undefined : fingerprintOf(source, { from, to });
    return matchesIn(read(file, after), { code, fingerprint }).length > 0;
  }

  test.each([
    ['a.py', 'x = f(\n  a,\n  b,\n)', [2, 2], 'x = f(a, b)'],
    ['a.py', 'x = (\n  a\n  + b\n)', [1, 2], 'x = a + b'],
    ['a.js', 'a\n  .b()\n  .c();', [2, 2], 'a.b().c()'],
  ])('are found in %s when %j is joined', (file, before, lines, after) => {
    expect(holds(file, before, lines, after)).toBe(true);
  });

  describe.each([{ older: false }, { older: true }])('with %j', (age) => {
    test.each([
      [
        'a.py',
        `def f():\n  '''One.\n  Two.\n  '''\n  return 'a'`,
        [3, 5],
        'def f():\n    """One.\n    Two.\n    """\n    return "a"',
      ],
      ['a.py', `if a:\n    if b:\n        c('d')\ne()`, [3, 4], 'if a:\n    if b:\n        c("d")\ne()'],
      ['a.js', `f({\n  a: 'b'\n});\ng()`, [2, 4], 'f({\n    a: "b",\n})\ng()'],
      ['a.js', `/*\n Don't.\n*/\nf('a')`, [2, 4], `/*\n * Don't.\n */\nf("a");`],
      [
        'a.go',
        'func f() {\n\tif (a) {\n\t\tb();\n\t\tc()\n\t}\n}',
        [1, 3],
        'func f() {\n\tif a {\n\t\tb()\n\t\tc()\n\t}\n}',
      ],
      ['a.yml', `a:\n  b: 'c'\nd: e`, [2, 3], 'a:\n    b: "c"\nd: e'],
    ])('are found in %s: %j', (file, before, lines, after) => {
      expect(holds(file, before, lines, after, age)).toBe(true);
    });

    test.each([
      ['a.js', 'return a', [1, 1], 'return a + b'],
      ['a.js', 'return a;', [1, 1], 'return a\n  .b();'],
      ['a.js', 'b();', [1, 1], 'if (a) b();'],
      ['a.py', 'return a', [1, 1], 'return (\n  a\n  + b\n)'],
      ['a.py', 'return a', [1, 1], 'return (\n  a,\n  b,\n)'],
      ['a.py', 'x = a,', [1, 1], 'x = a'],
      ['a.py', 'f(a,\n  b)', [1, 1], 'f(a, c,\n  b)'],
      ['a.py', 'x = """\na b\n"""', [2, 2], 'x = """\na  b\n"""'],
      ['a.rs', 'use b;\nuse a;', [1, 2], 'use b;\nuse c;\nuse a;'],
      ['a.rs', 'fn f() {\n  a()\n}', [2, 2], 'fn f() {\n  a();\n}'],
    ])('are not found in %s when %j at %j becomes %j', (file, before, lines, after) => {
      expect(holds(file, before, lines, after, age)).toBe(false);
    });
  });
});

const FILES = 'a.js a.ts a.py a.go a.rs a.c a.java a.kt a.css a.yml a.sh Makefile a.md a.html a.unknown'.split(' ');
const PARTS = [
  ...'()[]{}<>,;:=|/\\#@"\'`-.',
  '\n',
  '\n  ',
  ' ',
  'a',
  'if ',
  'class ',
  'use ',
  '=>',
  '/*',
  '*/',
  '${',
  '1',
];

test('any lines of any text are found in that text with other line endings and a line above', () => {
  const texts = fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 40 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom(...FILES), texts, fc.nat(), (file, text, seed) => {
      const source = read(file, text);
      const from = 1 + (seed % source.lines().length);
      const code = source
        .lines()
        .slice(from - 1)
        .join('\n');
      fc.pre(code.trim() !== '');
      const moved = read(file, `\uFEFF\n${text}`.replaceAll('\n', '\r\n'));
      const fingerprint = fingerprintOf(source, { from, to: source.lines().length });
      expect(matchesIn(moved, { code, fingerprint })).not.toEqual([]);
      expect(moved.declarations().map(({ name }) => name)).toEqual(source.declarations().map(({ name }) => name));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('brackets that are nested beyond reason are still compared', () => {
  const nested = (inner) => `${'('.repeat(50_000)}${inner}`;
  expect(spelling('a.js', nested('a'))).not.toBe(spelling('a.js', nested('b')));
});

// Records hold these, so a change to the tokens or their hashes would make formatted code stale.
test('a stored fingerprint is still understood', () => {
  const cited = {
    code: "  # Why.\n  return g(\n    1.0, 'a',",
    fingerprint: '8.129558.1xscsf80qgwae3.0rbu2ee.0c9d0xn.0yoz3ob.1',
  };
  expect(matchesIn(read('a.py', 'def f():\n    # Why.\n    return g(1.0, "a", b)'), cited)).toMatchObject([
    { from: 2, to: 3 },
  ]);
});
