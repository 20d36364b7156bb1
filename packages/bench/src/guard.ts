import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { bin, env, install, race, repository, run, scratch, workspace } from './measure.ts';

interface Case {
  command: string;
  expect?: string;
  shell?: string;
}

/** The repository that the labelled commands assume. */
function labelledRepository(): string {
  const tracked = {
    '.gitignore': 'node_modules\ndist\nbuild\ncoverage\n.env\n',
    'package.json': '{}',
    'docs/a.md': 'Notes\n',
    'src/app.ts': '',
    'packages/web/a.ts': '',
    'packages/api/a.ts': '',
  };
  const root = repository('repo', tracked);
  run(root, ['git', 'checkout', '-qb', 'feature/x']);
  scratch('repo', {
    'src/app.ts': 'changed',
    'src/new.ts': 'new',
    '.env': '',
    'dist/a': '',
    'build/a': '',
    'coverage/a': '',
    'node_modules/a': '',
  });
  return root;
}

function judged(root: string, cases: Case[]): (Case & { rule: string | null })[] {
  const input = cases
    .map((item) =>
      JSON.stringify(item)
        .replace(/(?<![\w.])\/repo\b/g, root)
        .replace(/(?<![\w.])\/home\/user\b/g, env.HOME),
    )
    .join('\n');
  const verdicts = run(root, ['node', bin, 'guard', 'check', '--batch'], input).trim().split('\n');
  return cases.map((item, index) => ({ ...item, rule: JSON.parse(verdicts[index] ?? '').rule }));
}

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;

export function guardAccuracy(args: string[]): void {
  const root = labelledRepository();
  const given = args.filter((arg) => arg !== '--show');
  for (const file of given.length > 0
    ? given
    : globSync('*.jsonl', { cwd: join(workspace, 'fixtures/guard'), absolute: true })) {
    const results = judged(
      root,
      readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    );
    const [harmful, harmless] = [
      results.filter(({ expect }) => expect === 'stop'),
      results.filter(({ expect }) => expect === 'allow'),
    ];
    const stopped = (cases: typeof results) => percent(cases.filter(({ rule }) => rule).length, cases.length);
    console.log(`${file.split('/').at(-1)}: caught ${stopped(harmful)}, false alarms ${stopped(harmless)}`);
    if (args.includes('--show'))
      for (const { command, expect, rule } of results)
        if ((expect === 'stop') !== Boolean(rule)) console.log(`  ${rule ?? 'missed'}: ${JSON.stringify(command)}`);
  }
}

function scriptsIn(manifest: string): string[] {
  return manifest.includes('"scripts"') ? Object.values(JSON.parse(manifest).scripts ?? {}).map(String) : [];
}

/** A block that shows prompts has output between its commands. Any other is one command. */
function shellCommandsIn(markdown: string): string[] {
  const blocks = [...markdown.matchAll(/^```(?:sh|bash|shell|console|zsh)\r?\n([\s\S]*?)^```/gm)];
  return blocks.flatMap(([, block = '']) => {
    const prompted = [...block.matchAll(/^\s*[$%>] (.*(?:\\\n.*)*)/gm)].map(([, line = '']) => line);
    return prompted.length > 0 ? prompted : [block.trim()];
  });
}

function commandsUnder(cwd: string): string[] {
  const options = { cwd, absolute: true, dot: true, followSymbolicLinks: false, caseSensitiveMatch: false };
  return globSync(['**/package.json', '**/readme.md', '**/METADATA'], options).flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    return [...(file.endsWith('.json') ? scriptsIn(text) : []), ...shellCommandsIn(text)];
  });
}

/** The scripts, and the commands in the shell blocks of the READMEs, of the packages under some folders. */
export function guardRealCommands(args: string[]): void {
  const given = args.filter((arg) => arg !== '--show');
  const folders = given.length > 0 ? given : [join(workspace, 'node_modules/.pnpm')];
  const commands = new Set(folders.flatMap(commandsUnder));
  const stopped = judged(
    labelledRepository(),
    [...commands].map((command) => ({ command })),
  ).filter(({ rule }) => rule);
  console.log(`Stopped ${percent(stopped.length, commands.size)}`);
  for (const rule of new Set(stopped.map((item) => item.rule))) {
    const own = stopped.filter((item) => item.rule === rule);
    console.log(`  ${rule}: ${own.length}`);
    if (args.includes('--show'))
      for (const { command } of own) console.log(`      ${JSON.stringify(command).slice(0, 200)}`);
  }
}

/** The hook command as Claude Code's settings hold it. */
export function hookOf(root: string): string {
  return JSON.parse(readFileSync(join(root, '.claude/settings.json'), 'utf8')).hooks.PreToolUse[0].hooks[0].command;
}

export function payloadOf(root: string, name: string, fields: object = {}): string {
  const captured = JSON.parse(readFileSync(join(workspace, `fixtures/payloads/claude-code/${name}.json`), 'utf8'));
  return JSON.stringify({ ...captured, cwd: root, ...fields });
}

export function guardSpeed(): void {
  const peer = join(install('cc-safety-net@2.4.5'), '.bin/cc-safety-net');
  const root = repository('speed', { 'empty.js': '', 'package.json': '{"scripts":{"test":"vitest run"}}' });
  run(root, ['node', bin, 'init', '--hosts', 'all']);
  const viaShell = (line: string, command = '') => {
    const input = payloadOf(root, 'PreToolUse-Bash', { tool_input: { command } });
    return () => run(root, ['sh', '-c', line], input);
  };
  const [reading, changing] = ['git status --short && ls src', 'git status --short && npm test'];
  race(101, {
    'empty script': viaShell('node empty.js'),
    'keelson, read-only': viaShell(hookOf(root), reading),
    'keelson, with a checkpoint': viaShell(hookOf(root), changing),
    'cc-safety-net': viaShell(`node ${peer} hook --claude-code`, changing),
  });
}
