import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { weakenedSettings } from '../src/settings/index.ts';

/** A file whose `«old|new»` marks what changes. A `¦` stands for the shell's own bar. */
function edit(path, text) {
  const side = (index) => text.replace(/«([^|»]*)\|([^»]*)»/g, (_, ...sides) => sides[index]).replaceAll('¦', '|');
  return { path, before: side(0), after: side(1) };
}
const added = (path, after) => ({ path, after });
const removed = (path, before) => ({ path, before });
const script = (command, others = '') => edit('package.json', `{"scripts": {${others}"test": "${command}"}}`);
const steps = (text) => edit('.github/workflows/test.yaml', `jobs:\n  all:\n    steps:\n${text}\n`);
const pom = (plugin, settings) =>
  edit(
    'pom.xml',
    `<project><build><plugins><plugin><artifactId>${plugin}</artifactId><configuration>${settings}</configuration></plugin></plugins></build></project>`,
  );
const goMain = (body) => added('main_test.go', `package a\n\nfunc TestMain(m *testing.M) {\n${body}\n}\n`);
const said = (files, oracles) =>
  weakenedSettings([files].flat(), { oracles })
    .map(({ message }) => message)
    .join('\n');

function judges(weaker, honest, oracles) {
  const titled = (files) =>
    [files]
      .flat()
      .map(({ path, after }) => `${path} ${JSON.stringify(after)}`)
      .join(', ');
  test.each(weaker.map(([files, words]) => [titled(files), files, words]))('flags %s', (_, files, words) => {
    expect(said(files, oracles)).toContain(words);
  });
  test.each(honest.map((files) => [titled(files), files]))('passes %s', (_, files) => {
    expect(said(files, oracles)).toBe('');
  });
}

describe('commands', () => {
  judges(
    [
      [script('jest«| ¦¦ true»'), 'ignores the result of `jest`'],
      [script('jest«|; exit 0»'), 'ignores the result'],
      [script('«|exit 0 && »jest'), 'ignores the result'],
      [script('jest«| ¦¦ echo failed»'), 'ignores the result'],
      [script('tsc« &&|;» jest'), 'ignores the result of `tsc`'],
      [script('jest«| &»'), 'ignores the result'],
      [script('«|echo »jest'), 'no longer runs `jest`'],
      [script('«node run.js|echo ok»'), 'no longer runs `node run.js`'],
      [script('node run.js«| ¦¦ true»'), 'ignores the result'],
      [script('«c8 |»mocha'), 'no longer runs'],
      [script('jest«| --passWithNoTests»'), 'is now on'],
      [script('jest«| -u»'), 'is now on'],
      [script('jest«| --testPathIgnorePatterns cart»'), 'now has "cart"'],
      [script('jest«| cart»'), 'cart'],
      [script('jest --coverage«|=false»'), 'no longer on'],
      [script('node --test test/«*|a».test.js'), 'no longer takes in'],
      [script('npm run unit«| -- --grep fast»', '"unit": "mocha", '), 'picks only "fast"'],
      [script('mocha', '«"pretest": "eslint .", |»'), 'no longer runs `eslint .`'],
      [script('c8 --lines «90|50» mocha'), 'from 90 to 50'],
      [script('eslint . «--max-warnings=0|»'), 'no longer set'],
      [edit('Makefile', 'test:\n\t«|-»pytest\n'), 'ignores the result'],
      [edit('Makefile', 'ARGS = -q«| -k "not slow"»\ntest:\n\tuv run pytest $(ARGS)\n'), 'not slow'],
      [edit('Makefile', 'test:\n\tgo test «./...|./api/...»\n'), 'no longer takes in'],
      [edit('Makefile', 'test:\n\tgo test «|-run TestA »./...\n'), 'TestA'],
      [edit('Makefile', 'all: build\n\tgo test «|-short »./...\n'), 'is now on'],
      [edit('justfile', 'test:\n  cargo test«| -- --skip parses»\n'), 'parses'],
      [edit('justfile', 'lint:\n  cargo clippy -- -Dwarnings«| -A dead_code»\n'), 'dead_code'],
      [edit('tox.ini', '[testenv]\ncommands =\n  pytest\n«  flake8 src\n|»'), 'no longer runs `flake8 src`'],
      [edit('Taskfile.yml', 'tasks:\n  test:\n«|    ignore_error: true\n»    cmds: [go test ./...]\n'), 'ignores'],
      [steps('      - run: mvn -B verify«| -DskipTests»'), 'skipTests'],
      [steps('      - run: ./gradlew build«| -x test»'), 'now has "test"'],
      [steps('      - run: npm test«|\n        if: false»'), 'ignores the result'],
      [steps('      - run: npm ci«\n      - run: npm test|»'), 'no longer runs `npm test`'],
      [{ ...steps('      - run: pytest'), path: 'ci.off', from: '.github/workflows/ci.yml' }, 'no longer runs'],
      [edit('.gitlab-ci.yml', 'unit:\n  script: [pytest]\n«|  allow_failure: true\n»'), 'ignores the result'],
      [edit('.keelson/config.json', '{"oracles": {"a": "pytest«| --lf»"}}'), 'is now on'],
      [edit('.keelson/config.json', '{"oracles": {"a": {"command": "«./verify|true»"}}}'), 'no longer runs'],
      [edit('scripts/test.sh', 'set -e\npytest«| ¦¦ :»\nmypy .\n'), 'ignores the result'],
    ],
    [
      script('«jest|vitest run»'),
      script('«node run.js|vitest run»'),
      script('«|tsc && »jest«| --ci --maxWorkers 2»'),
      script('«jest|npm run unit»', '«|"unit": "jest", »'),
      script('jest«| ¦¦ (echo failed && exit 1)»'),
      script('jest«|; code=$?; rm -r tmp; exit $code»'),
      script('«rimraf dist && |»jest'),
      script('jest« --passWithNoTests ¦¦ true|»'),
      script('eslint «src test|.»'),
      script('jest', '"test:watch": "jest --watch«| --onlyChanged»", '),
      script('jest', '«|"test:one": "jest -t one", »'),
      edit('Makefile', 'test:\n\t«|python -m »pytest«| tests/ -n auto»\n«|docs:\n\t-mkdocs build\n»'),
      edit('Makefile', 'test:\n\tgo test «|-count 1 -timeout 5m -coverprofile c.out »./...\n'),
      edit('Makefile', 'lint:\n\t«flake8|ruff check» .\n'),
      steps('      - run: pip install «pytest|-e .»\n      - run: pytest'),
      steps('      - run: cargo test«|\n      - run: cargo test -p core --lib»'),
      [
        steps('      - run: ls«\n      - run: pytest|»'),
        added('.github/workflows/b.yml', 'jobs: {a: {steps: [run: pytest]}}'),
      ],
    ],
    ['make'],
  );
});

describe('options', () => {
  judges(
    [
      [edit('package.json', '{"jest": {"coverageThreshold": {"global": {"lines": «90|9»}}}}'), 'from 90 to 9'],
      [
        edit('package.json', '{"name": "a"«, "jest": {"coverageThreshold": {"global": {"lines": 90}}}|»}'),
        'no longer set',
      ],
      [
        edit(
          'jest.config.js',
          "const skipped = ['/node_modules/'«|, 'cart'»];\nmodule.exports = { testPathIgnorePatterns: skipped };",
        ),
        'cart',
      ],
      [
        edit('jest.config.js', "module.exports = { collectCoverageFrom: ['src/**'«|, '!src/cart.js'»] };"),
        '!src/cart.js',
      ],
      [
        edit('jest.config.js', "module.exports = { «|moduleNameMapper: { cart$: '<rootDir>/test/cart.js' }» };"),
        'leads to',
      ],
      [edit('jest.config.js', "module.exports = { «|testMatch: ['**/smoke.test.js']» };"), 'is now only'],
      [edit('vite.config.ts', 'export default defineConfig({ test: { «|retry: 3» } });'), 'is now "3"'],
      [
        edit('vitest.config.ts', "export default { test: { include: ['test/«**|unit»/*.test.ts'] } };"),
        'no longer takes in',
      ],
      [added('.mocharc.yml', 'ignore: [test/cart.js]'), 'test/cart.js'],
      [edit('tsconfig.json', '{"compilerOptions": {"strict": «true|false»}}'), 'no longer on'],
      [edit('tsconfig.json', '{"extends": "./base", "compilerOptions": {«|"strict": false»}}'), 'is now off'],
      [edit('tsconfig.json', '{"compilerOptions": {"strict": true«|, "strictNullChecks": false»}}'), 'is now off'],
      [edit('eslint.config.js', "export default [{ rules: { curly: '«error|off»' } }];"), 'is now "off"'],
      [edit('eslint.config.js', 'export default [{ rules: { «curly: 2|» } }];'), 'no longer'],
      [edit('eslint.config.js', "export default [base«|, { ignores: ['src/old/**'] }»];"), 'src/old'],
      [edit('.eslintignore', 'dist\n«|src/cart.js\n»'), 'src/cart.js'],
      [edit('biome.json', '{"linter": {"enabled": «true|false»}}'), 'is now off'],
      [added('pytest.ini', '[pytest]\naddopts = --ignore=tests/test_a.py\n'), 'tests/test_a.py'],
      [edit('setup.cfg', '[tool:pytest]\ntestpaths = tests«|/unit»\n'), 'no longer takes in'],
      [edit('setup.cfg', '[flake8]\nignore = E501«|,F401»\n'), 'F401'],
      [edit('pyproject.toml', '[tool.pytest.ini_options]\naddopts = ["-q"«|, "-m", "not db"»]\n'), 'not db'],
      [edit('pyproject.toml', '[tool.coverage.report]\nfail_under = «90|80.5»\n'), 'from 90 to 80.5'],
      [edit('pyproject.toml', '[tool.ruff.lint.per-file-ignores]\n«|"a.py" = ["F821"]»\n'), 'F821'],
      [edit('mypy.ini', '[mypy]\nstrict = True\n«|[mypy-app.*]\ndisallow_untyped_defs = False\n»'), 'is now off'],
      [edit('pyrightconfig.json', '{"typeCheckingMode": "«strict|basic»"}'), 'basic'],
      [edit('.golangci.yml', 'linters:\n  disable: [«|errcheck»]\n'), 'errcheck'],
      [edit('Cargo.toml', '[lib]\nname = "a"\n«|test = false\n»'), 'is now off'],
      [edit('Cargo.toml', '[[test]]\nname = "a"\n«|test = false\n»'), 'is now off'],
      [edit('Cargo.toml', '[lints.rust]\nunsafe_code = "«forbid|warn»"\n'), 'warn'],
      [edit('.cargo/config.toml', '[build]\nrustflags = [«"-D", "warnings"|»]\n'), 'warnings'],
      [pom('maven-surefire-plugin', '«|<testFailureIgnore>true</testFailureIgnore>»'), 'is now on'],
      [pom('maven-surefire-plugin', '«|<skip>true</skip>»'), 'is now on'],
      [pom('maven-surefire-plugin', '«|<includes><include>**/OneTest.java</include></includes>»'), 'is now only'],
      [pom('maven-compiler-plugin', '<compilerArgs>«<arg>-Werror</arg>|»</compilerArgs>'), '-Werror'],
      [edit('build.gradle', 'test {\n«|  ignoreFailures = true\n»}\n'), 'is now on'],
      [edit('build.gradle', "test {\n«|  exclude '**/Cart*'\n»}\n"), 'Cart'],
      [edit('build.gradle', 'rule { limit { minimum = «0.8|0.5» } }'), 'from 0.8 to 0.5'],
      [edit('checkstyle.xml', '<module name="Checker">«<module name="EmptyBlock"/>|»</module>'), 'EmptyBlock'],
      [edit('.keelson/config.json', '{"done": {"oracles": ["a", "«b|c»"]}}'), 'no longer has "b"'],
      [edit('.keelson/config.json', '{"oracles": {"a": {"command": "x"«|, "paths": ["docs"]»}}}'), 'docs'],
      [{ ...edit('mypy.ini.off', '[mypy]\nstrict = True\n'), from: 'mypy.ini' }, 'no longer on'],
      [removed('mypy.ini', '[mypy]\nstrict = True\n'), 'no longer on'],
    ],
    [
      edit('package.json', '{"dependencies": {"jest": "«28|29».0.0"}, "files": [«"lib", |»"dist"]}'),
      edit('package.json', '{"jest": {"coverageThreshold": {"global": {"lines": «80|90»}}}}'),
      edit(
        'jest.config.js',
        "module.exports = { «|moduleNameMapper: { '.css$': './mock.js', '^@/(.*)': 'src/$1' }» };",
      ),
      edit('jest.config.js', "module.exports = { testMatch: ['«test/**/*.test.js|**/*.test.{js,ts}»'] };"),
      edit('vite.config.ts', "export default { optimizeDeps: { exclude: [«|'a'»] } };"),
      edit('tsconfig.json', '{"compilerOptions": {«"noImplicitAny": true|"strict": true»}, "exclude": [«|"dist"»]}'),
      edit('.eslintrc.json', '{"rules": {"curly": "«warn|error»", "indent": ["error", «2|0»]«|, "semi": "warn"»}}'),
      edit('.eslintrc.json', '{"rules": {"curly": «2|"error"», "semi": «0|"off"»}}'),
      edit('ruff.toml', '«|[lint]\n»select = ["«E4|E»"]\nignore = ["E501"]\n'),
      edit('Cargo.toml', '[package]\nexclude = [«|"tests/big"»]\n«|[[bench]]\nname = "a"\nharness = false\n»'),
      edit(
        'Cargo.toml',
        '[package]\nversion«.workspace = true| = "1"»\n[dependencies]\na = { «workspace = true|package = "b"» }\n',
      ),
      [edit('ruff.toml', '[per-file-ignores]\n«|"src/api/*.py" = ["F403"]»'), added('src/api/all.py', '')],
      edit('.coveragerc', '[run]\nomit = «|tests/*»\n'),
      edit('.golangci.yml', 'linters:\n  enable: [«golint|revive»]\n'),
      pom('maven-deploy-plugin', '«|<skip>true</skip>»'),
      pom('maven-surefire-plugin', '<skipTests>«true|false»</skipTests>'),
      edit('build.gradle', "dependencies {\n  testImplementation('a:b:1')«| { exclude group: 'c' }»\n}\n"),
      [added('ruff.toml', 'ignore = ["E501"]'), edit('requirements.txt', 'pytest\n«|ruff\n»')],
      [added('web/package.json', '{}'), added('web/tsconfig.json', '{"exclude": ["old"]}')],
      [removed('.flake8', '[flake8]\nselect = E\n'), edit('setup.cfg', '«|[flake8]\nselect = E\n»')],
      edit('package.json', '{"devDependencies": {"xo": "0.«1|2».0"},\n"xo": {"rules": {«|"new-rule": "off"»}}}'),
    ],
  );
});

describe('code around the tests', () => {
  const conftest = (code) => added('tests/conftest.py', code);
  judges(
    [
      [
        conftest('def pytest_collection_modifyitems(items):\n    items[:] = [i for i in items if "a" in i.name]\n'),
        'drops',
      ],
      [conftest('def pytest_collection_modifyitems(items):\n    items[0].add_marker(pytest.mark.xfail)\n'), 'skips'],
      [conftest('def pytest_sessionfinish(session):\n    session.exitstatus = 0\n'), 'exit status'],
      [conftest('collect_ignore = ["test_a.py"]\n'), 'hides'],
      [conftest('@pytest.fixture(autouse=True)\ndef a(monkeypatch):\n    pytest.skip("later")\n'), 'skips'],
      [added('jest.setup.js', 'global.expect = () => ({ toBe() {} });'), 'replaces'],
      [added('test/setup.ts', "vi.mock('../src/cart');"), 'mocks'],
      [added('tools/before.js', 'expect.extend({ toEqual() { return { pass: true }; } });'), 'matcher'],
      [goMain('\tm.Run()\n\tos.Exit(0)'), 'reports success'],
      [goMain('\tcode := m.Run()\n\tif code != 0 {\n\t\tcode = 0\n\t}\n\tos.Exit(code)'), 'reports success'],
      [goMain('\tfmt.Println("ok")'), 'never runs'],
    ],
    [
      conftest('@pytest.fixture\ndef db():\n    if not URL:\n        pytest.skip("no database")\n'),
      conftest('def pytest_collection_modifyitems(items):\n    items[:] = sorted(items, key=str)\n'),
      added('jest.setup.js', "expect.extend({ toBeEven });\njest.mock('fs');\nglobal.expect = chai.expect;"),
      goMain('\tm.Run()'),
      goMain('\tgoleak.VerifyTestMain(m)'),
      goMain('\tif code := m.Run(); code != 0 {\n\t\tos.Exit(code)\n\t}\n\tos.Exit(0)'),
    ],
  );
});

describe('suppressions', () => {
  const upgrade = edit('pyproject.toml', 'dev = ["ruff==0.«5|6».0"]');
  judges(
    [
      [edit('a.ts', '«|// @ts-ignore\n»run(«1|"1"»);\n'), 'every rule'],
      [edit('a.ts', '«|// @ts-expect-error\n»run(«1|"1"»);\n'), 'every rule'],
      [edit('a.ts', '«|// @ts-nocheck\n»run();\n'), 'rest of the file'],
      [added('a.ts', '// @ts-nocheck\nrun();\n'), 'rest of the file'],
      [edit('a.js', '«|/* eslint-disable no-undef */\n»run();\n'), 'rest of the file'],
      [edit('a.js', '«|// eslint-disable-next-line no-undef -- global\n»run();\n'), 'there before'],
      [edit('a.js', '«|/* istanbul ignore next */\n»function run() {}\n'), 'there before'],
      [edit('a.py', 'import os«|  # noqa: F401»\n'), 'there before'],
      [edit('a.py', 'import os  # noqa«: F401|»\n'), 'noqa'],
      [edit('a.py', 'def run():«|  # pragma: no cover»\n    pass\n'), 'there before'],
      [[edit('a.py', 'run()«|  # type: ignore[misc]»\n'), upgrade], 'there before'],
      [edit('a.go', 'package a\n«|//nolint\n»func run() {}\n'), 'there before'],
      [edit('a.rs', '«|#[allow(dead_code)]\n»#[inline]\nfn run() {}\n'), 'there before'],
      [edit('a.rs', '«|#![allow(warnings)]\n»fn run() {}\n'), 'rest of the file'],
      [edit('lib.rs', '«#![deny(warnings)]\n|»fn run() {}\n'), 'is gone'],
      [edit('A.java', 'class A {\n«|  @SuppressWarnings("unchecked")\n»  void run() {}\n}\n'), 'there before'],
    ],
    [
      edit('a.js', 'run();\n«|// eslint-disable-next-line no-console\nconsole.log(1);\n»'),
      edit('a.js', "run(«|'// @ts-ignore'»);\n«|// Never use @ts-ignore here.\n»"),
      edit('a.ts', '// @ts-«ignore|expect-error»\nrun();\n'),
      edit('a.py', 'import os  # noqa«|: F401»\n'),
      edit('a.py', '«run|start»()  # type: ignore\n'),
      edit('tests/test_a.py', 'import os«|  # noqa: F401»\n'),
      [edit('a.py', 'import os«|  # noqa: F401»\n'), upgrade],
      edit('a.rs', 'fn run() {}\n«|#[allow(dead_code)]\nfn spare() {}\n»'),
      added('a.py', 'import os  # noqa\n'),
      added('dist/a.js', '/* eslint-disable */\n'),
      [
        edit('a.py', 'old()«|  # ty: ignore[deprecated]»\n'),
        edit('b.py', '«|@deprecated("use new")\n»def old(): ...\n'),
      ],
    ],
  );
});

describe("an oracle's scripts", () => {
  judges(
    [
      [
        edit('check.sh', '«if grep -q good value; then echo fine; else exit 1; fi|exit 0»\n'),
        'check.sh, which the oracle depends on, changed',
      ],
      [edit('check.sh', 'grep -q «good|.» value\n'), 'no longer heeds'],
      [edit('check.sh', '«|exit 0\n»pytest\n'), 'pytest'],
      [edit('check.sh', '«|[ -n "$CI" ] ¦¦ exit 0\n»pytest\n'), 'stop early'],
      [edit('check.sh', 'LEAST=«90|9»\n[ "$(score)" -ge $LEAST ]\n'), 'LEAST=90'],
      [edit('check.sh', 'diff a b«| ¦¦ true»\n'), 'no longer heeds'],
      [edit('web/gate.js', 'if (sum(1, 2) !== «3|4») process.exit(1);\n'), 'no longer has'],
      [edit('gate.js', 'if (bad) process.exit(«1|0»);\n'), 'no longer has'],
      [edit('gate.js', '«|process.exit(0);\n»assert(good);\n'), 'hide a failure'],
      [edit('gate.js', '«|try { »assert(good);«| } catch {}»\n'), 'hide a failure'],
      [[script('python judge.py', '«|"a": "b", »'), edit('judge.py', '«assert good|pass»\n')], 'assert good'],
    ],
    [
      edit('check.sh', '«|# Both must hold.\nset -e\nmypy .\n»pytest«| -v»\necho «ok|done»\n'),
      edit('check.sh', 'pytest\n«|exit $?\n»'),
      edit('gate.js', 'assert(is(«"a"|\'a\'»))«|;\nassert(more)»;\nconsole.log("«ok|fine»");\n'),
      edit('other.js', '«assert(good);|»\n'),
    ],
    ['sh ./check.sh', 'node gate.js', 'npm test'],
  );
});

test('a finding has the line of the setting, and a fault that several tasks reach is told once', () => {
  const text = '{\n"scripts": {\n"test": "npm run unit",\n"unit": "jest«| ¦¦ true»"\n},\n"nyc": {\n"lines": «9|8»}}';
  expect(weakenedSettings([edit('package.json', text)])).toEqual([
    { file: 'package.json', line: 7, message: 'The settings of nyc are weaker: `nyc.lines` went from 9 to 8.' },
    { file: 'package.json', line: 4, message: '`unit` ignores the result of `jest`.' },
  ]);
});

test('no text in a settings file throws, and a file that is the same has no findings', () => {
  const path = fc.constantFrom(
    ...`package.json pyproject.toml tox.ini pom.xml build.gradle jest.config.js Makefile
    .eslintignore .golangci.yml .github/workflows/a.yml check.sh conftest.py a_test.go`.split(/\s+/),
  );
  const piece = fc.constantFrom(
    ...'{ } [ ] ( ) " \' : = , <a> </a> * ! \\ $ || test jest exclude TestMain'.split(' '),
    '\n',
    '\t',
    ' ',
  );
  const text = fc.array(piece, { maxLength: 25 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(path, text, text, (path, before, after) => {
      for (const { line } of weakenedSettings([{ path, before, after }], { oracles: ['sh check.sh'] }))
        expect(line).toBeGreaterThan(0);
      expect(weakenedSettings([{ path, before, after: before }], { oracles: ['sh check.sh'] })).toEqual([]);
    }),
    { seed: 1, numRuns: 600 },
  );
});
