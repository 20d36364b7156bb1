// The team's skills and commands, in every host.
import { chmodSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettings } from '@keelson/rules';
import { expect, test } from 'vitest';
import { assetNamed, notesOf, skill, under } from './assets.js';
import { project, setUp, setUpInPlace } from './helpers.js';

const RELEASE = { '.claude/skills/release/SKILL.md': skill('release') };
const MANUAL = 'disable-model-invocation: true';
const PICTURE = Buffer.from([0x89, 0x50, 0xff, 0x00, 0x0d, 0x0a, 0xfe]);
const mainFiles = (made) => under(made, /SKILL\.md$/).map((file) => file.replace('/SKILL.md', ''));

test.each(['.claude/skills', '.keelson/skills'])(
  'a skill in %s keeps its binary files and run bits',
  async (folder) => {
    const made = project({
      [`${folder}/release/SKILL.md`]: skill('release'),
      [`${folder}/release/bin/tag.sh`]: 'git tag\n',
    });
    const at = (path) => join(made.root, path);
    const canRun = () => (statSync(at('.agents/skills/release/bin/tag.sh')).mode & 0o111) !== 0;
    writeFileSync(at(`${folder}/release/logo.png`), PICTURE);
    chmodSync(at(`${folder}/release/bin/tag.sh`), 0o755);
    made.commit();
    await made.cli('init', '--in-place', '--hosts', 'codex');
    expect([readFileSync(at('.agents/skills/release/logo.png')), canRun()]).toEqual([PICTURE, true]);

    chmodSync(at(`${folder}/release/bin/tag.sh`), 0o644);
    writeFileSync(at(`${folder}/release/logo.png`), PICTURE.subarray(1));
    expect((await made.cliJson('sync', '--check')).changes.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['.agents/skills/release/bin/tag.sh', '.agents/skills/release/logo.png']),
    );
    await made.cli('sync');
    expect([readFileSync(at('.agents/skills/release/logo.png')), canRun()]).toEqual([PICTURE.subarray(1), false]);

    made.commit();
    const clone = made.clone();
    expect((await clone.cli('sync', '--check')).exitCode).toBe(0);
    await clone.cli('uninstall', '--yes');
    expect(under(clone, /^\.(agents|codex)/)).toEqual([]);
  },
);

test.each([
  ['claude,copilot,cursor,opencode,windsurf', []],
  ['claude,codex,gemini,copilot', ['.agents/skills/release']],
  // Cursor would list a copy in .agents a second time.
  ['claude,gemini,cursor', ['.gemini/skills/release']],
])('for %s, a skill is copied to %j', async (hosts, copies) => {
  const made = await setUpInPlace(RELEASE, hosts);
  expect(mainFiles(made).filter((folder) => !folder.startsWith('.claude'))).toEqual(copies);
  for (const copy of copies) expect(made.read(`${copy}/SKILL.md`)).toBe(skill('release'));
});

test.each([
  ['a linked folder', { '.claude/skills': { link: '../.agents/skills' } }],
  ['a linked skill', { '.claude/skills/release': { link: '../../.agents/skills/release' } }],
  ['a link that git wrote as text', { '.claude/skills': '../.agents/skills' }],
  [
    'a twin with other line endings',
    { '.claude/skills/release/SKILL.md': `\uFEFF${skill('release').replaceAll('\n', '\r\n')}` },
  ],
])('%s is the same skill, and needs no copy', async (_, files) => {
  const made = await setUpInPlace({ '.agents/skills/release/SKILL.md': skill('release'), ...files }, 'claude,codex');
  expect((await made.cliJson('status')).assets).toMatchObject([
    { hosts: { claude: 'source', codex: 'source' }, notes: [] },
  ]);
  expect(made.read('.agents/skills/release/SKILL.md')).toBe(skill('release'));
});

test('nothing private comes along', async () => {
  const made = project({
    ...RELEASE,
    '.gitignore': '.env\nmine/\n',
    '.claude/skills/release/key': { link: '../../../../home/.gitconfig' },
  });
  made.write({ '.claude/skills/release/.env': 'A=1\n', '.claude/skills/mine/SKILL.md': skill('mine') });
  await made.cli('init', '--in-place', '--hosts', 'codex');
  expect(under(made, /^\.agents/)).toEqual(['.agents/skills/release/SKILL.md']);
  expect(notesOf(await assetNamed(made, 'release'), 'codex')).toContain('without key');
});

test('frontmatter that only its own host accepts is mended in the copy', async () => {
  const loose = '---\nargument-hint: [from] [to]\n---\n# Move a fare\n';
  const made = await setUpInPlace({ '.claude/skills/move/SKILL.md': loose }, 'claude,opencode');
  expect(made.read('.agents/skills/move/SKILL.md')).toMatch(
    /^---\nname: "move"\ndescription: "Move a fare"\nargument-hint: "\[from\] \[to\]"\n---/,
  );
  expect(made.read('.claude/skills/move/SKILL.md')).toBe(loose);
});

test('a skill that only a person may start stays so in every host', async () => {
  const made = await setUpInPlace({ '.claude/skills/ship/SKILL.md': skill('ship', MANUAL, 'Ship $ARGUMENTS.') }, 'all');
  const ship = await assetNamed(made, 'ship');
  expect(ship.hosts).toMatchObject({ codex: 'copy', gemini: 'command', opencode: 'command', antigravity: 'missing' });
  expect(notesOf(ship, 'antigravity')).toContain('Only a person may start it');
  expect(mainFiles(made)).toEqual(['.claude/skills/ship', '.codex/skills/ship']);
  expect(made.read('.codex/skills/ship/agents/openai.yaml')).toContain('allow_implicit_invocation: false');
  expect(made.read('.gemini/commands/ship.toml')).toContain('Ship {{args}}.');
  expect(JSON.parse(made.read('opencode.json')).permission).toEqual({ skill: { ship: 'deny' } });
});

test("Codex's own way of saying so reaches the other hosts, and theirs reaches Codex in a shared folder", async () => {
  const made = await setUpInPlace(
    {
      '.codex/skills/ship/SKILL.md': skill('ship'),
      '.codex/skills/ship/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
      '.agents/skills/wipe/SKILL.md': skill('wipe', 'Disable-Model-Invocation: Yes'),
    },
    'claude,codex,gemini',
  );
  for (const name of ['ship', 'wipe']) expect(made.read(`.claude/skills/${name}/SKILL.md`)).toContain(MANUAL);
  expect(made.read('.agents/skills/wipe/agents/openai.yaml')).toContain('allow_implicit_invocation: false');
  expect(JSON.parse(made.read('.gemini/settings.json')).skills).toEqual({ disabled: ['wipe'] });
});

test('two different skills of one name are a conflict, until one is limited to its host', async () => {
  const made = project({ ...RELEASE, '.gemini/skills/release/SKILL.md': skill('release', '', 'Do it another way.') });
  const { warnings } = await made.cliJson('init', '--in-place', '--hosts', 'claude,codex,gemini');
  expect(warnings.map(({ file, message }) => `${file} ${message}`).join()).toMatch(
    /\.claude\/skills.*Conflict.*\.gemini\/skills/,
  );
  expect(mainFiles(made)).toHaveLength(2);

  made.configure({ assets: { hosts: { '.gemini/skills/release': ['gemini'] } } });
  expect((await made.cliJson('sync')).warnings).toEqual([]);
  // Gemini would prefer one in .agents to its own.
  expect(made.read('.codex/skills/release/SKILL.md')).toBe(skill('release'));
});

test('a limit in frontmatter or in the config keeps an asset from the other hosts', async () => {
  const made = await setUpInPlace(
    { ...RELEASE, '.claude/skills/tides/SKILL.md': skill('tides', 'hosts: [claude, Codex]') },
    'claude,codex,gemini',
  );
  expect(mainFiles(made).filter((folder) => folder.endsWith('tides'))).toEqual([
    '.claude/skills/tides',
    '.codex/skills/tides',
  ]);
  made.configure({ assets: { hosts: { 'skill:release': ['claude'], 'skill:gone': [] } } });
  expect((await made.cliJson('sync')).warnings).toMatchObject([{ message: expect.stringContaining('skill:gone') }]);
  expect((await assetNamed(made, 'release')).hosts).toEqual({
    claude: 'source',
    codex: 'excluded',
    gemini: 'excluded',
  });
  expect(under(made, /^\.agents/)).toEqual([]);
});

test('a copy follows its source, and an edit of the copy is never overwritten', async () => {
  const made = await setUpInPlace(RELEASE, 'claude,codex');
  made.write({ '.agents/skills/release/SKILL.md': skill('release', '', 'My way.') });
  expect(await made.cli('sync')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Make the edit in .claude/skills/release/SKILL.md'),
  });
  made.git('checkout', '.agents');
  rmSync(join(made.root, '.claude/skills'), { recursive: true });
  await made.cli('sync');
  expect(mainFiles(made)).toEqual([]);
});

test('branches that add and change different skills merge with no conflict and no drift', async () => {
  const named = (name, body) => ({ [`.claude/skills/${name}/SKILL.md`]: skill(name, '', body) });
  const made = await setUpInPlace({ ...named('a'), ...named('b') }, 'claude,codex');
  const base = made.git('rev-parse', 'HEAD');
  for (const name of ['a', 'b']) {
    made.git('checkout', '-q', '-b', name, base);
    made.write({ ...named(name, 'Changed.'), ...named(`new-${name}`) });
    await made.cli('sync');
    made.commit();
  }
  made.git('merge', '-q', '--no-edit', 'a');
  const clone = made.clone();
  expect((await clone.cli('sync', '--check')).exitCode).toBe(0);
  clone.write({ ...named('a', 'Again.'), ...named('b', 'Again.') });
  expect((await clone.cli('sync')).exitCode).toBe(0);
  expect(clone.read('.agents/skills/b/SKILL.md')).toContain('Again.');
});

test('a project that moved its rules names what stays, and can opt in', async () => {
  const made = project(RELEASE);
  expect((await made.cli('init', '--hosts', 'claude,codex')).stdout).toMatch(
    /Staying with their own hosts\n +skill release\n.*"carry": true/,
  );
  expect(mainFiles(made)).not.toContain('.agents/skills/release');
  made.configure({ assets: { carry: true } });
  await made.cli('sync');
  expect(mainFiles(made)).toContain('.agents/skills/release');
});

test("a faulty skill is named, and stops nothing; another tool's hosts are left to it", async () => {
  const made = await setUp({}, 'claude,codex,gemini', ['--in-place']);
  made.write({
    ...RELEASE,
    '.claude/skills/bad/SKILL.md': '---\nname: bad\n',
    'rulesync.jsonc': '{ "targets": ["geminicli"] }',
  });
  expect((await made.cliJson('sync')).warnings).toMatchObject([{ file: '.claude/skills/bad/SKILL.md', line: 1 }]);
  expect(notesOf(await assetNamed(made, 'release'), 'gemini')).toContain('rulesync');
});

const promptOf = (made, name) => parseSettings(made.read(`.gemini/commands/${name}.toml`), 'a.toml').prompt.trim();

test("a command's arguments are translated, and it becomes a skill where a host has no commands", async () => {
  const made = await setUpInPlace(
    { '.claude/commands/git/triage.md': 'Triage $ARGUMENTS now.\n' },
    'claude,codex,cursor,gemini,opencode',
  );
  expect(promptOf(made, 'git/triage')).toBe('Triage {{args}} now.');
  expect(made.read('.opencode/commands/git/triage.md')).toContain('Triage $ARGUMENTS now.');
  for (const file of ['.cursor/commands/git-triage.md', '.codex/skills/git-triage/SKILL.md'])
    expect(made.read(file)).toContain('Triage {arguments} now.\n\nTake {arguments} from what the user gave');
  expect(under(made, /^\.agents/)).toEqual([]);
});

test.each([
  ['.claude/commands/a.md', 'Move $0 to $1.', 'Move $1 to $2.'],
  ['.claude/commands/a.md', 'Move $1 to $2.', 'Move $1 to $2.'],
  ['.claude/commands/a.md', 'Move $ARGUMENTS[1].', 'Move $2.'],
  ['.claude/commands/a.md', 'See !`git log $ARGUMENTS`.', 'See (run `git log $ARGUMENTS` and use its output here).'],
  [
    '.gemini/commands/a.toml',
    'prompt = "See !{git log {{args}}} and @{docs/a.md}."',
    'See (run `git log $ARGUMENTS` and use its output here) and (read `docs/a.md`).',
  ],
  ['.gemini/commands/a.toml', 'prompt = "Never type !`rm x`."', 'Never type ! `rm x`.'],
  [
    '.github/prompts/a.prompt.md',
    'Fix ${input:ticket:its number}.',
    'Fix {ticket}.\n\nTake {ticket} from what the user gave with this request: $ARGUMENTS',
  ],
])('%s with %j', async (file, text, expected) => {
  const made = await setUpInPlace({ [file]: text }, 'opencode');
  expect(made.read('.opencode/commands/a.md')).toContain(`---\n\n${expected}\n\n<!--`);
});

test("what only looks like a placeholder stays text, and a person's command stays a person's", async () => {
  const text = `It costs $5.50. Run awk '{print $1}'. Say "!{hi}" and ${"'".repeat(3)}.`;
  const made = await setUpInPlace({ '.opencode/commands/a.md': `${text}\n\nUse $2.` }, 'claude,codex,gemini');
  expect(promptOf(made, 'a')).toContain(text.replace('!{', '! {'));
  expect(made.read('.claude/commands/a.md')).toMatch(
    /disable-model-invocation: true[\s\S]*costs \\\$5\.50[\s\S]*Use \$ARGUMENTS\[1\]\./,
  );
  expect(made.read('.codex/skills/a/agents/openai.yaml')).toContain('allow_implicit_invocation: false');
});

test("an asset in a subfolder or inside a host's settings is named as not carried", async () => {
  const made = await setUpInPlace(
    {
      'web/.claude/skills/style/SKILL.md': skill('style'),
      'test/fixtures/.claude/skills/fake/SKILL.md': skill('fake'),
      'opencode.json': JSON.stringify({
        command: { lint: { template: 'Lint.' } },
        agent: { dba: { prompt: 'Review.' }, build: { model: 'a/b' } },
      }),
    },
    'codex,opencode',
  );
  const { stdout } = await made.cli('status');
  expect(stdout).toMatch(
    /Not carried\n +skill style\n +codex: It is for one folder.*\n +command lint; subagent dba\n +codex: It is defined inside/,
  );
  expect(stdout).not.toMatch(/fake|build/);
});

test('an empty skill is named, and gives no host a copy that it would reject', async () => {
  const made = await setUpInPlace({ '.claude/skills/later/SKILL.md': '' }, 'claude,codex');
  expect(notesOf(await assetNamed(made, 'later'), 'codex')).toMatch(/no description and no text/);
  expect(under(made, /later/)).toEqual(['.claude/skills/later/SKILL.md']);
});
