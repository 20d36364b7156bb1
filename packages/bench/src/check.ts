// `keelson check` without oracles, on changes of ten files in a large repository with docs, records and rules.
import { spawnSync } from 'node:child_process';
import { bin, commitAll, env, race, repository, run, scratch } from './measure.ts';
import { jsonLines } from './stores.ts';

const PAGES = 1000;
const RECORDS = 500;
const RULES = 30;
const ROUNDS = 5;

type Files = Record<string, string>;

const numbers = (length: number) => Array.from({ length }, (_, index) => index);
const filesOf = (length: number, make: (index: number) => [string, string]): Files =>
  Object.fromEntries(numbers(length).map(make));

const moduleAt = (index: number) => `src/area${index % 500}/module${index}.ts`;
const codeOf = (index: number) =>
  numbers(8)
    .map(
      (step) =>
        `export function step${step}Of${index}(input: number): number {\n  const scaled${index} = input * ${step};\n  return scaled${index} + 1;\n}\n`,
    )
    .join('\n');
const pageOf = (index: number) =>
  `# Page ${index}\n\n${numbers(12)
    .map(
      (part) =>
        `## Part ${part}\n\nThe code is in \`${moduleAt(index)}\`. Call \`step1Of${index}()\`, and run \`npm run build\`. See [the next page](page${(index + 1) % PAGES}.md#part-1).\n`,
    )
    .join('\n')}`;
const ruleOf = (index: number, text = 'Use the logger.') =>
  `---\npaths: ["src/area${index}/**"]\ncheck:\n  - code: console.log($$$ARGS)\n---\n\n${text} This is for area ${index}.\n`;

const keelson = (root: string, ...args: string[]) => run(root, [process.execPath, bin, ...args]);

function largeProject(size: number): string {
  const root = repository('check', {
    'package.json': '{ "scripts": { "build": "tsc" } }',
    ...filesOf(size - PAGES, (index) => [moduleAt(index), codeOf(index)]),
    ...filesOf(PAGES, (index) => [`docs/page${index}.md`, pageOf(index)]),
    ...filesOf(RULES, (index) => [`.keelson/rules/area${index}.md`, ruleOf(index)]),
  });
  keelson(root, 'init', '--in-place', '--hosts', 'all');
  const records = numbers(RECORDS).map((index) => ({
    id: `step-${index}`,
    body: `The first step of module ${index} gives one.`,
    citations: [{ file: moduleAt(index), from: 1, to: 4, code: codeOf(index).split('\n', 4).join('\n') }],
  }));
  keelson(root, 'memory', 'import', `${scratch('records', { 'all.jsonl': jsonLines(records) })}/all.jsonl`);
  commitAll(root);
  return root;
}

const appended = filesOf(8, (index) => [moduleAt(index), `${codeOf(index)}\nexport const limit = 3;\n`]);
const CLEAN = {
  ...appended,
  'docs/page0.md': `${pageOf(0)}\nMore.\n`,
  'src/area0/added.ts': codeOf(0).replaceAll('Of0', 'New'),
};
/** Each of its findings takes the slow way: a plan for the base, and searches of all the code. */
const FAULTY = {
  ...appended,
  [moduleAt(8)]: 'export {};\n',
  '.keelson/rules/area0.md': ruleOf(0, 'Log nothing.'),
};

export function checkSpeed([size = '50000']: string[]): void {
  const root = largeProject(Number(size));
  for (const [name, files] of Object.entries({ clean: CLEAN, faulty: FAULTY })) {
    run(root, ['git', 'reset', '-q', '--hard']);
    scratch('check', files);
    run(root, ['git', 'add', '-A']);
    const check = (...flags: string[]) =>
      spawnSync(process.execPath, [bin, 'check', '--json', ...flags], { cwd: root, env, encoding: 'utf8' }).stdout;
    const { changed, findings } = JSON.parse(check());
    const kinds = new Set(findings.map(({ kind }: { kind: string }) => kind));
    console.log(`A ${name} change of ${changed} files. Findings: ${[...kinds].join(', ') || 'none'}`);
    race(ROUNDS, {
      'git status': () => run(root, ['git', 'status', '--porcelain']),
      check: () => check(),
      'check --staged': () => check('--staged'),
    });
  }
}
