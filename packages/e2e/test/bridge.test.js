import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, installed, isRunning } from './helpers.js';

/** A project whose agents are shell scripts. Each can leave notes in $HOME. */
function withAgents(scripts, files = {}) {
  const project = installed({ 'a.txt': 'one\n', 'old.txt': 'keep this text\n', 'gone.txt': 'x\n', ...files });
  const agents = Object.keys(scripts).map((id) => [
    id,
    { command: 'sh', args: [join(dirname(project.root), `${id}.sh`)] },
  ]);
  for (const [id, script] of Object.entries(scripts)) project.write({ [`../${id}.sh`]: script });
  project.configure({ bridge: { agents: Object.fromEntries(agents) } });
  project.keelson('trust', '--yes');
  project.commit();
  const job = (agent, mode, ...more) =>
    project.json('bridge', 'run', '--agent', agent, '--mode', mode, '--task', 'Mend the harbour', ...more);
  const noted = (name) =>
    existsSync(join(project.env.HOME, name)) ? readFileSync(join(project.env.HOME, name), 'utf8') : '';
  return { ...project, job, noted };
}
const until = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });
const STUBBORN = 'trap "" TERM INT HUP; sleep 300 & echo $! > "$HOME/pid"; wait';

test('a job is only prepared unless it is told to run', () => {
  const project = withAgents({ a: 'echo ran > "$HOME/ran"' });
  expect(project.job('a', 'test-fix').state).toBe('prepared');
  expect(project.noted('ran')).toBe('');
});

test('a write job returns every kind of change as one patch, and leaves the main tree alone', () => {
  const project = withAgents({
    a: 'cat > "$HOME/prompt"; git mv old.txt new.txt; git commit -qm move; rm gone.txt; echo three >> a.txt; printf "\\0\\1" > b.bin; echo done',
  });
  project.keelson('memory', 'add', 'The harbour closes at dusk.');
  project.keelson('handoff', 'write', 'Reopen by June');
  project.write({ 'a.txt': 'one\ntwo\n' });
  const before = project.files();
  const job = project.job('a', 'implementation-worktree', '--oracle', 'test -f new.txt', '--run');
  expect(job).toMatchObject({ state: 'done', verdict: { green: true } });
  expect(project.noted('prompt')).toMatch(/closes at dusk[\s\S]*Reopen by June/);
  expect(project.files()).toEqual(before);
  expect(project.keelson('bridge', 'cleanup').exitCode).toBe(1);
  project.git('apply', '--check', job.patch);
  expect(project.keelson('bridge', 'apply', job.id).exitCode).toBe(0);
  const { 'old.txt': moved, 'gone.txt': _, ...rest } = before;
  expect(project.files()).toEqual({ ...rest, 'new.txt': moved, 'a.txt': 'one\ntwo\nthree\n', 'b.bin': '\0\u0001' });

  project.write({ '../a.sh': 'echo four >> a.txt; echo done' });
  expect(project.json('bridge', 'run', '--resume', job.id, '--task', 'More', '--run').stat).toContain('1 file changed');
  project.keelson('bridge', 'apply', job.id);
  expect(project.json('bridge', 'cleanup').removed).toEqual([job.id]);
  expect(project.git('branch', '--list', 'keelson/*')).toBe('');
});

test('a red oracle exits 1, and its patch needs --force', () => {
  const project = withAgents({ a: 'echo x > a.txt' });
  const { id } = project.job('a', 'test-fix', '--oracle', 'false');
  expect(project.keelson('bridge', 'run', '--job', id, '--run').exitCode).toBe(1);
  expect(project.keelson('bridge', 'apply', id).exitCode).toBe(1);
  expect(project.keelson('bridge', 'apply', id, '--force').exitCode).toBe(0);
});

test('a read-only job sees uncommitted work, and fails if it writes', () => {
  const project = withAgents({ reads: 'git diff', writes: 'echo x > a.txt; echo done' });
  project.write({ 'a.txt': 'uncommitted\n' });
  expect(project.job('reads', 'review-only', '--run').answer).toContain('+uncommitted');
  expect(project.job('writes', 'security-pass', '--run')).toMatchObject({
    state: 'failed',
    reason: expect.stringContaining('a.txt'),
  });
  expect(project.read('a.txt')).toBe('uncommitted\n');
});

test('a crash, a hang, silence and a flood are each reported truly', () => {
  const project = withAgents({
    crash: 'echo broke >&2; exit 3',
    hang: STUBBORN,
    mute: '',
    flood: 'yes | head -c 60000000',
  });
  expect(project.job('crash', 'test-fix', '--run')).toMatchObject({ state: 'failed', reason: 'It exited 3. broke' });
  expect(project.job('hang', 'test-fix', '--timeout', '1', '--run').reason).toContain('timed out');
  expect(isRunning(project.noted('pid'))).toBe(false);
  expect(project.job('mute', 'test-fix', '--run').state).toBe('failed');
  const { id } = project.job('flood', 'review-only', '--run');
  expect(project.read(`.keelson/local/jobs/${id}/output.log`).length).toBeLessThan(1_100_000);
});

test.each([
  ['cancelled', (project, { id }) => project.keelson('bridge', 'cancel', id)],
  ['failed', (_, { pid }) => process.kill(pid, 'SIGKILL')],
])('a background job ends %s with no child left', async (state, end) => {
  const project = withAgents({ a: STUBBORN });
  const job = project.job('a', 'test-fix', '--background');
  await until(() => project.noted('pid')).not.toBe('');
  end(project, job);
  await until(() => project.json('bridge', 'status', job.id).state).toBe(state);
  // Elsewhere nothing can tell a dead supervisor's children from strangers.
  if (state === 'cancelled' || process.platform === 'linux')
    await until(() => isRunning(project.noted('pid'))).toBe(false);
  else process.kill(Number(project.noted('pid')), 'SIGKILL');
});

test('ten jobs at once each return their own patch', async () => {
  const project = withAgents({ a: 'while [ ! -f "$HOME/go" ]; do sleep 0.2; done; echo "$KEELSON_JOB" > a.txt' });
  const ids = Array.from({ length: 10 }, () => project.job('a', 'backend-task', '--background').id);
  project.write({ '../home/go': '' });
  await until(() => project.json('bridge', 'list').jobs.filter(({ state }) => state === 'done').length).toBe(10);
  for (const id of ids) expect(project.read(`.keelson/local/jobs/${id}/changes.patch`)).toContain(`+${id}`);
});

test('a worker cannot start a job, and a destructive task or an untrusted agent is refused', () => {
  const project = withAgents({ a: `node "${bin}" bridge run --agent a --task again --run 2>&1; true` });
  expect(project.job('a', 'review-only', '--run').answer).toContain('cannot start further jobs');
  expect(
    project.json('bridge', 'run', '--agent', 'a', '--task', 'Run `git push --force origin main`').error.message,
  ).toContain('guard');
  expect(project.clone().json('bridge', 'run', '--agent', 'a', '--task', 'x').error.message).toContain('not trusted');
});

test('a review merges blind reports, and says who gave none', () => {
  const finding = {
    severity: 'high',
    title: 'The total is wrong',
    evidence: 'It says two',
    confidence: 'high',
    file: 'a.txt',
    line: 1,
  };
  const reviewer = (more) =>
    `grep -q '^+two' && echo '${JSON.stringify({ agent: 'x', scope: '', findings: [finding, ...more], notCovered: [] })}'`;
  const project = withAgents({
    a: reviewer([]),
    b: reviewer([{ ...finding, file: 'invented.js' }]),
    c: 'echo Looks good',
  });
  project.write({ 'a.txt': 'two\n' });
  expect(project.json('bridge', 'review', '--agent', 'a,b,c')).toMatchObject({
    findings: [{ agents: ['a', 'b'] }, { file: 'invented.js', unverified: expect.any(String) }],
    notCovered: [expect.stringMatching(/^c: Everything/)],
  });
});
