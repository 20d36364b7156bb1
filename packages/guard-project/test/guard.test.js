import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KeelsonError, loadConfig, pinSettings, userFolder } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { openGuard, sarifOf } from '../src/index.ts';

const configured = (config, files) => makeProject({ '.keelson/config.json': JSON.stringify(config), ...files });
const trust = ({ root, env }) => pinSettings(root, env, loadConfig(root, env).sensitive);

test('a verdict follows the repository as it is now, unless the guard looks only once', () => {
  const made = makeProject({ 'a.txt': 'one' });
  const [guard, batch] = [openGuard(made), openGuard({ ...made, lookOnce: true })];
  const decisions = () => [guard, batch].map(({ check }) => check('git checkout -- a.txt').decision);
  expect(decisions()).toEqual(['allow', 'allow']);
  made.write({ 'a.txt': 'two' });
  expect(decisions()).toEqual(['ask', 'allow']);
});

test('the project is found from a folder inside it, and paths are read from there', () => {
  const { root, env } = configured({ guard: { protectedPaths: ['db/schema.sql'] } }, { 'db/schema.sql': '' });
  expect(openGuard({ cwd: join(root, 'db'), env }).check('echo x >> schema.sql').decision).toBe('ask');
  expect(openGuard({ root, env }).check('echo x >> schema.sql').decision).toBe('allow');
});

test("a project's rule counts at once, and its exception only after trust", () => {
  const made = configured({
    guard: {
      rules: [{ id: 'deploy', pattern: '^make deploy', action: 'deny' }],
      exceptions: [{ rule: 'git.drop-stash' }],
    },
  });
  const guard = openGuard(made);
  const decisions = () => ['make deploy', 'git stash drop'].map((line) => guard.check(line).decision);
  expect(decisions()).toEqual(['deny', 'ask']);
  trust(made);
  expect(decisions()).toEqual(['deny', 'allow']);
  expect(guard.rules('deploy')).toMatchObject([{ id: 'deploy', severity: 'deny' }]);
});

test('a shell is named as people know it', () => {
  const { check, explain } = openGuard(makeProject());
  expect(check('Remove-Item ~ -Recurse', { shell: 'pwsh' }).decision).toBe('deny');
  expect(() => check('ls', { shell: 'fish' })).toThrow(/"shell" must be one of/);
  expect(explain('git.clean')).toMatchObject({ level: 'standard', steps: [expect.stringContaining('git clean')] });
});

test("hosts' hook files are guarded from the project's list, of any version that is known", () => {
  const made = makeProject({
    '.keelson/hooks/guarded.json': '{"files": [".host/hooks.json"]}',
    '.host/hooks.json': '',
  });
  const decision = (more) => openGuard({ ...made, ...more }).check('rm .host/hooks.json').decision;
  expect([decision(), decision({ hookFiles: [] })]).toEqual(['ask', 'allow']);
  const frozen = readFileSync(join(import.meta.dirname, '../../../fixtures/formats/v1/guarded.json'), 'utf8');
  made.write({ '.keelson/hooks/guarded.json': frozen, '.agents/hooks.json': '' });
  expect(openGuard(made).check('rm .agents/hooks.json').decision).toBe('ask');
  made.write({ '.keelson/hooks/guarded.json': '{"version": 2, "files": []}' });
  expect(decision).toThrow(/Upgrade Keelson/);
  made.write({ '.keelson/hooks/guarded.json': '{}' });
  expect(decision).toThrow(/guarded.json: This generated file is damaged/);
});

test.each(['trust/abc.json', 'passes/abc', 'config.json'])("an agent cannot write the user's %s", (file) => {
  const made = makeProject();
  const path = join(userFolder('config', made.env), file).replaceAll('\\', '/');
  expect(openGuard(made).check(`echo x >> ${path}`)).toMatchObject({ rule: 'keelson.tamper', decision: 'ask' });
});

test('an oracle is a trusted name or a given command, and passes the guard either way', () => {
  const made = configured({ oracles: { test: 'npm test', wipe: 'git push --force origin main' } });
  const { oracle } = openGuard(made);
  expect(() => oracle('test')).toThrow(/not trusted yet/);
  trust(made);
  expect([oracle('test', { byName: true }), oracle('make check')]).toEqual(['npm test', 'make check']);
  expect(() => oracle('make check', { byName: true })).toThrow(/no oracle named "make check". Choose from test, wipe/);
  expect(() => oracle('wipe')).toThrow(/did not pass the guard/);
  expect(() => oracle('git push --force origin main')).toThrow(KeelsonError);
});

test('words from prose need not be valid shell, but may not be harmful', () => {
  const { requireAllowed } = openGuard(makeProject());
  expect(requireAllowed('task', "echo it's late", { isGuess: true })).toBeUndefined();
  expect(() => requireAllowed('task', 'rm -rf ~', { isGuess: true })).toThrow(/The task did not pass/);
});

test('a scan finds unsafe code, as an error where the profile blocks it', () => {
  const made = makeProject({ 'a b.py': 'pass\neval(text)\n' });
  const { scan } = openGuard(made);
  expect(scan()).toMatchObject({ scanned: 1, findings: [{ file: 'a b.py', line: 2, level: 'warning' }] });
  expect(scan({ staged: true }).findings).toEqual([]);
  made.write({ '.keelson/config.json': '{"profile": "enterprise"}' });
  expect(sarifOf(scan({ paths: ['a b.py'] }).findings).runs[0].results).toMatchObject([
    { level: 'error', locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20b.py' } } }] },
  ]);
});

test("inside an oracle's script, only a critical rule counts", () => {
  const scripts = { 'test.sh': 'echo "401 for $DEPLOY_TOKEN"\ngit stash drop\n', 'wipe.sh': 'rm -rf ~\n' };
  const { check, oracle } = openGuard(makeProject(scripts));
  expect([check('sh test.sh').decision, oracle('sh test.sh')]).toEqual(['ask', 'sh test.sh']);
  for (const command of ['sh wipe.sh', 'sh test.sh; git stash clear'])
    expect(() => oracle(command)).toThrow(/did not pass/);
});
