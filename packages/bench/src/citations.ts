// Generated edits to real source files, each with a known answer.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openMemory, remember, verifyRecords } from '@keelson/memory';
import { globSync } from 'tinyglobby';
import { underFormatters } from './citations-formatters.ts';
import { overHistory } from './citations-history.ts';
import { env, repository, run, seededRandom, workspace } from './measure.ts';

interface Cut {
  before: string[];
  cited: string[];
  after: string[];
}

/** The new text of the cited file and of another one. Undefined stands for no file. */
type Edit = (cut: Cut) => { home?: string[]; other?: string[] };

const whole = ({ before, cited, after }: Cut) => [...before, ...cited, ...after];
const inside =
  (change: (cited: string[]) => string[]): Edit =>
  (cut) => ({ home: whole({ ...cut, cited: change(cut.cited) }) });
const everyLine =
  (change: (line: string) => string): Edit =>
  (cut) => ({ home: whole(cut).map(change) });
const replacing = (pattern: RegExp, text: string) =>
  inside((cited) => cited.join('\n').replace(pattern, text).split('\n'));

const EDITS: Record<'fresh' | 'stale', Record<string, Edit>> = {
  fresh: {
    'lines shift': (cut) => ({ home: ['// a', '// b', ...whole(cut)] }),
    'neighbours change': ({ before, cited, after }) => ({
      home: [...before.slice(0, -1), 'first();', ...cited, 'last();', ...after.slice(1)],
    }),
    'moved in the file': ({ before, cited, after }) => ({ home: [...before, ...after, ...cited] }),
    'file renamed': (cut) => ({ other: whole(cut) }),
    'moved to another file': ({ before, cited, after }) => ({
      home: [...before, ...after],
      other: ['// moved', ...cited],
    }),
    'indented anew': everyLine((line) => line.replace(/^\s*/, '$&$&')),
    CRLF: everyLine((line) => `${line} \r`),
    // A line break in a string or a line comment would be a real change.
    'wrapped anew': everyLine((line) => (/['"`/#]/.test(line) ? line : line.replaceAll(', ', ',\n'))),
  },
  stale: {
    'name changed': replacing(/[a-z]{3,}(?=\W*$)/i, '$&Two'),
    'one character changed': replacing(/[=.(,]/, '$&!'),
    'line added': inside(([first = '', ...rest]) => [first, 'added();', ...rest]),
    'line removed': inside((cited) => cited.toSpliced(1, 1)),
    'commented out': inside((cited) => cited.map((line) => `// ${line}`)),
    'code deleted': inside(() => []),
    'file deleted': () => ({}),
    'moved and changed': ({ before, cited, after }) => ({
      home: [...before, ...after],
      other: cited.toSpliced(1, 0, 'added();'),
    }),
  },
};
const TRIALS_EACH = 30;

/** Takes `formatters` or `history` and git repositories, or else a folder of source files, by default this workspace. */
export function citations([first = workspace, ...repositories]: string[]): Promise<void> {
  if (first === 'formatters') return underFormatters(repositories);
  return first === 'history' ? overHistory(repositories) : underEdits(first);
}

async function underEdits(folder: string): Promise<void> {
  const random = seededRandom(11);
  const names = globSync('**/*.{ts,js,py,go,rs,java,rb}', { cwd: folder, ignore: ['**/{node_modules,dist}/**'] })
    .sort()
    .slice(0, 400);
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  const root = repository('citations', files);
  const memory = openMemory({ root, env });

  function pick(): Cut & { file: string } {
    const file = names[Math.floor(random() * names.length)] ?? '';
    const lines = files[file]?.split('\n') ?? [];
    const from = Math.floor(random() * lines.length);
    const to = from + 3 + Math.floor(random() * 15);
    const cited = lines.slice(from, to);
    const isCode =
      to < lines.length &&
      [cited[0], cited[1], cited.at(-1)].every((line) => line?.trim()) &&
      /[a-z]{3}[=.(,]/.test(cited.join());
    return isCode ? { file, before: lines.slice(0, from), cited, after: lines.slice(to) } : pick();
  }

  /** Cites some lines, edits them, and gives the citation's state. Undefined where there was nothing to try. */
  async function trial(edit: Edit): Promise<{ state: string | undefined; at: string } | undefined> {
    const { file, ...cut } = pick();
    const { home, other } = edit(cut);
    if (home?.join('\n') === files[file]) return undefined;
    const place = { file, from: cut.before.length + 1, to: cut.before.length + cut.cited.length };
    const record = { text: 'Cited.', cites: [place] };
    const stored = await remember(memory, record, { signOff: false, approved: true }).catch(() => undefined);
    if (!stored) return undefined;

    if (home) writeFileSync(join(root, file), home.join('\n'));
    else rmSync(join(root, file));
    if (other) writeFileSync(join(root, 'elsewhere.txt'), other.join('\n'));
    const [verified] = await verifyRecords(memory);
    for (const made of [stored.path, 'elsewhere.txt']) rmSync(join(root, made), { force: true });
    run(root, ['git', 'checkout', '-q', '--', file]);
    return { state: verified?.state, at: `${file}:${place.from}-${place.to}` };
  }

  for (const [expected, edits] of Object.entries(EDITS)) {
    const wrong: string[] = [];
    let total = 0;
    for (const [name, edit] of Object.entries(edits).flatMap((entry) => Array<typeof entry>(TRIALS_EACH).fill(entry))) {
      const outcome = await trial(edit);
      if (!outcome) continue;
      total += 1;
      if (outcome.state !== expected) wrong.push(`${name} at ${outcome.at}`);
    }
    console.log(
      `Should be ${expected}: ${total - wrong.length} of ${total} right${wrong.map((line) => `\n  ${line}`).join('')}`,
    );
  }
  memory.close();
}
