// The awkward trees in fixtures/repos, each with the result that it has to give.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, occurrences, project, withOneSkill, workspace } from './helpers.js';

const tree = (name) => fixture(`repos/${name}.json`);

async function setUp(files, hosts = 'claude') {
  const made = withOneSkill(project(files));
  expect(await made.cli('init', '--hosts', hosts)).toMatchObject({ exitCode: 0 });
  made.commit();
  return made;
}

const rulesOf = async (made) =>
  Object.fromEntries((await made.cliJson('rules', 'list')).rules.map((rule) => [rule.name, rule]));

/** The text that each host has at the start of a conversation. */
async function alwaysOn(made) {
  const texts = ({ files }) => files.filter(({ when }) => when === 'always').map(({ file }) => made.read(file));
  return (await made.cliJson('rules', 'explain')).hosts.map((host) => texts(host).join('\n'));
}

const WAYS = [[[]], [['--no-adopt']], [['--in-place']]];

const sound = readdirSync(join(workspace, 'fixtures/repos'))
  .map((name) => name.replace('.json', ''))
  .filter((name) => name !== 'broken-inputs');

describe.each(sound)('%s', (name) => {
  test.each(WAYS)('init %j is stable, and uninstall in a clone gives back the bytes', async (flags) => {
    const made = withOneSkill(project(tree(name)));
    expect(await made.cli('init', '--hosts', 'all', ...flags)).toMatchObject({ exitCode: 0 });
    expect((await made.cliJson('init', ...flags)).changes).toEqual([]);
    made.commit();
    const clone = withOneSkill(made.clone());
    expect(await clone.cliJson('sync', '--check')).toMatchObject({ changes: [], conflicts: [] });
    expect((await clone.cli('uninstall')).exitCode).toBe(0);
    expect(clone.files()).toEqual(tree(name));
  });
});

test('cursor-bare-globs', async () => {
  const made = await setUp(tree('cursor-bare-globs'), 'all');
  expect(await rulesOf(made)).toMatchObject({
    typescript: { paths: ['*.ts', '*.tsx'] },
    braces: { paths: ['**/*.{css,scss}', 'web/theme/**'] },
    'leading-brace': { paths: ['{apps,packages}/*/package.json'] },
    colon: { description: 'Queries: paging and limits for ticket #12' },
    'flow-list': { paths: ['scripts/*.sh', '**/*.bash'] },
    'block-list': { paths: ['proto/**/*.proto', 'buf.yaml'] },
  });
  expect(made.read('.cursor/rules/flow-list.mdc')).toContain('\nglobs: scripts/*.sh,**/*.bash\n');
});

test('cursor-activation-modes', async () => {
  const made = await setUp(tree('cursor-activation-modes'), 'all');
  const modes = Object.values(await rulesOf(made)).map(({ name, when }) => `${name} ${when}`);
  expect(modes).toEqual([
    'always-with-globs always',
    'always always',
    'attached paths',
    'manual manual',
    'no-frontmatter manual',
    'requested requested',
  ]);
  for (const text of await alwaysOn(made)) {
    expect(occurrences(text, 'Write dates as year-month-day.')).toBe(1);
    expect(text).not.toMatch(/Release day only|Sketch the berth|Add a column|Check the request/);
    expect(text).toContain('.keelson/rules/requested.md');
  }
});

test('windows-bytes', async () => {
  const made = await setUp(tree('windows-bytes'), 'all');
  expect(await rulesOf(made)).toMatchObject({
    crlf: { paths: ['*.ps1', '*.psm1'] },
    bom: { description: 'Café menus' },
    'bom-crlf': { paths: ['src/**/*.cs'] },
  });
  for (const file of ['CLAUDE.md', '.claude/settings.json']) expect(made.read(file)).toMatch(/^\uFEFF([^\r\n]*\r\n)+$/);
});

test('diverged-root-files', async () => {
  const made = project(tree('diverged-root-files'));
  expect((await made.cli('init', '--hosts', 'all')).stdout).toMatch(
    /AGENTS\.md: .*400 lines\.\s+against CLAUDE\.md: .*250 lines/,
  );
  const sentences = new Set(Object.values(tree('diverged-root-files')).join('\n').match(/^\w.*/gm));
  for (const text of await alwaysOn(made))
    for (const sentence of sentences) expect(occurrences(text, sentence), sentence).toBe(1);
});

test.each(['claude', 'codex', 'all'])('claude-symlink, either way round, for %s', async (hosts) => {
  const text = tree('claude-symlink')['AGENTS.md'];
  for (const [link, target] of [
    ['CLAUDE.md', 'AGENTS.md'],
    ['AGENTS.md', 'CLAUDE.md'],
  ]) {
    const made = await setUp({ [target]: text, [link]: { link: target } }, hosts);
    expect(made.files()[link]).toEqual({ link: target });
    expect(occurrences(made.read(link), 'Run the smoke suite')).toBe(1);
    expect((await made.cli('sync', '--check')).exitCode).toBe(0);
  }
});

test('symlink-as-text', async () => {
  const made = project(tree('symlink-as-text'));
  expect((await made.cli('init', '--hosts', 'all')).stdout).toMatch(/CLAUDE\.md.*Claude Code gets no instructions/);
  expect(made.read('CLAUDE.md')).toBe('AGENTS.md');
  expect(made.read('.keelson/rules/project.md')).not.toContain('AGENTS.md');
});

test('claude-imports: a file with imports stays, and what it imports arrives as before', async () => {
  const made = await setUp(tree('claude-imports'), 'all');
  expect(made.read('CLAUDE.md')).toBe(tree('claude-imports')['CLAUDE.md']);
  expect(made.read('docs/testing.md')).toBe(tree('claude-imports')['docs/testing.md']);
  const { hosts } = await made.cliJson('rules', 'explain');
  const loadsOf = (file) => hosts.map(({ id, files }) => [id, files.filter((load) => load.file === file).length]);
  // Copilot reads AGENTS.md and follows the team's own import of it, as it did before.
  expect(loadsOf('AGENTS.md').filter(([, times]) => times !== 1)).toEqual([['copilot', 2]]);
  expect(loadsOf('docs/testing.md')).toContainEqual(['claude', 1]);
  expect((await made.cli('rules', 'explain')).stdout).toMatch(/lines in AGENTS\.md, which is loaded twice/);
  expect((await rulesOf(made)).jobs.paths).toEqual(['jobs/**/*.ts']);
});

test('nested-monorepo: scoped rules move, and nested instruction files stay', async () => {
  const made = await setUp(tree('nested-monorepo'), 'all');
  expect(Object.values(await rulesOf(made)).map(({ name, paths }) => `${name} ${paths}`.trim())).toEqual([
    'backend-style packages/api/**',
    'frontend-style packages/web/**',
    'packages-web-style packages/web/src/**/*.css',
    'project',
  ]);
  for (const file of ['packages/api/AGENTS.md', 'packages/web/CLAUDE.md', 'third_party/rope/AGENTS.md'])
    expect(made.read(file)).toBe(tree('nested-monorepo')[file]);
  expect((await made.cliJson('rules', 'list')).sources.map(({ file }) => file)).toEqual([
    'packages/api/AGENTS.md',
    'packages/web/CLAUDE.md',
  ]);
  for (const { rules } of (await made.cliJson('rules', 'explain')).hosts)
    expect(rules.filter(({ via }) => via === 'file' || via === 'hook')).toHaveLength(3);
});

test('copilot-instructions', async () => {
  const made = await setUp(tree('copilot-instructions'), 'all');
  expect(await rulesOf(made)).toMatchObject({
    testing: { paths: ['**/*.spec.ts'] },
    'testing-copilot': { paths: ['**/*.test.{ts,tsx}', 'e2e/**'] },
    review: { hosts: ['copilot'] },
  });
  expect((await alwaysOn(made)).join()).not.toContain('skip remarks');
  expect(made.read('.github/instructions/review.instructions.md')).toContain('excludeAgent: "coding-agent"');
  // Copilot's CLI loads a file with no `applyTo` at the start, as it did before. No other host does.
  expect(occurrences((await alwaysOn(made)).join(), 'incident note')).toBe(1);
});

test("claude-settings-owned: removal takes out only Keelson's entries, after the team's later edits", async () => {
  const original = tree('claude-settings-owned')['.claude/settings.json'];
  const made = await setUp(tree('claude-settings-owned'));
  const edit = (text) =>
    text.replace('"opus"', '"sonnet"').replace('"PreToolUse": [', '"PreToolUse": [\n\t\t\t{ "hooks": [] },');
  expect(made.read('.claude/settings.json')).not.toMatch(/^ /m);
  made.write({ '.claude/settings.json': edit(made.read('.claude/settings.json')) });
  await made.cli('uninstall');
  expect(made.read('.claude/settings.json')).toBe(edit(original));
});

test('commented-mcp-configs: every edit is an insertion', async () => {
  const made = await setUp(tree('commented-mcp-configs'), 'all');
  for (const [file, original] of Object.entries(tree('commented-mcp-configs'))) {
    expect(
      [...made.read(file)].reduce((found, character) => found + Number(character === original[found]), 0),
      file,
    ).toBe(original.length);
  }
  expect(made.read('.codex/config.toml')).toContain('\n\n[mcp_servers.keelson]\n');
  expect(made.read('.gemini/settings.json')).toContain('["TEAM.md", "GEMINI.md"]');
});

test('broken-inputs', async () => {
  const made = project(tree('broken-inputs'));
  const { exitCode, stderr } = await made.cli('init', '--hosts', 'all');
  expect(exitCode).toBe(2);
  for (const place of [
    '.claude/settings.json:2',
    '.codex/config.toml:3',
    '.mcp.json:1',
    'unclosed.mdc:1',
    'empty.mdc:1',
    'good.mdc',
  ])
    expect(stderr).toContain(place);
  expect(made.files(true)).toEqual(tree('broken-inputs'));
});

test('codex-size-budget: init names the text that is cut off, and explain goes on saying so', async () => {
  const made = project(tree('codex-size-budget'));
  expect((await made.cli('init', '--hosts', 'codex')).stdout).toMatch(
    /services\/customs\/AGENTS\.md.*1,398 bytes.*never edit a submitted form/,
  );
  expect((await made.cliJson('rules', 'explain')).hosts[0].warnings).toMatchObject([
    { file: 'services/customs/AGENTS.md' },
  ]);
});
