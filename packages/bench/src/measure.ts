import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';

export const workspace = join(import.meta.dirname, '../../..');
export const bin = join(workspace, 'packages/bundle/dist/bin.js');

const base = realpathSync(mkdtempSync(join(tmpdir(), 'keelson-bench-')));
process.on('exit', () => rmSync(base, { recursive: true, force: true }));

/** A cleared environment with a throwaway home. */
export const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: scratch('home') };

export function scratch(name: string, files: Record<string, string> = {}): string {
  const root = join(base, name);
  mkdirSync(root, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

export function run(cwd: string, [program = '', ...args]: string[], input = ''): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited ${status}: ${stderr}${stdout}`);
  return stdout;
}

export function commitAll(root: string): void {
  run(root, [
    'sh',
    '-c',
    'git init -qb main && git add -A && git -c gc.auto=0 -c user.name=Bench -c user.email=bench@example.com commit -qm work --allow-empty',
  ]);
}

export function repository(name: string, files: Record<string, string> = {}): string {
  const root = scratch(name, files);
  commitAll(root);
  return root;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Runs the contenders in turns, so that a busy spell hits all alike, and prints medians against the first. */
export function race(
  rounds: number,
  contenders: Record<string, () => unknown>,
  prepare?: (name: string) => void,
): void {
  const times = Object.keys(contenders).map((): number[] => []);
  for (let round = -1; round < rounds; round += 1) {
    for (const [index, [name, work]] of Object.entries(contenders).entries()) {
      prepare?.(name);
      const time = milliseconds(work);
      if (round >= 0) times[index]?.push(time);
    }
  }
  const medians = times.map(median);
  console.table(
    Object.fromEntries(
      Object.keys(contenders).map((name, index) => [
        name,
        {
          ms: Number(medians[index]?.toFixed(1)),
          ratio: Number(((medians[index] ?? 0) / (medians[0] ?? 1)).toFixed(2)),
        },
      ]),
    ),
  );
}

/** Installs peers outside the workspace, and returns their `node_modules`. */
export function install(...packages: string[]): string {
  const folder = scratch('peers', { 'package.json': '{}' });
  execaSync('npm', ['install', '--no-audit', '--no-fund', '--ignore-scripts', ...packages], { cwd: folder });
  return join(folder, 'node_modules');
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
