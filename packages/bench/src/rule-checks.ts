// What rules with checks add to a hook: each contender is a fresh process, as a hook is.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bin, race, repository, run, scratch, workspace } from './measure.ts';

const ROUNDS = 15;
const LIBRARY = pathToFileURL(join(workspace, 'packages/rule-checks/dist/index.js'));

function rulesWith(entry: (index: number) => string): Record<string, string> {
  const rule = (index: number) => `---\ncheck:\n  - ${entry(index)}\n---\nDo it another way.\n`;
  return Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [`.keelson/rules/${entry(index).slice(0, 4)}${index}.md`, rule(index)]),
  );
}

function editing(root: string, addedLine: string): () => void {
  const before = 'export const value = compute(1, 2);\n'.repeat(500);
  const file = { path: 'src/0/0.ts', before, after: before + addedLine };
  const script = `const { checkRules } = await import('${LIBRARY}');
    const { broken } = await checkRules('.', [${JSON.stringify(file)}], { midway: true });
    if (broken.length !== ${addedLine.includes('banned') ? 1 : 0}) process.exit(1);`;
  return () => run(root, [process.execPath, '--input-type=module'], script);
}

function guarding(name: string, rules: Record<string, string>): () => void {
  const root = repository(name, rules);
  run(root, [process.execPath, bin, 'init', '--in-place', '--hosts', 'claude']);
  const call = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'git status && ls src' } };
  const payload = JSON.stringify({ ...call, session_id: 'one', cwd: root });
  return () => run(root, [process.execPath, '.keelson/hooks/launch.cjs', 'hook', 'claude'], payload);
}

export function ruleChecks([size = '50000']: string[]): void {
  const sources = Array.from({ length: Number(size) }, (_, index) => [`src/${index % 500}/${index}.ts`, '']);
  const root = scratch('checked', {
    ...Object.fromEntries(sources),
    ...rulesWith((index) => `code: bannedCall${index}($$$)`),
    ...rulesWith((index) => `text: bannedWord${index}`),
  });
  race(ROUNDS, {
    'empty Node script': () => run(root, [process.execPath, '-e', '']),
    'a clean edit': editing(root, 'allowed();'),
    'an edit that breaks a text check': editing(root, '// bannedWord1'),
    'an edit that breaks a code check': editing(root, 'bannedCall1();'),
  });
  race(ROUNDS, {
    'guard hook, no checks': guarding('plain', {}),
    'guard hook, ten command checks': guarding(
      'guarded',
      rulesWith((index) => `command: tool${index} install`),
    ),
  });
}
