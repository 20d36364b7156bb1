import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hookOf, payloadOf } from './guard.ts';
import { bin, commitAll, race, repository, run, seededRandom } from './measure.ts';

/** Made-up text whose words are as unevenly frequent as those of a language. */
export function prose(seed: number): (words: number) => string {
  const random = seededRandom(seed);
  const word = () => `w${Math.floor(30_000 ** random()).toString(36)}x`;
  return (words) => Array.from({ length: words }, word).join(' ');
}

export function memorySpeed([size = '10000']: string[]): void {
  const text = prose(3);
  const root = repository('memory', { 'empty.js': '' });
  const records = Array.from({ length: Number(size) }, (_, n) =>
    JSON.stringify({ id: `r${n}`, title: text(6), body: text(60) }),
  );
  writeFileSync(join(root, '../records.jsonl'), records.join('\n'));
  run(root, ['node', bin, 'init', '--hosts', 'all']);
  run(root, ['node', bin, 'memory', 'import', '../records.jsonl']);
  commitAll(root);
  const start = payloadOf(root, 'PreToolUse-Bash', { hook_event_name: 'SessionStart' });
  race(21, {
    'empty script': () => run(root, ['sh', '-c', 'node empty.js']),
    'start hook': () => run(root, ['sh', '-c', hookOf(root)], start),
    recall: () => run(root, ['sh', '-c', `node ${bin} memory recall ${text(5)}`]),
  });
}
