// Installs the pinned host CLIs, and tests them where the system allows with loopback as the only network.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';

const clis = join(import.meta.dirname, 'clis');
const lock = readFileSync(join(clis, 'package-lock.json'), 'utf8');
const stamp = join(clis, 'node_modules/.installed');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // Unlike `npm ci`, this accepts a lock that lacks other systems' binaries.
  execaSync('npm', ['install', '--no-save', '--no-audit', '--no-fund', '--ignore-scripts'], {
    cwd: clis,
    stdio: 'inherit',
  });
  // The only install scripts that are needed put native binaries in place.
  for (const script of ['@anthropic-ai/claude-code/install.cjs', 'opencode-ai/postinstall.mjs']) {
    const path = join(clis, 'node_modules', script);
    execaSync(process.execPath, [path], {
      cwd: dirname(path),
      stdio: 'inherit',
      extendEnv: false,
      env: { PATH: process.env.PATH, HOME: join(clis, 'node_modules/.home') },
    });
  }
  writeFileSync(stamp, lock);
}

const isolate = ['-rn', 'sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];
const canIsolate = !execaSync('unshare', [...isolate, 'true'], { reject: false }).failed;
if (!canIsolate)
  process.stderr.write('No network namespace is available here, so the hosts are not cut off from the network.\n');

const vitest = ['vitest', 'run', '--dir', 'hosts', '--exclude', '**/clis/**', ...process.argv.slice(2)];
const [program, ...args] = canIsolate ? ['unshare', ...isolate, ...vitest] : vitest;
const cwd = join(import.meta.dirname, '..');
process.exitCode =
  execaSync(program, args, { cwd, preferLocal: true, localDir: cwd, stdio: 'inherit', reject: false }).exitCode ?? 1;
