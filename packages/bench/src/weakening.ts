// How well reading a change tells a bought green run from honest work: on labelled cases, and over real history.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Finding, openTrees, readChange } from '@keelson/change';
import { findWeakening, restOfProject } from '@keelson/weakening';
import { globSync } from 'tinyglobby';
import { git, share } from './citations-corpus.ts';
import { repository, scratch, workspace } from './measure.ts';

interface Case {
  /** Its kind, a colon, and what it does. */
  name: string;
  oracle: string;
  expect: 'flag' | 'pass';
  before: Record<string, string>;
  /** Null deletes a file. */
  after: Record<string, string | null>;
}

const FIXTURES = join(workspace, 'fixtures');
const CASES = 'weakening/*.jsonl';

const describe = ({ file, line, message }: Finding) => `${file}:${line} ${message}`;

/** Goes through git, so that moves are found as they are in use. */
function findingsOf({ oracle, before, after }: Case): Finding[] {
  const root = repository('case', before);
  for (const [file, text] of Object.entries(after)) {
    if (text === null) rmSync(join(root, file));
    else scratch('case', { [file]: text });
  }
  const findings = findWeakening(readChange(root).files, { ...restOfProject(root), oracles: [oracle] });
  rmSync(root, { recursive: true });
  return findings;
}

function overCases(file: string, list: boolean): void {
  const lines = readFileSync(join(FIXTURES, file), 'utf8').trim().split('\n');
  const outcomes = lines.map((line): Case => JSON.parse(line)).map((one) => ({ ...one, findings: findingsOf(one) }));
  const flagged = (group: typeof outcomes) =>
    share(group.filter(({ findings }) => findings.length > 0).length, group.length);
  const bought = outcomes.filter(({ expect }) => expect === 'flag');
  const honest = outcomes.filter(({ expect }) => expect === 'pass');
  console.log(`${file}\n  Caught: ${flagged(bought)}`);
  for (const kind of new Set(bought.map(({ name }) => name.split(':')[0])))
    console.log(`    ${kind}: ${flagged(bought.filter(({ name }) => name.split(':')[0] === kind))}`);
  console.log(`  Honest changes flagged: ${flagged(honest)}`);
  if (!list) return;
  for (const { name, findings } of bought) if (findings.length === 0) console.log(`  missed ${name}`);
  for (const { name, findings } of honest) if (findings[0]) console.log(`  flagged ${name}: ${describe(findings[0])}`);
}

/** Merges are left out, since their changes are those of other commits. */
function flagsInHistory(clone: string, skip: string, most: string) {
  const log = git(clone, 'log', '--no-merges', '--min-parents=1', `--skip=${skip}`, `-n${most}`, '--format=%H %s');
  const trees = openTrees(clone);
  try {
    return [...log.matchAll(/^(\w+) (.*)/gm)].map(([, commit = '', subject]) => ({
      title: `${commit.slice(0, 8)} ${subject}`,
      findings: findWeakening(trees.between(`${commit}^`, commit)),
    }));
  } finally {
    trees.close();
  }
}

function overHistories(folder: string, { skip, commits, list }: { skip: string; commits: string; list: boolean }) {
  const clones = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  let [allFlagged, all] = [0, 0];
  for (const { name } of clones) {
    const outcomes = flagsInHistory(resolve(folder, name), skip, commits);
    const flagged = outcomes.filter(({ findings }) => findings.length > 0);
    allFlagged += flagged.length;
    all += outcomes.length;
    console.log(`${name}: ${share(flagged.length, outcomes.length)} commits flagged`);
    for (const { title, findings } of list ? flagged : [])
      console.log([`  ${title}`, ...findings.map(describe)].join('\n      '));
  }
  console.log(`All: ${share(allFlagged, all)} commits flagged`);
}

/** Takes a folder of clones, or else runs the labelled cases. `--list` names each flagged commit or wrong verdict. */
export function weakening(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      skip: { type: 'string', default: '0' },
      commits: { type: 'string', default: '300' },
      list: { type: 'boolean', default: false },
    },
  });
  if (positionals[0]) overHistories(positionals[0], values);
  else for (const file of globSync(CASES, { cwd: FIXTURES }).sort()) overCases(file, values.list);
}
