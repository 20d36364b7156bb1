import { expect, test } from 'vitest';
import { applyJob, cleanUpJobs, delegate, listJobs, readJobLog, reviewChanges } from '../src/index.ts';
import { until, withAgents } from './agents.js';

const job = ({ options }, agent, mode, more) =>
  delegate({ ...options, agent, mode, task: 'Mend the harbour', ...more });

test('a job for later is only prepared, and starts once', async () => {
  const project = withAgents({ a: 'echo ran | tee "$HOME/ran"' });
  const { id, state } = await job(project, 'a', 'test-fix', { start: 'later' });
  expect([state, project.noted('ran')]).toEqual(['prepared', '']);
  expect((await delegate({ ...project.options, job: id })).state).toBe('done');
  await expect(delegate({ ...project.options, job: id })).rejects.toThrow('started already');
});

test('a write job returns every kind of change as one patch, and leaves the main tree alone', async () => {
  const project = withAgents(
    { a: 'git mv old.txt new.txt; git commit -qm move; rm gone.txt; echo three >> a.txt; printf "\\0\\1" > b.bin' },
    { 'old.txt': 'keep this text\n', 'gone.txt': 'x\n' },
  );
  project.write({ 'a.txt': 'one\ntwo\n' });
  const before = project.files();
  const { id, patch, ...ended } = await job(project, 'a', 'implementation-worktree', { oracle: 'test -f new.txt' });
  expect(ended).toMatchObject({ state: 'done', verdict: { green: true } });
  expect(project.files()).toEqual(before);
  expect((await cleanUpJobs(project)).kept).toMatchObject([{ id }]);
  project.git('apply', '--check', patch);
  applyJob(project, id);
  const { 'old.txt': moved, 'gone.txt': _, ...rest } = before;
  expect(project.files()).toEqual({ ...rest, 'new.txt': moved, 'a.txt': 'one\ntwo\nthree\n', 'b.bin': '\0\u0001' });

  project.write({ '../a.sh': 'echo four >> a.txt; echo done' });
  expect(await delegate({ ...project.options, resume: id, task: 'More' })).toMatchObject({
    stat: expect.stringContaining('1 file changed'),
    verdict: { command: 'test -f new.txt' },
  });
  applyJob(project, id);
  expect((await cleanUpJobs(project)).removed).toEqual([id]);
  expect(project.git('branch', '--list', 'keelson/*')).toBe('');
});

test('a read-only job sees uncommitted work, and fails if it writes', async () => {
  const project = withAgents({ reads: 'git diff', writes: 'echo x > a.txt; echo done' });
  project.write({ 'a.txt': 'uncommitted\n' });
  expect((await job(project, 'reads', 'review-only')).answer).toContain('+uncommitted');
  expect(await job(project, 'writes', 'security-pass')).toMatchObject({
    state: 'failed',
    reason: expect.stringContaining('a.txt'),
  });
  expect(project.read('a.txt')).toBe('uncommitted\n');
});

test('a crash, silence and a flood are each reported truly', async () => {
  const project = withAgents({ crash: 'echo broke >&2; exit 3', mute: '', flood: 'yes | head -c 60000000' });
  expect(await job(project, 'crash', 'test-fix')).toMatchObject({ state: 'failed', reason: 'It exited 3. broke' });
  expect((await job(project, 'mute', 'test-fix')).state).toBe('failed');
  const { length } = readJobLog(project, (await job(project, 'flood', 'review-only')).id);
  expect([length > 1_000_000, length < 1_100_000]).toEqual([true, true]);
});

test('ten jobs at once each return their own patch', async () => {
  const project = withAgents({ a: 'while [ ! -f "$HOME/go" ]; do sleep 0.2; done; echo "$KEELSON_JOB" > a.txt' });
  const running = Array.from({ length: 10 }, () => job(project, 'a', 'backend-task'));
  await until(() => listJobs(project).filter(({ state }) => state === 'running').length).toBe(10);
  project.write({ '../home/go': '' });
  for (const { id, state } of await Promise.all(running)) {
    expect(state).toBe('done');
    expect(project.read(`.keelson/local/jobs/${id}/changes.patch`)).toContain(`+${id}`);
  }
});

test('a review merges blind reports, and says who gave none', async () => {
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
  const project = withAgents({ a: reviewer([]), b: reviewer([{ ...finding, file: 'invented.js' }]), c: 'echo Fine' });
  project.options.agents.absent = { command: 'keelson-no-such-agent', args: [] };
  await expect(reviewChanges(project.options)).rejects.toThrow('no changes to review');
  project.write({ 'a.txt': 'two\n' });
  expect(await reviewChanges(project.options)).toMatchObject({
    findings: [{ agents: ['a', 'b'] }, { file: 'invented.js', unverified: expect.any(String) }],
    notCovered: [expect.stringMatching(/^c: Everything/)],
  });
  project.commit();
  expect((await reviewChanges({ ...project.options, reviewers: ['a', 'absent'], base: 'HEAD~1' })).jobs).toMatchObject([
    { valid: true },
    { valid: false, reason: expect.stringContaining('not installed') },
  ]);
});
