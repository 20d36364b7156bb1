import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hookOf, payloadOf } from './guard.ts';
import { bin, commitAll, milliseconds, race, repository, run, scratch } from './measure.ts';

const RESTORED_FILES = 3000;

export function sourceFiles(count: number, text: string): Record<string, string> {
  const file = (index: number) => [
    `src/m${index % Math.ceil(count / 20)}/f${index}.ts`,
    `// ${text} ${index}\n`.repeat(80),
  ];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
}

function project(name: string, count: number): string {
  const root = repository(name, {
    ...sourceFiles(count, 'committed'),
    'empty.js': '',
    '.gitignore': '.env\nvar\ndist\n',
  });
  run(root, ['node', bin, 'init', '--hosts', 'claude', '--in-place']);
  commitAll(root);
  return root;
}

function hook(root: string, event: string, command: string, line = hookOf(root)): () => string {
  const input = payloadOf(root, `${event}-Bash`, { tool_input: { command } });
  return () => run(root, ['sh', '-c', line], input);
}

function nothingNew(count: number, rounds: number): void {
  const root = project(`files-${count}`, count);
  const untracked = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`notes/${index}.md`, 'new']));
  scratch(`files-${count}`, { ...untracked, '.env': 'A=1', 'var/app.db': 'x'.repeat(5_000_000), 'dist/a.js': '' });
  for (let index = 0; index < 10; index += 1) writeFileSync(join(root, `src/m${index}/f${index}.ts`), 'changed');
  // Git reads a file again for as long as it is as new as the index.
  run(root, ['sh', '-c', 'sleep 2; git status']);
  const switchedOff = scratch('off', { 'keelson/config.json': '{"guard":{"snapshots":false}}' });
  const command = 'cargo build --release';
  const first = milliseconds(hook(root, 'PreToolUse', command));
  console.log(`${count} files, of which 22 have to be kept. The first hook took ${first.toFixed(0)} ms.`);
  race(rounds, {
    'empty script': () => run(root, ['sh', '-c', 'node empty.js']),
    'checkpoints off': hook(root, 'PreToolUse', command, `XDG_CONFIG_HOME=${switchedOff} ${hookOf(root)}`),
    'before the call': hook(root, 'PreToolUse', command),
    'after the call': hook(root, 'PostToolUse', command),
  });
}

/** Each contender writes 3,000 files over others. An undo also keeps the ones that it replaces. */
function restoring(): void {
  const root = project('restore', RESTORED_FILES);
  let round = 0;
  const undo =
    (...program: string[]) =>
    () => {
      run(root, ['node', ...program, 'undo']);
      if (!readFileSync(join(root, 'src/m0/f0.ts'), 'utf8').includes('precious'))
        throw new Error('It was not restored.');
    };
  console.log(`Restoring ${RESTORED_FILES} files`);
  race(
    7,
    {
      'git checkout': () => run(root, ['git', 'checkout', '-q', '.']),
      'keelson undo': undo(bin),
      "the launcher's undo": undo('.keelson/hooks/launch.cjs'),
    },
    () => {
      round += 1;
      scratch('restore', sourceFiles(RESTORED_FILES, `precious ${round}`));
      hook(root, 'PreToolUse', './spoil')();
      scratch('restore', sourceFiles(RESTORED_FILES, `spoilt ${round}`));
      hook(root, 'PostToolUse', './spoil')();
      run(root, ['sync']);
    },
  );
}

export function checkpoints(args: string[]): void {
  const isWanted = (part: string) => args.length === 0 || args.includes(part);
  if (isWanted('small')) nothingNew(2000, 51);
  if (isWanted('large')) nothingNew(50_000, 15);
  if (isWanted('restore')) restoring();
}
