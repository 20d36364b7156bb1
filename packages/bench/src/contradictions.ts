// How many contradiction warnings are right, when a project's documents are remembered sentence by sentence.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, sentencesOf } from '@keelson/core';
import { type Admission, consolidate, openMemory } from '@keelson/memory';
import { env, run, scratch, workspace } from './measure.ts';

type Pair = [older: string, newer: string];

const REVISIONS = 12;
const MAX_STATEMENTS = 6000;
const SAMPLED = 100;
/** Hardly any similar pairs contradict, so recall is sampled among those that differ in so few words. */
const MAX_OTHER_WORDS = 4;
const GIT = ['git', '-c', 'safe.directory=*', '--git-dir=.'];
const AGENT_FILE = /(AGENTS|CLAUDE|GEMINI|CONTRIBUTING|README)\.md$/;
const NOT_PROSE = /^(?:[#|<{[!>:]|---|import )/;

const fixture = (name: string) => readFileSync(join(workspace, 'fixtures/memory', name), 'utf8');
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const keyOf = (pair: Pair) => fingerprint(JSON.stringify(pair));

function isClose(pair: Pair): boolean {
  const [older = [], newer = []] = pair.map((text): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  const others = [...older, ...newer].filter((word) => !older.includes(word) || !newer.includes(word));
  return others.length > 0 && others.length <= MAX_OTHER_WORDS;
}

function sentencesIn(markdown: string): string[] {
  const prose = markdown.replace(/^\s*```[\s\S]*?^\s*```/gm, '');
  return prose
    .split(/\n\s*\n|\n\s*(?:[-*+]|\d+\.) |\n(?=#)/)
    .map((block) =>
      block
        .replace(/^\s*(?:[-*+]|\d+\.) /, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((block) => !NOT_PROSE.test(block))
    .flatMap((block) => sentencesOf(block).map((sentence) => sentence.trim()))
    .filter((sentence) => sentence.split(' ').length >= 4 && sentence.length <= 400);
}

/** What a repository's Markdown has said over its history, oldest first. Memory, too, outlives what it describes. */
function statementsOf(gitDir: string): string[] {
  const git = (...args: string[]) => run(gitDir, [...GIT, ...args]);
  const commits = git('rev-list', '--first-parent', '--reverse', 'HEAD', '--').trim().split('\n');
  const revisions = Array.from(
    { length: REVISIONS },
    (_, n) => commits[Math.ceil(((n + 1) * commits.length) / REVISIONS) - 1] ?? '',
  );
  const files = git('ls-tree', '-rz', '--name-only', 'HEAD')
    .split('\0')
    .filter((file) => /\.mdx?$/.test(file) && !/change|release/i.test(file));
  const firstSaid = new Map<string, number>();
  for (const file of files.sort((a, b) => Number(AGENT_FILE.test(b)) - Number(AGENT_FILE.test(a)))) {
    if (firstSaid.size >= MAX_STATEMENTS) break;
    for (const [time, revision] of revisions.entries()) {
      const name = `${revision}:${file}`;
      const text = run(gitDir, [...GIT, 'cat-file', '--batch='], `${name}\n`).replace(`${name} missing`, '');
      for (const sentence of sentencesIn(text))
        firstSaid.set(sentence, Math.min(time, firstSaid.get(sentence) ?? time));
    }
  }
  return [...firstSaid].sort(([, a], [, b]) => a - b).map(([sentence]) => sentence);
}

/** Takes the statements through the gate in order, and returns the pairs that it warns of and that it calls similar. */
async function remembered(statements: readonly string[]): Promise<Record<'warned' | 'similar', Pair[]>> {
  const files = statements.map((text, n) => [
    `.keelson/memory/inbox/${n}.md`,
    `---\ncreated: ${new Date(n * 1000).toISOString()}\nwaiting: Its turn.\n---\n${text}\n`,
  ]);
  const memory = openMemory({ root: scratch(fingerprint(statements.join()), Object.fromEntries(files)), env });
  const { notes } = await consolidate(memory, { signOff: false }).finally(memory.close);
  const pairs = (neighbours: (note: Admission) => { id: string }[]) =>
    notes.flatMap((note) =>
      neighbours(note)
        .slice(0, 1)
        .map(({ id }): Pair => [statements[Number(id)] ?? '', statements[Number(note.id)] ?? '']),
    );
  return { warned: pairs((note) => note.contradicts), similar: pairs((note) => note.similar ?? []) };
}

async function writtenPairs(): Promise<void> {
  const rows: Record<string, { pairs: number; 'called similar': number; warned: number }> = {};
  for (const { a, b, relation } of jsonLines(fixture('fact-pairs.jsonl') + fixture('more-fact-pairs.jsonl'))) {
    const { warned, similar } = await remembered([a, b]);
    rows[relation] ??= { pairs: 0, 'called similar': 0, warned: 0 };
    const row = rows[relation];
    row.pairs += 1;
    row['called similar'] += similar.length;
    row.warned += warned.length;
  }
  console.table(rows);
}

/** Each source is a bare git repository, or a folder with a `records.jsonl`. A pair without a label is printed. */
export async function contradictions(sources: string[]): Promise<void> {
  await writtenPairs();
  const labels: Record<string, boolean> = JSON.parse(fixture('contradiction-labels.json'));
  const all = { statements: 0, warned: [] as Pair[], similar: [] as Pair[] };
  for (const source of sources) {
    const records = join(source, 'records.jsonl');
    const statements = existsSync(records)
      ? jsonLines(readFileSync(records, 'utf8')).map(({ body }) => body)
      : statementsOf(source);
    const { warned, similar } = await remembered(statements);
    all.statements += statements.length;
    all.warned.push(...warned);
    all.similar.push(...similar);
  }
  const sample = all.similar
    .filter(isClose)
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .slice(0, SAMPLED);
  for (const pair of new Set([...all.warned, ...sample]))
    if (!(keyOf(pair) in labels)) console.log(`Unlabelled ${keyOf(pair)}\n  ${pair.join('\n  ')}`);
  const right = all.warned.map(keyOf).filter((key) => labels[key]);
  const real = sample.map(keyOf).filter((key) => labels[key]);
  console.log(`${all.statements} statements, ${all.similar.length} with a similar one before them.`);
  console.log(`${right.length} of ${all.warned.length} warnings are right.`);
  console.log(
    `Of ${sample.length} close pairs, ${real.length} contradict, and ${real.filter((key) => right.includes(key)).length} of those got a warning.`,
  );
}
