// The root npm scripts. Each one sets the workspace up first, so a fresh clone needs only Node and git.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const [task, ...args] = process.argv.slice(2);

// `prepare` builds an install from git. pnpm runs it too, as part of the very install that this script starts.
if (task === 'prepare' && /pnpm[^\\/]*$/.test(process.env.npm_execpath ?? '')) process.exit(0);
// A global install's settings would send pnpm's work there as well.
if (task === 'prepare') for (const name of ['npm_config_global', 'npm_config_prefix']) delete process.env[name];

function finishIfFailed({ status, error, stdout, stderr }) {
  if (status === 0) return;
  process.stderr.write(error ? `${error.message}\n` : `${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

function pnpm(line, stdio = 'inherit') {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
  // npx is a batch file on Windows, which only a shell can start. The lines are constants from this file.
  finishIfFailed(
    spawnSync(`npx --yes --prefer-offline ${packageManager} ${line}`, {
      cwd: root,
      env,
      stdio,
      shell: true,
      maxBuffer: 2 ** 28,
    }),
  );
}

function node(script, scriptArgs = []) {
  const cwd = process.env.INIT_CWD ?? process.cwd();
  finishIfFailed(spawnSync(process.execPath, [join(root, script), ...scriptArgs], { cwd, stdio: 'inherit' }));
}

const tasks = {
  build: () => {},
  prepare: () => {},
  pack: () => node('scripts/pack.mjs', args),
  'test:browser': () => pnpm('--filter @keelson/e2e exec vitest run --dir browser'),
  'test:packages': () => pnpm('--filter @keelson/e2e exec vitest run --config packaging/vitest.config.js'),
  start: () => node('packages/bundle/dist/bin.js', args),
  test: () => pnpm('--filter @keelson/e2e exec vitest run --config workspace.config.js'),
  'test:hosts': () => node('packages/e2e/hosts/run.mjs', args),
  'test:windows': () => node('packages/e2e/windows/run.mjs', args),
  generate: () => node('packages/bundle/scripts/generate.mjs'),
  freeze: () => node('packages/e2e/test/interface/freeze.js'),
  bench: () => node('packages/bench/dist/index.js', args),
  'sync:dev': () => node('packages/sync-worker/serve.mjs', args),
  'sync:deploy'() {
    const wrangler = 'dlx wrangler@4.86.0 --config packages/sync-worker/wrangler.json';
    pnpm(`${wrangler} deploy`);
    pnpm(`${wrangler} secret put ADMIN_TOKEN`);
  },
  check() {
    pnpm('exec biome ci');
    pnpm('exec turbo run typecheck --output-logs=errors-only');
    pnpm('exec turbo boundaries');
    node('packages/bundle/scripts/generate.mjs', ['--check']);
    const empty = mkdtempSync(join(tmpdir(), 'keelson-'));
    node('packages/bundle/dist/bin.js', ['validate', '-C', empty]);
    rmdirSync(empty);
  },
};

// Setup speaks only when it fails, which keeps stdout for the command's own output.
if (process.stderr.isTTY) process.stderr.write('Installing and building…\n');
pnpm('install --frozen-lockfile --config.confirm-modules-purge=false', 'pipe');
pnpm('exec turbo run build --output-logs=errors-only', 'pipe');
tasks[task]();
