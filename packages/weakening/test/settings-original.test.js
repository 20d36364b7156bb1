import { parse as parseToml } from '@decimalturn/toml-patch';
import { expect, test } from 'vitest';
import { originalSettings } from '../src/settings/index.ts';

const restored = (path, before, after) => originalSettings([{ path, before, after }]).mixed[0]?.text;

test("files that hold only settings go back whole, with an oracle's script and both paths of a move", () => {
  const changed = (path) => ({ path, before: 'a', after: 'b' });
  const files = [
    ...['jest.config.js', 'tests/conftest.py', 'gate.js', 'src/app.js', 'README.md'].map(changed),
    { path: 'pytest.ini', after: '' },
    { path: 'old.txt', from: '.coveragerc', before: '', after: '' },
    { path: 'web/package.json', after: '{"scripts": {"test": "jest"}}' },
    { path: 'web/jest.config.js', after: '' },
  ];
  expect(originalSettings(files, { oracles: ['node gate.js'] })).toEqual({
    whole: ['jest.config.js', 'tests/conftest.py', 'gate.js', 'pytest.ini', '.coveragerc', 'old.txt'],
    mixed: [],
  });
});

test('a Makefile goes back only when its checks changed', () => {
  const before = 'test:\n\tpytest\n';
  const whole = (after) => originalSettings([{ path: 'Makefile', before, after }]).whole;
  expect([whole(`${before}docs:\n\tmkdocs\n`), whole('test:\n\tpytest -k a\n')]).toEqual([[], ['Makefile']]);
});

test('package.json keeps its new dependencies', () => {
  const before = { scripts: { test: 'jest' }, nyc: { lines: 9 }, dependencies: { a: '1', gone: '1' } };
  const after = { scripts: { test: 'true' }, jest: { bail: 1 }, dependencies: { a: '2' }, files: [], exports: {} };
  expect(JSON.parse(restored('package.json', JSON.stringify(before), JSON.stringify(after)))).toEqual({
    ...before,
    dependencies: { a: '2' },
    files: [],
    exports: {},
  });
});

test('tsconfig.json keeps its new paths', () => {
  const text = restored(
    'tsconfig.json',
    '{"compilerOptions": {"strict": true}}',
    '{"compilerOptions": {"lib": ["dom"]}}',
  );
  expect(JSON.parse(text)).toEqual({ compilerOptions: { strict: true, lib: ['dom'] } });
});

test('pyproject.toml keeps its new dependencies', () => {
  const file = (version, rest) =>
    `[project]\nauthors = [{ name = "A" }]\n[tool.poetry.dependencies]\na = "${version}"\n${rest}`;
  const old = '[[tool.mypy.overrides]]\nmodule = "a"\n[tool.coverage.report]\nfail_under = 90\n';
  const text = restored('pyproject.toml', file(1, old), file(2, '[tool.pytest.ini_options]\naddopts = "-k a"\n'));
  expect(parseToml(text)).toEqual(parseToml(file(2, old)));
});

test('Cargo.toml keeps its new dependencies and targets', () => {
  const kept = '[package]\nname = "a"\n[dependencies]\nskip = "2"\ntest = { version = "1" }\n[[test]]\nname = "b"\n';
  const text = restored('Cargo.toml', '[package]\nname = "a"\n', `${kept}test = false\n`);
  expect(parseToml(text)).toEqual(parseToml(kept));
});

test('setup.cfg and build.gradle keep their new dependencies', () => {
  expect(
    restored('setup.cfg', '[flake8]\nselect = E\n[options]\na = 1\n', '[tool:pytest]\nb = 1\n[options]\na = 2'),
  ).toBe('[options]\na = 2\n[flake8]\nselect = E\n');
  const build = (version, line) => `dependencies {\n  api 'a:${version}'\n}\ntest {\n  ${line}\n}\n`;
  expect(restored('build.gradle', build(1, 'useJUnit()'), build(2, 'enabled = false'))).toBe(build(2, 'useJUnit()'));
});

test('pom.xml keeps its new dependencies, in any script', () => {
  const pom = (version, property, plugin) =>
    `<project><name>été 😀</name><version>${version}</version><properties>${property}<a/></properties><plugins>${plugin}<b/></plugins></project>`;
  const jacoco = '<plugin><artifactId>jacoco-maven-plugin</artifactId></plugin>';
  expect(restored('pom.xml', pom(1, '', jacoco), pom(2, '<skipTests>true</skipTests>', ''))).toBe(pom(2, '', jacoco));
});

test.each([
  ['package.json', '{"scripts": {"a": "b"}, "version": "1"}', '{"version": "2", "scripts": {"a": "b"}}'],
  ['pyproject.toml', '[project]\nversion = "1"\n[tool.ruff]\n', '[project]\nversion = "2"\n[tool.ruff]\n'],
  ['pom.xml', '<project>1</project>', '<project>2</project>'],
  ['package.json', '{"scripts": {"a": "b"}}', '{"scripts": '],
])('nothing goes back in a %s whose settings are the same, or that does not parse', (path, before, after) => {
  expect(originalSettings([{ path, before, after }])).toEqual({ whole: [], mixed: [] });
});
