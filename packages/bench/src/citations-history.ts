// Citations replayed over real history. Git's own diff says which of them changed.
import { openMemory, type Place } from '@keelson/memory';
import {
  citeAll,
  type Files,
  filesAt,
  git,
  keyOf,
  linesAt,
  namesAt,
  randomPlaces,
  share,
  shuffled,
  staleKeys,
} from './citations-corpus.ts';
import { env, repository, scratch, seededRandom } from './measure.ts';

interface Hunk {
  /** The old lines. For lines that were only added, `to` is the line before them and `from` the one after. */
  from: number;
  to: number;
  removed: string;
  added: string;
}

const SOURCE = /\.(py|[cm]?[jt]sx?|go|rs|java)$/;
const PERIODS = 4;
const COMMITS_IN_A_PERIOD = 60;
const FILES = 40;
const CITATIONS = 250;

/** The characters that no formatter adds or takes away, in no order, since one may sort imports. */
const substanceOf = (text: string) => [...text.toLowerCase().replace(/[\s"'`\\(){}[\],;|*/#.0-]/g, '')].sort().join('');
const bare = (text: string) => text.replace(/\s+/g, '');

function hunksOf(diff: string): Hunk[] {
  return diff
    .split(/^@@ -/m)
    .slice(1)
    .map((hunk) => {
      const [header = '', ...lines] = hunk.split('\n');
      const [, start = '', length = '1'] = /^(\d+)(?:,(\d+))?/.exec(header) ?? [];
      const side = (sign: string) => lines.flatMap((line) => (line[0] === sign ? [line.slice(1)] : [])).join('\n');
      const from = Number(start) + Number(length === '0');
      return { from, to: from + Number(length) - 1, removed: side('-'), added: side('+') };
    });
}

/** Undefined where the diff cannot tell: the change may be formatting, lie partly outside, or be a move. */
function truthOf(place: Place, hunks: Hunk[], before: Files, after: Files): 'untouched' | 'changed' | undefined {
  const touching = hunks.filter(({ from, to }) => from <= place.to && to >= place.from);
  if (touching.length === 0) return 'untouched';
  if (touching.some(({ from, to }) => from < place.from || to > place.to)) return undefined;
  const [removed, added] = (['removed', 'added'] as const).map((side) => touching.map((hunk) => hunk[side]).join(''));
  if (substanceOf(removed ?? '') === substanceOf(added ?? '')) return undefined;
  const code = bare(linesAt(before, place).join(''));
  const copiesIn = (files: Files) => Object.values(files).reduce((sum, text) => sum + text.split(code).length - 1, 0);
  const squeezed = (files: Files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bare(text)]));
  return copiesIn(squeezed(after)) < copiesIn(squeezed(before)) ? 'changed' : undefined;
}

async function replay(folder: string, older: string, newer: string, random: () => number) {
  const modified = new Set(
    git(folder, 'diff', '--name-only', '--no-renames', '--diff-filter=M', older, newer).split('\n'),
  );
  const names = shuffled(
    namesAt(folder, older, SOURCE).filter((name) => modified.has(name)),
    random,
  ).slice(0, FILES);
  const [before, after] = [filesAt(folder, older, names), filesAt(folder, newer, names)];
  const name = `history-${older}`;
  const memory = openMemory({ root: repository(name, before), env });
  const { cited } = await citeAll(memory, randomPlaces(before, CITATIONS, random));
  scratch(name, after);
  const stale = await staleKeys(memory);
  memory.close();
  const diffOf = (file: string) =>
    git(folder, 'diff', '-U0', '--no-ext-diff', '--no-textconv', older, newer, '--', file);
  const hunks = new Map(names.map((file) => [file, hunksOf(diffOf(file))]));
  return cited.map((place) => ({
    at: `${older.slice(0, 8)}..${newer.slice(0, 8)} ${keyOf(place)}`,
    truth: truthOf(place, hunks.get(place.file) ?? [], before, after),
    isStale: stale.has(keyOf(place)),
  }));
}

/** Takes git repositories. It cites files that are about to change, at several points of each history. */
export async function overHistory(repositories: string[]): Promise<void> {
  for (const folder of repositories) {
    const random = seededRandom(5);
    const commits = git(folder, 'rev-list', '--first-parent', 'HEAD').trim().split('\n');
    const outcomes: Awaited<ReturnType<typeof replay>> = [];
    for (let period = 0; period < PERIODS; period += 1) {
      const newer = Math.floor((period * commits.length) / PERIODS);
      const older = commits[newer + COMMITS_IN_A_PERIOD];
      if (older) outcomes.push(...(await replay(folder, older, commits[newer] as string, random)));
    }
    const [changed = [], untouched = []] = ['changed', 'untouched'].map((kind) =>
      outcomes.filter(({ truth }) => truth === kind),
    );
    const missed = changed.filter(({ isStale }) => !isStale);
    const stale = untouched.filter(({ isStale }) => isStale);
    console.log(`${folder}: ${outcomes.length} citations`);
    console.log(`  Changed and caught: ${share(changed.length - missed.length, changed.length)}`);
    console.log(`  Untouched and stale: ${share(stale.length, untouched.length)}`);
    for (const { at } of missed) console.log(`    missed ${at}`);
    for (const { at } of stale) console.log(`    stale ${at}`);
  }
}
