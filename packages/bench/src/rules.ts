import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bin, install, race, repository, run } from './measure.ts';

const RULES = 200;

function rulesIn(folder: string, header: (glob: string, index: number) => string): Record<string, string> {
  const body = (index: number) =>
    `# Module ${index}\n\n${`- Keep the handlers of module ${index} small, and test each path.\n`.repeat(10)}`;
  return Object.fromEntries(
    Array.from({ length: RULES }, (_, index) => [
      `${folder}/rule-${index}.md`,
      `---\n${header(`src/module-${index}/**/*.ts`, index)}\n---\n${body(index)}`,
    ]),
  );
}

export function rules(): void {
  // rulesync needs Node 22, so both run on that.
  const nodePackage = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform}-${process.arch}`;
  const peers = install('rulesync@17.0.0', `${nodePackage}@22`);
  const node = join(peers, nodePackage, 'bin/node');
  const ours = repository(
    'ours',
    rulesIn('.keelson/rules', (glob, index) => `description: Module ${index}\npaths: ["${glob}"]`),
  );
  const theirs = repository(
    'theirs',
    rulesIn(
      '.rulesync/rules',
      (glob, index) => `root: false\ntargets: ["*"]\ndescription: Module ${index}\nglobs: ["${glob}"]`,
    ),
  );
  run(ours, [node, bin, 'init', '--hosts', 'claude,codex,copilot,cursor,gemini,windsurf']);
  run(ours, ['git', 'add', '.keelson/config.json']);

  const generate = [
    node,
    join(peers, '.bin/rulesync'),
    'generate',
    '--features',
    'rules',
    '--targets',
    'claudecode,codexcli,copilot,cursor,geminicli,devin',
  ];
  console.log(`${RULES} scoped rules for six hosts, from no output:`);
  race(9, { rulesync: () => run(theirs, generate), keelson: () => run(ours, [node, bin, 'sync']) }, (name) =>
    run(name === 'keelson' ? ours : theirs, ['git', 'clean', '-fdq']),
  );
  console.log(
    'Cursor files written:',
    ...[theirs, ours].map((root) => readdirSync(join(root, '.cursor/rules')).length),
  );
  console.log('Again, with the output in place:');
  race(9, { rulesync: () => run(theirs, generate), keelson: () => run(ours, [node, bin, 'sync']) });
}
