// Kinds of tree in which adopting could change what a host loads. Each is tried in place and by moving.
import { describe, expect, test } from 'vitest';
import { loadedBy, occurrences, project } from './helpers.js';

const mdc = (header, body) => `---\n${header}\n---\n${body}\n`;

describe.each([
  ['in place', ['--in-place']],
  ['by moving', []],
])('adopted %s', async (_, flags) => {
  async function adopt(files, hosts) {
    const made = project(files);
    const { exitCode, stdout, stderr } = await made.cli('init', '--yes', '--hosts', hosts, ...flags);
    expect([exitCode, stderr]).toEqual([0, '']);
    return {
      ...made,
      report: stdout,
      timesIn: async (host, text, when) => occurrences(await loadedBy(made, host, when), text),
    };
  }

  test('Codex keeps a file that it reads as a fallback for AGENTS.md', async () => {
    const files = {
      '.codex/config.toml': 'project_doc_fallback_filenames = ["CREW.md"]\n',
      'CREW.md': 'Muster the crew before each crossing.\n',
    };
    const { timesIn } = await adopt(files, 'all');
    expect(await timesIn('codex', 'Muster the crew')).toBe(1);
  });

  test('Codex never gets a file that another overrides', async () => {
    const files = {
      'AGENTS.md': 'Sail only in fair weather.\n',
      'AGENTS.override.md': 'Sail in any weather this week.\n',
    };
    const { timesIn } = await adopt(files, 'all');
    expect([await timesIn('codex', 'any weather'), await timesIn('codex', 'fair weather')]).toEqual([1, 0]);
    expect(await timesIn('cursor', 'fair weather')).toBe(1);
  });

  test('opencode keeps its `instructions`, and their glob makes no scoped rule always-on', async () => {
    const files = {
      'opencode.json': '{ "instructions": ["docs/crew.md", ".cursor/rules/*.mdc"] }\n',
      'docs/crew.md': 'Muster the crew before each crossing.\n',
      '.cursor/rules/base.mdc': mdc('alwaysApply: true', 'Keep every fare in whole cents.'),
      '.claude/rules/api.md': mdc('paths: ["api/**"]', 'Return problem details for every error.'),
    };
    const made = await adopt(files, 'opencode,cursor,claude');
    const loaded = await loadedBy(made, 'opencode');
    const times = ['Muster the crew', 'whole cents', 'problem details'].map((text) => occurrences(loaded, text));
    expect(times).toEqual([1, 1, 0]);
  });

  test('Windsurf, which reads several root files, gets a rule once', async () => {
    const { timesIn } = await adopt({ 'AGENTS.md': 'Keep every fare in whole cents.\n', '.mcp.json': '{}\n' }, 'all');
    expect([await timesIn('windsurf', 'whole cents'), await timesIn('windsurf', '## Keelson')]).toEqual([1, 1]);
  });

  test('a scoped rule is not widened by an always-on twin for another host', async () => {
    const text = 'Return problem details for every error.';
    const files = {
      '.claude/rules/api.md': mdc('paths: ["api/**"]', text),
      '.windsurf/rules/api.md': mdc('trigger: always_on', text),
    };
    const { timesIn } = await adopt(files, 'claude,codex,windsurf');
    expect([
      await timesIn('claude', text),
      await timesIn('claude', text, 'paths'),
      await timesIn('windsurf', text),
    ]).toEqual([0, 1, 1]);
  });

  test('every requested rule can be found, however many there are', async () => {
    const ports = Array.from({ length: 20 }, (_, index) => `port-${index}-x`);
    const rule = (port) => [`.cursor/rules/${port}.mdc`, mdc(`description: Calls at ${port}`, `Berth at ${port}.`)];
    const made = await adopt(Object.fromEntries(ports.map(rule)), 'claude,cursor');
    const start = await loadedBy(made, 'claude');
    const named = [...start.matchAll(/`(\.keelson\/[^`]+\.md)`/g)].map(([, file]) => made.read(file));
    const indexes = [start, ...named].join('\n');
    for (const port of ports) expect(indexes).toContain(`Calls at ${port}`);
    expect(start).not.toContain('Berth at');
  });

  test('markers in a code fence are text', async () => {
    const example = '```md\n<!-- keelson:start -->\n<!-- keelson:end -->\n```';
    const files = { 'AGENTS.md': `Leave the generated block alone:\n\n${example}\n\nThen run the checks.\n` };
    const made = await adopt(files, 'codex');
    expect([await made.timesIn('codex', example), await made.timesIn('codex', 'Then run the checks.')]).toEqual([1, 1]);
    expect((await made.cli('sync', '--check')).exitCode).toBe(0);
    await made.cli('uninstall');
    expect(made.files()).toEqual(files);
  });

  test('the same words under another heading are another instruction', async () => {
    const step = '- Push straight to the main branch.';
    const files = { 'AGENTS.md': `## Allowed\n\n${step}\n`, '.cursorrules': `## Never\n\n${step}\n` };
    const text = await loadedBy(await adopt(files, 'cursor'), 'cursor');
    for (const heading of ['Allowed', 'Never']) expect(text).toContain(`## ${heading}\n\n${step}`);
  });

  test('an import inside a sentence still imports, and a mention does not start to', async () => {
    const files = {
      'CLAUDE.md': 'For branches, follow @docs/git.md closely.\n',
      'docs/git.md': 'Rebase before every merge.\n',
      '.github/copilot-instructions.md': 'Tests are covered in @docs/tests.md as well.\n',
      'docs/tests.md': 'Freeze the clock in every test.\n',
    };
    const { timesIn } = await adopt(files, 'claude,copilot');
    expect([await timesIn('claude', 'Rebase before'), await timesIn('claude', 'Freeze the clock')]).toEqual([1, 0]);
  });

  test('a rule that a root file imports is still loaded at the start', async () => {
    const files = {
      'CLAUDE.md': '@.claude/notes/naming.md\n@.windsurf/rules/api.md\n',
      '.claude/notes/naming.md': 'Name files in lower case.\n',
      '.windsurf/rules/api.md': mdc('trigger: glob\nglobs: api/**', 'Return problem details for every error.'),
    };
    const { timesIn } = await adopt(files, 'claude,windsurf');
    expect([await timesIn('claude', 'problem details'), await timesIn('claude', 'problem details', 'paths')]).toEqual([
      1, 0,
    ]);
  });

  test('a relative link leads to the same file from every copy', async () => {
    const files = {
      'api/.cursor/rules/errors.mdc': mdc('globs: *.ts', 'Follow [the error guide](../../docs/errors.md).'),
      'api/docs/errors.md': 'Errors.\n',
    };
    const made = await adopt(files, 'claude,cursor,antigravity');
    const links = Object.entries(made.files(true))
      .filter(([file]) => /\.mdc?$/.test(file))
      .flatMap(([file, text]) => [...text.matchAll(/error guide\]\((.+?)\)/g)].map(([, to]) => `${file}/../${to}`));
    expect(links.length).toBeGreaterThan(1);
    for (const link of links) expect(made.read(link), link).toBe('Errors.\n');
  });

  test('a file that another points to is still there', async () => {
    const files = {
      'CLAUDE.md': 'Before a migration, read db/CLAUDE.md and .cursor/rules/sql.mdc in full.\n',
      'db/CLAUDE.md': 'Add a column in one release.\n',
      '.cursor/rules/sql.mdc': mdc('globs: db/*.sql', 'Name every constraint.'),
    };
    const made = await adopt(files, 'claude');
    for (const file of ['db/CLAUDE.md', '.cursor/rules/sql.mdc']) expect(made.read(file)).toBe(files[file]);
  });

  test('a host that was not chosen keeps its nested files', async () => {
    const files = { 'AGENTS.md': 'Keep every fare in whole cents.\n', 'ios/AGENTS.md': 'Build with the beta SDK.\n' };
    const made = await adopt(files, 'claude');
    expect(made.read('ios/AGENTS.md')).toBe(files['ios/AGENTS.md']);
    expect(occurrences(made.read('AGENTS.md'), 'whole cents')).toBe(1);
  });

  test("another tool's block stays outside Keelson's, so that the tool can refresh it", async () => {
    const block = '<!-- BEGIN:framework -->\nThis project is on framework 1.\n<!-- END:framework -->';
    const made = await adopt({ 'AGENTS.md': `Keep every fare in whole cents.\n\n${block}\n` }, 'claude,codex');
    expect(made.report).toContain('Another tool keeps a block here');
    made.write({ 'AGENTS.md': made.read('AGENTS.md').replace('framework 1', 'framework 2') });
    expect((await made.cli('sync', '--check')).exitCode).toBe(0);
  });

  test("a tool's empty stubs, and files of fixtures and vendored code, reach no other host", async () => {
    const files = {
      'src/CLAUDE.md': '<claude-mem-context>\n\n</claude-mem-context>\n',
      'test/fixtures/shop/AGENTS.md': 'This is only a sample.\n',
      'vendor/rope/AGENTS.md': 'Indent the rope library with tabs.\n',
    };
    const made = await adopt(files, 'all');
    expect(await made.cliJson('rules', 'list')).toEqual({ rules: [], sources: [] });
    expect(made.files()).toMatchObject(files);
  });
});
