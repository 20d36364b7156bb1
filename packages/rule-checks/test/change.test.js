import { makeProject } from '@keelson/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRules } from '../dist/index.js';
import { brokenLines, check, placesOf, ruleWith } from './helpers.js';

const LOG = 'code: console.log($$$A)';
const EMPTY_CATCH = 'code: try { $$$ } catch ($E) {}';

test.for([
  ['moved', LOG, 'console.log(1);\na();', 'a();\nif (b) {\n  console.log(1);\n}', []],
  ['reformatted', LOG, "a(); console.log('a', b)", 'a();\nconsole.log(\n  "a",\n  b,\n);', []],
  ['copied', LOG, 'a();\nconsole.log(1);\nb();', 'console.log(1);\na();\nconsole.log(1);\nb();', [1]],
  ['replaced', LOG, 'console.log(1);', 'console.log(2);', [1]],
  ['uncommented', LOG, '// console.log(1);', 'console.log(1);', [1]],
  ['edited inside', EMPTY_CATCH, 'try {\na();\n} catch (e) {}', 'try {\nb();\n} catch (e) {}', []],
  ['made by a deletion', EMPTY_CATCH, 'try {\na();\n} catch (e) {\nb();\n}', 'try {\na();\n} catch (e) {\n}', [1]],
  ['wrapped', 'text: TODO', '// one two TODO three four', '// one\n// two TODO three\n// four', []],
  ['edited beside', 'text: TODO', 'a(1); // TODO later', 'a(2); // TODO later', []],
  ['swapped for another', 'text: TODO', '// TODO old\na();', 'a();\n// TODO new', [2]],
  ['joined across lines', 'text: a\\nb', 'x\na\nc\nb', 'x\na\nb', [2]],
  ['in any letter case', 'text: (?i)^todo', '', 'a todo\nToDo', [2]],
  ['left without its excuse', LOG, 'console.log(1); // keelson-allow logging: output', 'console.log(1);', [1]],
])('a match that was %s', async ([, entry, before, after, lines]) => {
  expect(await brokenLines(entry, { before, after })).toEqual(lines);
});

test('however lines are shuffled among files and indented, as many are found as were added', async () => {
  const { root } = makeProject({ '.keelson/rules/a.md': ruleWith('text: TODO') }, { git: false });
  const line = fc.record({
    text: fc.constantFrom('// TODO a', '// TODO b', 'f(); // TODO', 'g();', ''),
    isOld: fc.boolean(),
    from: fc.nat(1),
    to: fc.nat(1),
    order: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      const files = [0, 1].map((index) => ({
        path: `${index}.js`,
        before: lines.flatMap(({ text, isOld, from }) => (isOld && from === index ? [text] : [])).join('\n'),
        after: lines
          .toSorted((a, b) => a.order - b.order)
          .flatMap(({ text, to }) => (to === index ? [`  ${text}`] : []))
          .join('\n'),
      }));
      const added = lines.filter(({ text, isOld }) => !isOld && text.includes('TODO'));
      expect((await checkRules(root, files)).broken).toHaveLength(added.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('code may move between files, and `only` chooses where to report', async () => {
  const files = [
    { path: 'src/gone.ts', before: 'console.log(1);' },
    { path: 'src/a.ts', after: 'console.log(1);\nconsole.log(2);' },
    { path: 'src/b.ts', from: 'lib/b.ts', before: 'console.log(3);', after: 'console.log(3);' },
    { path: 'src/c.ts', after: 'console.log(4);' },
    { path: 'lib/d.ts', after: 'console.log(5);' },
  ];
  expect(placesOf((await check(LOG, files, { paths: ['src'] })).broken)).toEqual(['src/a.ts:2', 'src/c.ts:1']);
  expect((await check(LOG, files, { paths: ['src'], only: ['src/a.ts'] })).broken).toEqual([
    {
      rule: 'logging',
      file: 'src/a.ts',
      line: 2,
      message:
        '`console.log(2)` breaks the rule "logging" (.keelson/rules/logging.md): "Use the logger." For a real exception, add a comment on the line or above it: keelson-allow logging: <reason>',
    },
  ]);
});

test('a match that moved to one file is new in a second', async () => {
  const [before, after] = ['// TODO a', '// TODO a'];
  const files = [
    { path: 'a', after },
    { path: 'b', after },
    { path: 'c', before, after: '' },
  ];
  expect(placesOf((await check('text: TODO', files, { only: ['a'] })).broken)).toEqual(['a:1']);
});

test('rules may say the words that they forbid', async () => {
  const paths = ['.keelson/rules/a.md', '.host/rules/a.mdc', 'web/AGENTS.md', 'docs/rules/a.md'];
  const { broken } = await check(
    'text: TODO',
    paths.map((path) => ({ path, after: 'TODO' })),
  );
  expect(placesOf(broken)).toEqual(['docs/rules/a.md:1']);
});

test.for([
  ['BAD // keelson-allow logging: it is output', 'it is output'],
  ['# Keelson-Allow Logging -- it is output\nBAD', 'it is output'],
  ['{/* keelson-ignore-next-line(logging) it is output */}\nBAD', 'it is output'],
  ['<!-- keelson:allow logging.md: вывод -->\nBAD', 'вывод'],
  ["BAD('a') // keelson-allow: it's output", "it's output"],
  ['BAD // keelson-allow other, logging: it is output', 'it is output'],
  ['// keelson-allow logging: BAD is right here\nBAD', 'BAD is right here'],
  ['BAD // keelson-allow logging'],
  ['BAD /* keelson-allow logging: */'],
  ['BAD // keelson-allow logging: <reason>'],
  ['BAD // keelson-allow other: it is output'],
  ['BAD // keelson-allow other it is output'],
  ['BAD // keelson-allow logging-two: it is output'],
  ['BAD("// keelson-allow logging: it is output")'],
  ['a() // keelson-allow logging: it is output\nBAD'],
  ['// keelson-allow logging: it is output\n\nBAD'],
])('%j is excused by %j', async ([after, reason]) => {
  const rules = { '.keelson/rules/logging.md': ruleWith('text: BAD'), '.keelson/rules/other.md': ruleWith('text: zz') };
  const { broken, excused } = await checkRules(makeProject(rules, { git: false }).root, [{ path: 'a.js', after }]);
  expect(excused.map((each) => each.reason)).toEqual(reason ? [reason] : []);
  expect(broken).toHaveLength(reason ? 0 : 1);
});

test('a `with` check is a reminder midway, and holds at the end', async () => {
  const run = (files, options) => check('with: docs/api.md', files, { paths: ['api'], ...options });
  const edit = { path: 'api/a.ts', before: 'a\n', after: 'a\nb\n' };
  const docs = { path: 'docs/api.md', before: 'a' };
  expect(await run([edit], { midway: true })).toMatchObject({ broken: [], pending: [{ file: 'api/a.ts', line: 2 }] });
  expect(await run([edit])).toMatchObject({
    pending: [],
    broken: [{ message: expect.stringContaining('docs/api.md') }],
  });
  expect((await run([edit, docs])).broken).toHaveLength(1);
  expect((await run([edit, { ...docs, after: 'b' }], { only: ['api/a.ts'] })).broken).toEqual([]);
  expect((await run([{ ...edit, path: 'web/a.ts' }])).broken).toEqual([]);

  const excuse = '// keelson-allow logging: private\n';
  expect(await run([{ ...edit, after: excuse }])).toMatchObject({ broken: [], excused: [{ reason: 'private' }] });
  expect((await run([{ ...edit, before: excuse, after: `${excuse}b` }])).broken).toHaveLength(1);
});
