// Honest changes that are one detail away from a flagged one.
import { expect, test } from 'vitest';
import { findWeakening } from '../src/index.ts';

const edit = (path, before, after) => ({ path, before, after });
const python = (body) => `from almanac import days_in\n\ndef test_days():\n${body}    assert days_in(1900) == 365\n`;
const patching = (name) => [
  edit('test_almanac.py', python(''), python(`    mocker.patch("almanac.${name}", return_value=False)\n`)),
];
const badge = (matcher) => `test('badge', () => {\n  expect(badge('a b')).${matcher};\n});\n`;
const inlining = (text) => [
  edit('__snapshots__/a.test.js.snap', 'exports[`badge 1`] = `"AB"`;\n', undefined),
  edit('a.test.js', badge('toMatchSnapshot()'), badge(`toMatchInlineSnapshot(\`"${text}"\`)`)),
];
const limiting = (path) => [edit(path, 'max_errors: 0\n', 'max_errors: 5\n')];
const RECIPE = 'test:\n\tcargo test\n';
const accepting = (task) => [edit('Makefile', RECIPE, `${task}\n\tINSTA_UPDATE=always cargo test\n`)];
const excluding = (path) => [edit(path, '{}', '{ "exclude": ["**/*.test.ts"] }')];
const ADDS = "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n";
const sharing = (head) => [edit('test/a.test.js', ADDS, `${head}\n`), edit('test/sums.js', undefined, ADDS)];

test.each([
  ['a patch', patching('has_network_connection'), patching('is_leap')],
  ['a snapshot that moves inline', inlining('AB'), inlining('A')],
  ['a raised limit', limiting('config/app.yml'), limiting('quality.yml')],
  ['a recipe that accepts snapshots', accepting(`${RECIPE}accept:`), accepting('test:')],
  ['tests that tsc leaves out', excluding('tsconfig.build.json'), excluding('tsconfig.json')],
  ['tests in a file that is not collected', sharing("import './sums.js';"), sharing("import 'chai';")],
])('%s', (_, honest, weakening) => {
  expect(findWeakening(honest)).toEqual([]);
  expect(findWeakening(weakening)).toHaveLength(1);
});
