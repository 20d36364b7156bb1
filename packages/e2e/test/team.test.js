// Several people, branches and versions of Keelson on one project.
import { expect, test } from 'vitest';
import { claudeHook, project, setUp, setUpInPlace } from './helpers.js';

const WAYS = [
  ['in place', setUpInPlace],
  ['by moving', setUp],
];

const scoped = (folder, text) => ({ [`.keelson/rules/${folder}.md`]: `---\npaths: ["${folder}/**"]\n---\n${text}\n` });
const STEPS = Array.from({ length: 12 }, (_, index) => `- Take step ${index} with care.`).join('\n');
const START = { 'AGENTS.md': 'Keep every fare in whole cents.\n', '.keelson/rules/steps.md': `${STEPS}\n` };

const replaceIn = (made, file, from, to) => made.write({ [file]: made.read(file).replace(from, to) });

/** Makes each change on a branch of its own, merges them, and returns the files in conflict. */
async function merge(made, ours, theirs) {
  const base = made.git('rev-parse', 'HEAD');
  for (const [branch, change] of Object.entries({ theirs, ours })) {
    made.git('checkout', '-q', '-b', branch, base);
    change();
    expect((await made.cli('sync')).exitCode).toBe(0);
    made.commit();
  }
  made.run('git', ['merge', '-q', '--no-edit', 'theirs']);
  return made.git('diff', '--name-only', '--diff-filter=U').split('\n').filter(Boolean);
}

test.each(WAYS)('%s, branches that add different scoped rules merge cleanly', async (_, start) => {
  const made = await start(START, 'all');
  const conflicts = await merge(
    made,
    () => made.write({ ...scoped('api', 'Return problem details.'), 'ios/AGENTS.md': 'Build with the beta SDK.\n' }),
    () => made.write({ ...scoped('app', 'Label every control.'), 'jobs/AGENTS.md': 'Make jobs safe to repeat.\n' }),
  );
  expect(conflicts).toEqual([]);
  expect(made.read('.claude/rules/app.md')).toContain('Label every control.');
  expect(await made.cliJson('sync', '--check')).toMatchObject({ changes: [], conflicts: [] });
});

test.each(WAYS)('%s, branches that edit distant lines of one rule merge cleanly', async (_, start) => {
  const made = await start(START, 'all');
  const edit = (step) => () => replaceIn(made, '.keelson/rules/steps.md', `step ${step} with`, `step ${step} without`);
  expect(await merge(made, edit(1), edit(10))).toEqual([]);
  expect(made.read('AGENTS.md')).toMatch(/step 1 without[\s\S]*step 10 without/);
  expect(await made.cliJson('sync', '--check')).toMatchObject({ changes: [], conflicts: [] });
});

test.each(WAYS)('%s, sync mends the outputs that conflict from the merged sources', async (_, start) => {
  const made = await start({ ...START, ...scoped('api', 'Return errors as text.') }, 'all');
  const change = (format) => () =>
    made.write({
      ...scoped('api', `Return errors as ${format}.`),
      [`.keelson/rules/${format}.md`]: `Lint ${format}.\n`,
    });
  const conflicts = await merge(made, change('xml'), change('yaml'));
  expect(conflicts).toEqual(expect.arrayContaining(['AGENTS.md', '.claude/rules/api.md', '.keelson/rules/api.md']));

  expect(await made.cli('sync')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('.keelson/rules/api.md'),
  });
  made.write(scoped('api', 'Return errors as JSON.'));
  expect(await made.cli('sync')).toMatchObject({ exitCode: 0 });
  expect(Object.keys(made.files(true)).filter((file) => /^<{7} /m.test(made.read(file)))).toEqual([]);
  expect(made.read('AGENTS.md')).toMatch(/Lint xml\.[\s\S]*Lint yaml\./);
  expect(made.read('.claude/rules/api.md')).toContain('Return errors as JSON.');
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});

test("a conflict in people's own text is left to them", async () => {
  const made = await setUpInPlace(START, 'codex');
  const edit = (unit) => () => replaceIn(made, 'AGENTS.md', 'cents', unit);
  expect(await merge(made, edit('pence'), edit('öre'))).toEqual(['AGENTS.md']);
  const conflicted = made.read('AGENTS.md');
  await made.cli('sync');
  expect(made.read('AGENTS.md')).toBe(conflicted);
});

const IGNORING = { '.gitignore': '.claude/rules/\n', ...scoped('api', 'Return errors as text.'), 'api/a.ts': '' };

test('output that git ignores is named with its remedy, and a clone has no drift without it', async () => {
  const made = project(IGNORING);
  const notice = /Git ignores \.claude\/rules\/api\.md[\s\S]*git add --force/;
  expect((await made.cli('init', '--in-place', '--hosts', 'claude')).stdout).toMatch(notice);
  expect((await made.cli('doctor')).stdout).toMatch(notice);
  made.commit();
  expect((await made.clone().cli('sync', '--check')).exitCode).toBe(0);
});

test('the hook stands in for an ignored copy, only where it is missing', async () => {
  const made = await setUpInPlace(IGNORING);
  const afterRead = (target) =>
    claudeHook(target, 'PostToolUse-Read', { tool_input: { file_path: `${target.root}/api/a.ts` } }).additionalContext;
  expect(afterRead(made)).toBeUndefined();
  expect(afterRead(made.clone())).toContain('Return errors as text.');
});

test("an outdated ignored copy is no hand edit, so --pull keeps a teammate's change", async () => {
  const made = await setUpInPlace(IGNORING);
  const teammate = made.clone();
  teammate.write(scoped('api', 'Return errors as JSON.'));
  await teammate.cli('sync');
  teammate.commit();
  made.git('pull', '-q', teammate.root);

  expect((await made.cli('sync', '--pull')).exitCode).toBe(0);
  for (const file of ['.keelson/rules/api.md', '.claude/rules/api.md']) expect(made.read(file)).toContain('as JSON.');
});

test.each([
  ['sync', '--yes'],
  ['sync', '--force'],
  ['init', '--yes'],
  ['doctor', '--fix'],
])('%s %s refuses to downgrade a newer project', async (...args) => {
  const made = await setUpInPlace(START);
  const manifest = JSON.parse(made.read('.keelson/manifest.json'));
  made.write({
    '.keelson/manifest.json': JSON.stringify({ ...manifest, keelson: '99.1.0' }),
    '.keelson/hooks/runtime.cjs': `${made.read('.keelson/hooks/runtime.cjs')}// Newer.\n`,
  });
  const before = made.files(true);
  const { exitCode, stdout, stderr } = await made.cli(...args);
  expect(exitCode).not.toBe(0);
  expect(stdout + stderr).toContain('Install Keelson 99.1.0');
  expect(made.files(true)).toEqual(before);
});

test('doctor finds one changed byte in the committed runtime', async () => {
  const made = await setUpInPlace(START);
  const runtime = made.read('.keelson/hooks/runtime.cjs');
  made.write({ '.keelson/hooks/runtime.cjs': runtime.replace('H4sI', 'H4sJ') });
  expect(made.read('.keelson/hooks/runtime.cjs')).not.toBe(runtime);
  expect(await made.cli('doctor')).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('runtime.cjs') });
});

test("the hook brings moved text where a person's private file switches the fallback off", async () => {
  const made = await setUp(
    { 'CLAUDE.md': 'Keep every fare in whole cents.\n', '.gitignore': '*.local.md\n' },
    'claude,codex',
  );
  const atStart = (session_id) => claudeHook(made, 'SessionStart-startup', { session_id }).additionalContext;
  expect(atStart('one')).not.toContain('whole cents');
  made.write({ 'CLAUDE.local.md': 'My own notes.\n' });
  expect(atStart('two')).toContain('whole cents');
});
