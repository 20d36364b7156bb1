import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { operations } from '@keelson/operations';
import { expect, test } from 'vitest';
import { installed, project, workspace } from './helpers.js';

test('the help fits on a screen, and names every command', () => {
  const lines = project().keelson('--help').stdout.split('\n');
  expect([lines.length <= 24, lines.filter((line) => line.length > 80)]).toEqual([true, []]);
  for (const { name } of operations) expect(lines.join(' ')).toMatch(new RegExp(` ${name.split(' ')[0]}\\b`));
});

// The whole build measures text by its length, in place of `string-width`.
test("a command's help wraps at 100 columns, where each option's type ends", () => {
  const lines = project().keelson('memory', 'add', '--help').stdout.split('\n');
  const options = lines.slice(lines.indexOf('Options:'), lines.indexOf('Examples:'));
  const typed = options.filter((line) => /\[(string|boolean|array|number)\]$/.test(line));
  expect(new Set(typed.map((line) => line.length))).toEqual(new Set([100]));
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test('bash completes commands, subcommands and options', () => {
  const made = project();
  made.write({ '../complete.sh': made.keelson('completion', 'bash').stdout });
  const complete = (...words) =>
    made.run('bash', [
      '-c',
      '. ../complete.sh; COMP_WORDS=(keelson "$@"); COMP_CWORD=$#; _keelson; echo "${COMPREPLY[*]}"',
      'bash',
      ...words,
    ]).stdout;
  expect([complete('mem'), complete('memory', 'ver'), complete('memory', 'add', 'text', '--ci')]).toEqual([
    'memory',
    'verify',
    '--cite',
  ]);
});

test('doctor finds a missing launcher and a damaged index, and --fix mends both', () => {
  const made = installed();
  made.keelson('memory', 'add', 'The harbour closes at dusk.');
  rmSync(join(made.root, '.keelson/hooks/launch.cjs'));
  const index = join(made.root, '.keelson/local/index.db');
  writeFileSync(index, readFileSync(index).fill(7, 4096));
  expect(made.json('doctor', '--fix').findings.map(({ check, level }) => `${check} ${level}`)).toEqual([
    'files fixed',
    'index fixed',
  ]);
  expect([made.json('doctor').findings, made.json('memory', 'recall', 'harbour').results.length]).toEqual([[], 1]);
});

test("doctor reads each host's trust settings, and changes none", () => {
  const hosts = ['claude', 'codex', 'copilot', 'gemini'];
  const made = installed({}, hosts.join());
  const { root } = made;
  for (const host of hosts) {
    made.write({ [`../bin/${host}`]: '', [`../bin/${host}.cmd`]: '' });
    chmodSync(join(root, '../bin', host), 0o755);
  }
  made.env.PATH += delimiter + join(root, '../bin');
  const messages = () =>
    made
      .json('doctor')
      .findings.filter(({ check }) => check === 'hosts')
      .map(({ message }) => message);
  expect(messages()).toHaveLength(4);
  // A JSON string is a TOML string too, and escapes the backslashes of a Windows path.
  const quoted = JSON.stringify;
  const trusted = [
    ...['session_start:0', 'subagent_start:0', 'user_prompt_submit:0', 'stop:0'],
    ...['pre_tool_use:0', 'post_tool_use:0', 'post_tool_use:1'],
  ].map(
    (group) => `[hooks.state.${quoted(`${join(root, '.codex/hooks.json')}:${group}:0`)}]\ntrusted_hash = "sha256:x"\n`,
  );
  const settings = {
    '../home/.claude.json': JSON.stringify({ projects: { [root]: { hasTrustDialogAccepted: true } } }),
    '../home/.codex/config.toml': `[projects.${quoted(root)}]\ntrust_level = "trusted"\n${trusted.join('')}`,
    '../home/.copilot/config.json': `// Managed\n${JSON.stringify({ trustedFolders: [dirname(root)] })}`,
    '../home/.gemini/trustedFolders.json': JSON.stringify({ [dirname(root)]: 'TRUST_FOLDER', [root]: 'DO_NOT_TRUST' }),
  };
  made.write(settings);
  expect(messages()).toEqual([expect.stringMatching(/not trusted: PreToolUse\./), expect.stringContaining('Gemini')]);
  for (const [file, text] of Object.entries(settings)) expect(made.read(file)).toBe(text);
});

test('an adapter written with no kit loads once it is trusted, and not after it changes or breaks', () => {
  const source = readFileSync(join(workspace, 'packages/adapter-kit/test/skiff-0.1.0.mjs'), 'utf8');
  const made = installed({ 'tools/skiff.mjs': source, '.keelson/rules/a.md': 'Be brief.' });
  made.configure({ adapters: ['./tools/skiff.mjs'] });
  expect(made.keelson('init', '--hosts', 'skiff').exitCode).toBe(2);
  made.keelson('trust', '--yes');
  made.keelson('init', '--hosts', 'skiff');
  expect(made.read('SKIFF.md')).toContain('Be brief.');
  const [command] = JSON.parse(made.read('.skiff/settings.json')).beforeCommand;
  expect(made.run('sh', ['-c', command], { input: '{"id": "a", "command": "git reset --hard"}' }).stdout).toContain(
    'git.reset-hard',
  );
  made.write({ 'tools/skiff.mjs': source.replace('contract: 1', 'contract: 2') });
  expect(made.keelson('sync').stderr).toContain('keelson trust');
  made.keelson('trust', '--yes');
  expect(made.keelson('sync').stderr).toContain('knows contract 2');
  made.write({ 'tools/skiff.mjs': source.replace('instructions:', 'instruction:') });
  made.keelson('trust', '--yes');
  expect(made.keelson('sync')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"instructions" is missing'),
  });
});

test('with every host, no rule arrives twice in any of them', () => {
  const made = installed({ 'GEMINI.md': 'Store money as whole cents, always.\n' }, 'all');
  expect(made.json('rules', 'explain').hosts.flatMap(({ duplicates }) => duplicates)).toEqual([]);
});

test('status --markdown keeps stored text as text, and the dashboard replaces only itself', () => {
  const made = installed({ 'notes.html': 'Mine', '.keelson/memory/inbox/a.md': 'a | <b>b</b>' });
  expect(made.keelson('status', '--markdown').stdout).toMatch(/\| Claude Code \|[\s\S]*\| a \\\| \\<b\\>b/);
  expect(
    ['notes.html', 'page.html', 'page.html'].map((file) => made.keelson('dashboard', '--out', file).exitCode),
  ).toEqual([2, 0, 0]);
  expect(made.read('notes.html')).toBe('Mine');
});
