import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, claudeHook, isRunning, setUp } from './helpers.js';

/** A project whose agents are shell scripts. Each can leave notes in $HOME. */
async function withAgents(scripts) {
  const project = await setUp({ 'a.txt': 'one\n' });
  const agents = Object.keys(scripts).map((id) => [
    id,
    { command: 'sh', args: [join(dirname(project.root), `${id}.sh`)] },
  ]);
  for (const [id, script] of Object.entries(scripts)) project.write({ [`../${id}.sh`]: script });
  project.configure({ bridge: { agents: Object.fromEntries(agents) } });
  await project.cli('trust', '--yes');
  project.commit();
  const job = (agent, mode, ...more) =>
    project.cliJson('bridge', 'run', '--agent', agent, '--mode', mode, '--task', 'Mend the harbour', ...more);
  const noted = (name) =>
    existsSync(join(project.env.HOME, name)) ? readFileSync(join(project.env.HOME, name), 'utf8') : '';
  return { ...project, job, noted };
}
const until = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const STUBBORN = 'trap "" TERM INT HUP; sleep 300 & echo $! > "$HOME/pid"; wait';

test('a job is briefed from memory, and its patch is shown, applied, continued and cleaned up', async () => {
  const project = await withAgents({ a: 'cat > "$HOME/prompt"; echo more >> a.txt; echo Mended' });
  await project.cli('memory', 'add', 'The harbour closes at dusk.');
  await project.cli('handoff', 'write', 'Reopen by June');
  expect((await project.cliJson('bridge', 'detect')).agents).toContainEqual(
    expect.objectContaining({ id: 'a', installed: true }),
  );
  const { id } = await project.job('a', 'implementation-worktree', '--oracle', 'grep more a.txt', '--run');
  expect(project.noted('prompt')).toMatch(/closes at dusk[\s\S]*Reopen by June/);
  expect((await project.cli('bridge', 'result', id)).stdout).toMatch(/Mended[\s\S]*was green[\s\S]*bridge apply/);
  expect((await project.cli('bridge', 'cleanup')).exitCode).toBe(1);
  await project.cli('bridge', 'apply', id);
  await project.cli('bridge', 'run', '--resume', id, '--task', 'More', '--run');
  await project.cli('bridge', 'apply', id);
  expect(project.read('a.txt')).toBe('one\nmore\nmore\n');
  expect((await project.cliJson('bridge', 'list')).jobs).toMatchObject([{ id, task: 'More' }]);
  expect((await project.cliJson('bridge', 'cleanup')).removed).toEqual([id]);
});

test('a job is only prepared until it is told to run, a red oracle exits 1, and its patch needs --force', async () => {
  const project = await withAgents({ a: 'echo x > a.txt' });
  const exitCodeOf = async (...words) => (await project.cli('bridge', ...words)).exitCode;
  const { id, state } = await project.job('a', 'test-fix', '--oracle', 'false');
  expect(state).toBe('prepared');
  expect(await exitCodeOf('run', '--job', id, '--run')).toBe(1);
  expect(await exitCodeOf('apply', id)).toBe(1);
  expect(await exitCodeOf('apply', id, '--force')).toBe(0);
});

test('a worker that hangs is killed at the timeout, with its children', async () => {
  const project = await withAgents({ hang: STUBBORN });
  expect((await project.job('hang', 'test-fix', '--timeout', '1', '--run')).reason).toContain('timed out');
  expect(isRunning(project.noted('pid'))).toBe(false);
});

test.each([
  ['cancelled', (project, { id }) => project.cli('bridge', 'cancel', id)],
  ['failed', (_, { pid }) => process.kill(pid, 'SIGKILL')],
])('a background job ends %s with no child left', async (state, end) => {
  const project = await withAgents({ a: STUBBORN });
  // The job has to outlive a real process.
  const job = project.json('bridge', 'run', '--agent', 'a', '--mode', 'test-fix', '--task', 'Wait', '--background');
  await until(() => project.noted('pid')).not.toBe('');
  await end(project, job);
  await until(async () => (await project.cliJson('bridge', 'status', job.id)).state).toBe(state);
  // Elsewhere nothing can tell a dead supervisor's children from strangers.
  if (state === 'cancelled' || process.platform === 'linux')
    await until(() => isRunning(project.noted('pid'))).toBe(false);
  else process.kill(Number(project.noted('pid')), 'SIGKILL');
});

test('a worker cannot start a job, and a destructive task or an untrusted agent is refused', async () => {
  const project = await withAgents({ a: `node "${bin}" bridge run --agent a --task again --run 2>&1; true` });
  const refusalOf = async (target, task) =>
    (await target.cliJson('bridge', 'run', '--agent', 'a', '--task', task)).error.message;
  expect((await project.job('a', 'review-only', '--run')).answer).toContain('cannot start further jobs');
  expect(await refusalOf(project, 'Run `git push --force origin main`')).toContain('guard');
  expect(await refusalOf(project.clone(), 'x')).toContain('not trusted');
});

test('a review fails if an agent gives no report, and reports from files are checked and merged', async () => {
  const finding = { title: 'The total is wrong', file: 'a.txt', evidence: 'Two', severity: 'low', confidence: 'low' };
  const reportBy = (agent) => JSON.stringify({ agent, scope: '', findings: [finding], notCovered: [] });
  const project = await withAgents({ a: `echo '${reportBy('a')}'`, b: 'echo Looks good' });
  project.write({ 'a.txt': 'two\n', '../a.json': reportBy('a'), '../b.json': reportBy('b') });
  expect(await project.cli('bridge', 'review', '--agent', 'a,b')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/The total is wrong[\s\S]*b: Everything/),
  });
  expect(await project.cliJson('findings', 'check', '../a.json')).toEqual({ findings: 1, problems: [] });
  expect((await project.cliJson('findings', 'merge', '../a.json', '../b.json')).findings).toMatchObject([
    { agents: ['a', 'b'] },
  ]);
});

test.each([
  ['uncommitted', () => {}],
  ['committed', (project) => project.git('add', '-A') + project.git('commit', '-qm', 'Biased harbour message')],
])("a blind reviewer finds none of the author's %s words, however it looks", async (_, commit) => {
  const hook = { session_id: 'r', hook_event_name: 'SessionStart', source: 'startup' };
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'memory_recall', arguments: { query: 'harbour' } },
  };
  const project = await withAgents({
    a: `cat > "$HOME/prompt"
      echo '${JSON.stringify(hook)}' | node "$PROJECT_DIR/.keelson/hooks/launch.cjs" hook claude > "$HOME/hook"
      echo '${JSON.stringify(call)}' | node .keelson/hooks/launch.cjs mcp serve > "$HOME/mcp"
      { grep -ra '' .; git cat-file --batch-all-objects --batch; git log --all; git reflog; } > "$HOME/files"
      echo '{"agent":"a","scope":"","findings":[],"notCovered":[]}'`,
  });
  await project.cli('memory', 'add', 'The harbour closes at dusk.');
  project.commit();
  project.git('switch', '-qc', 'biased-branch');
  project.write({ 'a.txt': 'two\n' });
  for (const words of [
    ['handoff', 'write', 'Biased harbour handoff'],
    ['task', 'note', 'Biased harbour note'],
    ['memory', 'add', 'Biased record: the harbour needs no lock.'],
    ['workflow', 'start', 'test-first', '--topic', 'Biased harbour run'],
    ['loop', 'start', 'Biased harbour loop', '--oracle', 'true'],
  ])
    expect(await project.cli(...words)).toMatchObject({ exitCode: 0 });
  claudeHook(project, 'UserPromptSubmit-none', { prompt: 'From now on, always keep the biased harbour open.' });
  commit(project);
  project.env.PROJECT_DIR = project.root;
  expect(await project.cli('bridge', 'review', '--agent', 'a', '--task', 'Check the harbour')).toMatchObject({
    exitCode: 0,
  });
  expect(project.noted('prompt')).toContain('+two');
  for (const place of ['prompt', 'hook', 'mcp', 'files']) {
    expect(project.noted(place), place).toContain('closes at dusk');
    expect(project.noted(place).match(/biased.{0,40}/gi), place).toBeNull();
  }
});

test('a set-up from the config is shown for trust, and a damaged job is listed with its remedy', async () => {
  const project = await withAgents({ a: 'cat ready >> a.txt' });
  project.configure({
    bridge: { ...JSON.parse(project.read('.keelson/config.json')).bridge, setup: 'echo set > ready' },
  });
  expect((await project.job('a', 'test-fix', '--run')).error.message).toContain('not trusted');
  expect((await project.cli('trust', '--yes')).stdout).toContain('bridge.setup');
  const { id, patch } = await project.job('a', 'test-fix', '--run');
  expect(readFileSync(patch, 'utf8')).toMatch(/^diff --git a\/a.txt[^$]*\+set\n$/);
  project.write({ [`.keelson/local/jobs/${id}/job.json`]: '{' });
  expect((await project.cli('bridge', 'list')).stdout).toMatch(new RegExp(`${id} +damaged[^$]*cleanup ${id} --force`));
});
