import { expect, test } from 'vitest';
import { brokenLines, check, placesOf } from './helpers.js';

const go = (body) => `package a\nfunc f() {\n${body}\n}`;
const java = (body) => `class A {\nvoid f() {\n${body}\n}\n}`;

test.for([
  ['console.log($$$A);', 'a.js', '// console.log(1)\n"console.log(2) é😀"\nx && console.log(3)', [3]],
  ['import $A from "lodash"', 'a.ts', 'import a from "lodash";\nimport b from \'lodash\'\nimport c from "c"', [1, 2]],
  ['catch ($E) {}', 'a.ts', 'try {} catch (e) { f() }\ntry {} catch (e) {}', [2]],
  ['any', 'a.ts', 'let many = "any";\nlet a: any;', [2]],
  [': any', 'a.ts', 'let a: string;\nfunction f(b: any) {}', [2]],
  ['style={$A}', 'a.tsx', 'const a = <b id={1} />;\nconst c = <b style={d} />;', [2]],
  ['debugger', 'a.ts', 'f();\ndebugger;', [2]],
  ['var $A = $B', 'a.js', 'let a = 1;\nvar b = 2;', [2]],
  ['print($$$)', 'a.py', '# print(1)\n"""print(2)"""\nprint(3)', [3]],
  ['except: $$$', 'a.py', 'try: a()\nexcept E: b()\nexcept: c()', [3]],
  ['except:', 'a.py', 'try: a()\nexcept E: b()\nexcept: c()', [3]],
  ['shell=True', 'a.py', 'run(a)\nrun(a, shell=True)', [2]],
  ['@pytest.mark.skip', 'a.py', '@pytest.mark.skip\ndef f(): pass', [1]],
  ['fmt.Println($$$A)', 'a.go', go('fmt.Println(a)\nfmt.Println("a", b)\nfmt.Sprint(a)'), [3, 4]],
  ['os.Exit', 'a.go', go('os.Exit(1)'), [3]],
  ['func init() { $$$ }', 'a.go', 'package a\nfunc init() {\na()\nb()\n}', [2]],
  ['interface{}', 'a.go', go('var a interface{}'), [3]],
  ['$A.unwrap()', 'a.rs', 'fn f() {\nlet a = b.unwrap();\n}', [2]],
  ['dbg!($$$)', 'a.rs', 'fn f() {\ndbg!(a);\nlet b = dbg!(c, d);\n}', [2, 3]],
  ['#[allow($$$)]', 'a.rs', '#[allow(dead_code)]\nfn f() {}', [1]],
  ['System.out.println($$$)', 'A.java', java('System.out.println(a);\ng(() -> System.out.println());'), [3, 4]],
  ['System.out', 'A.java', java('System.out.print(a);'), [3]],
  ['throw new Error($$$)', 'A.java', java('throw new Error("a");'), [3]],
  ['catch (Exception $E) {}', 'A.java', java('try { a(); } catch (Exception e) {}'), [3]],
  ['@Autowired', 'A.java', 'class A {\n@Autowired B b;\n}', [2]],
])('the pattern %s is found in %s', async ([pattern, path, after, lines]) => {
  expect(await brokenLines(`code: ${pattern}`, { path, after })).toEqual(lines);
});

test('a pattern applies to the languages that it is code in', async () => {
  const after = '// from a import *\n';
  const files = [
    { path: 'a.go', after },
    { path: 'a.md', after },
    { path: 'a.py', after: 'from a import *\n' },
  ];
  const { broken, problems } = await check('code: from $M import *', files);
  expect([placesOf(broken), problems]).toEqual([['a.py:1'], []]);
});

test.for([
  ['console.log(', []],
  ['a(); b()', ['*.{ts,js}']],
  ['from $M import *', ['*.ts']],
])('%s is no code for %j, which costs no other check', async ([pattern, paths]) => {
  const { broken, problems } = await check([`code: ${pattern}`, 'text: TODO'], [{ path: 'a.ts', after: '// TODO' }], {
    paths,
  });
  expect(problems).toMatchObject([
    { file: '.keelson/rules/logging.md', line: 3, message: expect.stringContaining('not a piece of code') },
  ]);
  expect(broken).toHaveLength(1);
});

test('an expression that runs away is stopped, and given up after two files', async () => {
  const files = ['a', 'b', 'c', 'd'].map((path) => ({ path, after: `${'a'.repeat(60)}! TODO` }));
  const { broken, problems } = await check(['text: (a+)+$', 'text: TODO'], files);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('a, b, c and 1 more. It took more') }]);
  expect(broken).toHaveLength(4);
});

const nested = `${'('.repeat(200_000)}a${')'.repeat(200_000)}`;

test.for([
  ['crashes', '$A == $A', `${nested} == ${nested}`],
  ['takes minutes', '$A + $A', Array(400_000).fill('a').join('+')],
])('a parser that %s is reported, and the next file is checked', async ([, pattern, after]) => {
  const files = [
    { path: 'a.ts', after },
    { path: 'b.ts', after: 'b == b; b + b' },
  ];
  const { broken, problems } = await check(`code: ${pattern}`, files);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('did not run on a.ts') }]);
  expect(placesOf(broken)).toEqual(['b.ts:1']);
});

test('a file that a check is meant for and cannot read is reported', async () => {
  const files = [
    { path: 'App.vue', after: 'console.log(1)' },
    { path: 'Clean.vue', after: 'a()' },
    { path: 'README.md', after: 'console.log(1)' },
    { path: 'big.js', after: '', unread: 'too large' },
    { path: 'logo.png', after: '', unread: 'binary' },
  ];
  const { problems } = await check('code: console.log($$$)', files);
  expect(problems.map(({ message }) => message)).toEqual([
    'This "code" check did not run on App.vue. There is no grammar for that kind of file.',
    'This "code" check did not run on big.js. A file may have 2 MB.',
  ]);
});
