import { expect, test } from 'vitest';
import { project } from './helpers.js';

function initialised(profile, made = project({ 'src/app.js': '' })) {
  expect(made.keelson('init', '--yes', '--hosts', 'codex', '--profile', profile).exitCode).toBe(0);
  return made;
}

// The committed runtime, which is what a hook runs.
function ruleFor(made, command) {
  const { stdout } = made.run(process.execPath, [
    '.keelson/hooks/launch.cjs',
    'guard',
    'check',
    '--json',
    '--',
    command,
  ]);
  return JSON.parse(stdout).rule;
}

test.each([
  ['startup', null],
  ['enterprise', 'git.skip-hooks'],
  ['critical', 'git.skip-hooks'],
])('in a new %s project, skipping git hooks meets %s', (profile, rule) => {
  expect(ruleFor(initialised(profile), 'git commit --no-verify')).toBe(rule);
});

test('a project that is already set up gains no rule by changing its profile', () => {
  const made = initialised('enterprise', initialised('hobby'));
  expect(ruleFor(made, 'git push --no-verify origin main')).toBeNull();
});

test("a rule with a command stops the program, and not grep's search text", () => {
  const made = initialised('hobby');
  made.configure({ guard: { rules: [{ id: 'use-uv', command: 'pip install', action: 'deny' }] } });
  expect(ruleFor(made, 'sudo pip3 -q install flask')).toBe('use-uv');
  expect(ruleFor(made, 'grep -r "pip install" docs')).toBeNull();
  expect(made.keelson('guard', 'rules', 'use-uv').stdout).toContain('the command `pip install`');
});
