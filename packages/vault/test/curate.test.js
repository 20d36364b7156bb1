import { expect, onTestFinished, test, vi } from 'vitest';
import { addDraft, approveCapture, capture, curate, openLog, openPersonalMemory, reviewVault } from '../src/index.ts';
import { enterWithVault } from './vault.js';

test('curation skips what a person changed in the last day, committed or not', async () => {
  const project = enterWithVault();
  const [memory, log] = [openPersonalMemory(), openLog()];
  onTestFinished(memory.close);
  onTestFinished(log.close);
  const vaultGit = (...args) => project.git('-C', '../vault', ...args);
  function commit(name, hoursAgo) {
    project.write({ [`../vault/memory/records/${name}.md`]: 'Mine.\n' });
    vaultGit('add', '-A');
    const env = { GIT_COMMITTER_DATE: new Date(Date.now() - hoursAgo * 3_600_000).toISOString() };
    project.run('git', ['-C', '../vault', 'commit', '-qm', name], { env });
  }
  commit('old', 25);
  commit('recent', 23);
  project.write({ '../vault/memory/records/open.md': 'Mine.\n' });
  for (const destination of ['old', 'recent', 'open']) {
    const id = capture(log, `uh ${destination}`);
    addDraft(log, id, { intent: 'A habit', text: `About ${destination}.`, type: 'preference', destination });
    await approveCapture(memory, log, id);
  }
  const { applied, skipped, branch } = await curate(memory);
  expect([applied, skipped].map((group) => group.map(({ target }) => target.slice(15)).sort())).toEqual([
    ['old.md'],
    ['open.md', 'recent.md'],
  ]);
  expect(vaultGit('show', `${branch}:memory/records/old.md`)).toMatch(/^Mine\.\n\nAbout old\./);

  const tomorrow = await curate({ ...memory, now: () => new Date(Date.now() + 86_400_000) });
  expect(tomorrow.skipped.map(({ reason }) => reason)).toContain(`It is on ${branch}, which is not merged yet.`);
});

test('review picks up the mobile inbox, and a delegated job finds no vault', async () => {
  const project = enterWithVault();
  const header = '---\r\nid: 11111111-2222-3333-4444-555555555555\r\n...\r\n';
  project.write({ '../vault/captures/mobile-inbox/a.md': `${header}Sent`, '../vault/memory/inbox/b.md': 'Noted' });
  expect((await reviewVault()).notes.map(({ title }) => title)).toEqual(['Sent', 'Noted']);
  vi.stubEnv('KEELSON_JOB', 'one');
  expect([await reviewVault(), openPersonalMemory()]).toEqual([{ notes: [], problems: [] }, undefined]);
  expect(() => openLog()).toThrow('no vault');
});

test("a credential in a capture reaches no file, not even the log's", () => {
  const project = enterWithVault();
  const log = openLog();
  onTestFinished(log.close);
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  capture(log, `my token is ${token}`);
  expect(project.everything()).toContain('my token is');
  expect(project.everything()).not.toContain(token);
});
