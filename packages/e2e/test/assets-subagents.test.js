// The team's subagents in every host, with no more tools than they were given.
import { parseSettings } from '@keelson/rules';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { assetNamed, notesOf, subagent, under } from './assets.js';
import { project, setUpInPlace } from './helpers.js';

const headerOf = (made, file) => parse(made.read(file).split(/^---$/m)[1]);
const WRITES = /edit|write|replace|bash|shell|exec|run_command/i;

test.each([
  ['.claude/agents/dba.md', subagent('dba', 'tools: Read, Grep, Glob\nmodel: opus')],
  ['.claude/agents/dba.md', subagent('dba', 'Tools:\n  - read\n  - Bash(git diff:*)').replaceAll('\n', '\r\n')],
  ['.claude/agents/team/dba.md', subagent('dba', 'disallowedTools: Write, Edit, Bash')],
  ['.claude/agents/dba.md', subagent('dba', 'permissionMode: plan')],
  [
    '.codex/agents/dba.toml',
    'description = "x"\nmodel = "gpt-5"\nsandbox_mode = "read-only"\ndeveloper_instructions = "Do the dba."\n',
  ],
  ['.cursor/agents/dba.md', subagent('dba', 'readonly: true')],
  ['.gemini/agents/dba.md', subagent('dba', 'tools: [read_file, glob]\nmodel: gemini-2.5-pro')],
  ['.github/agents/dba.agent.md', subagent('DBA', "tools: ['read', 'search']")],
  ['.opencode/agent/dba.md', subagent('dba', 'tools:\n  write: false\n  bash: false')],
  [
    '.opencode/agents/dba.md',
    subagent('dba', 'permission:\n  edit: deny\n  bash:\n    "*": deny\n    "git diff": allow'),
  ],
])('one that can only read stays so, and takes no model along: %s %j', async (source, text) => {
  const made = await setUpInPlace({ [source]: text }, 'all');
  const { hosts } = await assetNamed(made, 'dba');
  expect(Object.values(hosts).filter((way) => way !== 'source' && way !== 'copy')).toEqual([]);
  const copies = under(made, /agents\/dba\./).filter((file) => file !== source);
  expect(copies.length).toBeGreaterThan(4);
  for (const file of copies) {
    const header = file.endsWith('.toml') ? parseSettings(made.read(file), file) : headerOf(made, file);
    const { model, tools = header['allowed-tools'], permission, readonly, sandbox_mode } = header;
    const deniesWrites = permission?.edit === 'deny' && permission.bash === 'deny';
    const isReadOnly = tools ? !WRITES.test(String(tools)) : deniesWrites || readonly || sandbox_mode === 'read-only';
    expect({ file, model, isReadOnly }).toEqual({ file, model: undefined, isReadOnly: true });
  }
});

test('a host that cannot hold a limit gets it with a warning, at every sync', async () => {
  const made = await setUpInPlace(
    { '.claude/agents/scribe.md': subagent('scribe', 'tools: Read, Edit\nhooks:\n  Stop: []') },
    'claude,codex,gemini',
  );
  const messages = (await made.cliJson('sync')).warnings.map(({ message }) => message);
  expect(messages).toEqual([
    expect.stringMatching(/^In Codex: Its limits are wider: .*run any command/),
    'In Codex: Its limits are wider: it has no hooks.',
    expect.stringMatching(/^In Gemini.*it has no hooks/),
  ]);
  expect(headerOf(made, '.gemini/agents/scribe.md').tools).toEqual(['read_file', 'replace']);
});

test("a host that reads the source gets a file of its own only where it would miss the source's limits", async () => {
  const made = await setUpInPlace(
    {
      '.claude/agents/free.md': subagent('free'),
      '.claude/agents/listed.md': subagent('listed', 'tools: Read, Grep'),
      '.claude/agents/denied.md': subagent('denied', 'disallowedTools: Write, Edit'),
      '.claude/agents/README.md': 'About these.\n',
    },
    'claude,copilot,cursor',
  );
  expect(under(made, /^\.(github|cursor)\/agents/)).toEqual([
    '.cursor/agents/denied.md',
    '.cursor/agents/listed.md',
    '.github/agents/denied.agent.md',
  ]);
});

test('MCP tools are translated, and a subagent with none of its tools is not given all of them', async () => {
  const made = await setUpInPlace(
    { '.claude/agents/docs.md': subagent('docs', 'tools: mcp__wiki__search, mcp__maps') },
    'claude,copilot,gemini,opencode,antigravity',
  );
  expect(headerOf(made, '.gemini/agents/docs.md').tools).toEqual(['mcp_wiki_search', 'mcp_maps_*']);
  expect(headerOf(made, '.github/agents/docs.agent.md').tools).toEqual(['wiki/search', 'maps/*']);
  expect(Object.entries(headerOf(made, '.opencode/agents/docs.md').permission).slice(-3)).toEqual([
    ['*_*', 'deny'],
    ['wiki_search', 'allow'],
    ['maps_*', 'allow'],
  ]);
  expect(notesOf(await assetNamed(made, 'docs'), 'antigravity')).toContain('none of the tools');
});

test("a name or a description is text, and the project's own specialist leaves the team's file alone", async () => {
  const hostile = '---\nname: ../../Up Here\ndescription: \'Say "hi": ---\'\n---\nGo.\n';
  const made = project({
    '.claude/agents/x.md': hostile,
    '.claude/agents/dba.md': subagent('dba'),
    '.keelson/agents/dba.md': subagent('dba', '', 'Ours.'),
  });
  const { warnings } = await made.cliJson('init', '--in-place', '--hosts', 'claude,gemini');
  expect(headerOf(made, '.gemini/agents/up-here.md')).toEqual({ name: 'up-here', description: 'Say "hi": ---' });
  expect(warnings).toMatchObject([{ message: expect.stringContaining('Conflict: the subagent "dba"') }]);
  expect([made.read('.claude/agents/dba.md'), made.read('.gemini/agents/dba.md')]).toEqual([
    subagent('dba'),
    expect.stringContaining('Ours.'),
  ]);
});

test("of two hosts' files for one subagent, either can keep a further host from writing", async () => {
  const made = await setUpInPlace(
    {
      '.claude/agents/dba.md': subagent('dba', 'tools: Read, Edit'),
      '.github/agents/dba.agent.md': subagent('dba', 'tools: [agent/runSubagent]'),
    },
    'claude,copilot,gemini',
  );
  expect(headerOf(made, '.gemini/agents/dba.md').tools).toEqual(['read_file']);
  expect(notesOf(await assetNamed(made, 'dba'), 'gemini')).toContain('It cannot change files.');
});
