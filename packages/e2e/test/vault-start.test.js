// From no vault to a profile and a pack in boot, and what `doctor` says on the way.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from './client.js';
import { claudeHook, project, setUp } from './helpers.js';

const RECORDS = '../vault/memory/records';

async function withVault(made, ...flags) {
  await made.cli('vault', 'init', '../vault', ...flags);
  return {
    ...made,
    bootIn: async (folder, ...more) => (await made.cliJson('-C', folder, 'boot', ...more)).text,
    packIn: (folder) => made.cliJson('-C', folder, 'vault', 'pack'),
    repository(folder, remote) {
      made.git('init', '-q', folder);
      if (remote) made.git('-C', folder, 'remote', 'add', 'origin', remote);
    },
  };
}

test('vault init writes a profile that boot has, and never replaces it', async () => {
  const made = await withVault(project(), '--name', '渚', '--about', 'I like short answers.');
  expect(await made.bootIn('.')).toContain('Profile: Call me 渚. I like short answers.');
  const profile = made.read(`${RECORDS}/profile.md`);
  const again = await made.cli('vault', 'init', '../vault', '--name', 'Other');
  expect(again.stdout).toMatch(/left as it is[\s\S]*keelson vault pack/);
  expect([made.read(`${RECORDS}/profile.md`), made.git('-C', '../vault', 'status', '--short')]).toEqual([profile, '']);

  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  expect((await made.cli('vault', 'init', '../refused', '--about', secret)).exitCode).toBe(1);
  expect(await (await withVault(project())).bootIn('.')).toContain('Call me Test.');
});

test("a pack reaches its repository's worktrees and clones, and no namesake", async () => {
  const made = await withVault(project());
  const original = '\uFEFF\r\nThis client deploys only on Mondays.  \r\n\r\n';
  made.write({ [`${RECORDS}/projects/api.md`]: original });
  made.repository('../north/api', 'https://user:made-up@example.com/north/api.git');
  made.repository('../south/api', 'https://example.com/south/api.git');
  made.repository('../renamed', 'git@Example.com:North/api');
  made.git('-C', '../north/api', 'commit', '-q', '--allow-empty', '-m', 'Start');
  made.git('-C', '../north/api', 'worktree', 'add', '-q', '../fix');
  async function reached() {
    const found = [];
    for (const folder of ['north/api', 'north/fix', 'renamed', 'south/api'])
      if ((await made.bootIn(`../${folder}`)).includes('Mondays')) found.push(folder);
    return found;
  }
  expect(await reached()).toEqual(['north/api', 'north/fix', 'south/api']);

  expect(await made.packIn('../north/api')).toMatchObject({ outcome: 'tied', committed: false });
  const tied = made.read(`${RECORDS}/projects/api.md`);
  expect(tied).toBe(
    `\uFEFF---\r\nformat: 1\r\nrepository:\r\n  - example.com/north/api\r\n---\r\n${original.slice(1)}`,
  );
  expect(await reached()).toEqual(['north/api', 'north/fix', 'renamed']);
  expect(await made.packIn('../renamed')).toMatchObject({
    outcome: 'unchanged',
    path: 'memory/records/projects/api.md',
  });

  const south = { path: 'memory/records/projects/south-api.md', repository: 'example.com/south/api' };
  const before = await made.bootIn('../south/api');
  expect(await made.packIn('../south/api')).toMatchObject({ ...south, outcome: 'created', committed: true });
  expect(await made.packIn('../south/api')).toMatchObject({ ...south, outcome: 'unchanged' });
  expect([await made.bootIn('../south/api'), made.read(`${RECORDS}/projects/api.md`)]).toEqual([before, tied]);
  for (const folder of ['../vault', '../home']) expect((await made.packIn(folder)).error).toBeDefined();
});

test('a pack started over MCP takes a curated fact at once, which the start hook delivers however long it is', async () => {
  const made = await withVault(await setUp());
  made.configure({ mcp: { toolsets: ['vault'] } });
  const client = await connect(made);
  const { path, repository } = (await client.callTool({ name: 'vault_pack', arguments: {} })).structuredContent;
  expect(repository).toBe(made.root);

  const text = 'Ask the pilot before a deploy.';
  const { id } = await made.cliJson('capture', text);
  await made.cli('draft', id, '--intent', 'A habit', '--text', text, '--type', 'fact', '--destination', path);
  await made.cli('vault', 'approve', id);
  made.git('-C', '../vault', 'merge', '-q', (await made.cliJson('vault', 'curate')).branch);
  const older = Array.from({ length: 500 }, (_, n) => `- Berth ${n} takes ships up to ${n} metres.`).join('\n');
  made.write({ [`../vault/${path}`]: made.read(`../vault/${path}`).replace(text, `${older}\n\n${text}`) });

  const booted = claudeHook(made, 'SessionStart-startup').additionalContext;
  expect(booted).toMatch(/Ask the pilot[\s\S]*memory show project --scope personal[\s\S]*Left out: \d+ personal items/);
  expect(booted.length).toBeLessThan(10_000);
  expect(await made.cliJson('boot', '--budget', '20000')).toMatchObject({ omitted: 0 });
});

test('no command asks for init in a vault', async () => {
  const made = await withVault(project());
  expect(await made.cliJson('-C', '../vault', 'doctor')).toEqual({ ok: true, findings: [], hosts: [], gaps: [] });
  for (const command of ['doctor', 'status', 'status --markdown', 'sync', 'check', 'rules list', 'boot']) {
    const { stdout, stderr } = await made.cli('-C', '../vault', ...command.split(' '));
    expect(stdout + stderr).not.toContain('keelson init');
  }
});

test('doctor finds what is wrong with a vault, from inside it or from a project', async () => {
  const made = await withVault(project());
  const tie = (repository) => `---\nrepository: ${repository}\n---\nText.\n`;
  await made.cli('capture', 'A thought');
  made.git('-C', '../vault', 'switch', '-q', '-c', 'curate/2026-03-04');
  made.write({
    [`${RECORDS}/projects/a.md`]: tie('git@example.com:north/api.git'),
    [`${RECORDS}/projects/b.md`]: tie('https://user:made-up@example.com/north/api'),
    [`${RECORDS}/projects/c.md`]: tie('north/api'),
    [`${RECORDS}/projects/d.md`]: tie('~/gone'),
    [`${RECORDS}/references/broken.md`]: '---\ntype: [\n---\nText.\n',
    '../vault/.keelson/vault.json': JSON.stringify({ version: 1, locators: { PASTED: 'made-up' } }),
  });
  async function found(...args) {
    const { findings } = await made.cliJson(...args);
    expect(findings.filter(({ remedy }) => !remedy)).toEqual([]);
    expect(JSON.stringify(findings)).not.toContain('made-up');
    return findings.map(({ level, check, message }) => `${level} ${check}: ${message}`).join('\n');
  }
  const inside = await found('-C', '../vault', 'doctor');
  for (const expected of [
    /error memory: This frontmatter/,
    /warning git: The vault is on curate/,
    /warning git: .* 5 records/,
    /warning packs: .* both packs/,
    /warning packs: .* credentials/,
    /warning packs: .* neither a remote/,
    /warning packs: .* not on this machine/,
    /warning waiting: .* 1 note/,
    /error secrets: PASTED/,
  ])
    expect(inside).toMatch(expected);
  expect(await found('doctor', '--scope', 'personal')).toBe(inside);

  const device = '../home/.config/keelson/secrets/device.json';
  const relink = (key) => {
    const sync = { url: 'http://127.0.0.1:9', token: 'laptop.token', key };
    made.write({ [device]: JSON.stringify({ ...JSON.parse(made.read(device)), sync }) });
    return found('-C', '../vault', 'doctor');
  };
  expect(await relink('A'.repeat(43))).toContain('warning sync: Not synced yet: 1 event.');
  expect(await relink('short')).toContain('error sync:');

  rmSync(join(made.root, '../vault/.keelson/data'), { recursive: true });
  made.write({ '../vault/.keelson/data/log.db': 'Not a database.'.repeat(99) });
  renameSync(join(made.root, '../vault'), join(made.root, '../moved'));
  expect(await found('-C', '../moved', 'doctor')).toMatch(/error pointer: .*where there is none[\s\S]*error log:/);
  expect((await made.cli('doctor', '--scope', 'personal')).stderr).toContain('There is no vault at');
});
