// Installs the packed CLI for Windows, and runs this folder's tests with a Windows Node: this one, or one under Wine.
// They use Node's own test runner, because vitest's native parts are installed for one system only.
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';

const WINDOWS_NODE = 'nodejs=20.20.0';
// Debian's own `wine` command complains when the 32-bit build is missing.
const DEBIAN_WINE = '/usr/lib/wine/wine64';
const WINE = existsSync(DEBIAN_WINE) ? DEBIAN_WINE : 'wine';

const scratch = mkdtempSync(join(tmpdir(), 'keelson-windows-'));
const installed = join(scratch, 'npm prefix');

function thisWindows() {
  const run = (args) => execaSync(process.execPath, args, { stdio: 'inherit', reject: false }).exitCode;
  return { spell: (path) => path, run, stop() {} };
}

/**
 * Linux puts a process's heap at a random address, and one Wine process in some thousands dies at its start because
 * Windows reserves that address. A fixed layout prevents it, but some containers do not allow one.
 */
function wineCommand() {
  const canFixLayout = !execaSync('setarch', ['-R', 'true'], { reject: false }).failed;
  return canFixLayout ? ['setarch', '-R', WINE] : [WINE];
}

function wine() {
  const nodeFolder = join(scratch, 'node');
  execaSync('micromamba', [
    'create',
    '-yq',
    '-p',
    nodeFolder,
    '--platform',
    'win-64',
    '-c',
    'conda-forge',
    WINDOWS_NODE,
  ]);
  const env = { WINEPREFIX: join(scratch, 'wine'), WINEDEBUG: '-all', LANG: 'C.UTF-8' };
  const [program, ...leading] = wineCommand();
  const inWine = (args, options) =>
    execaSync(program, [...leading, ...args], { env, extendEnv: false, reject: false, stdio: 'ignore', ...options });
  inWine(['winecfg', '-v', 'win10'], { reject: true });
  return {
    spell: (path) => `Z:${path.replaceAll('/', '\\')}`,
    // Node under Wine can write to a file, but not to a Linux pipe or terminal.
    run(args) {
      const log = join(scratch, 'output');
      const [input, output] = [openSync('/dev/null', 'r'), openSync(log, 'w')];
      const { exitCode } = inWine([join(nodeFolder, 'node.exe'), ...args], { stdio: [input, output, output] });
      for (const descriptor of [input, output]) closeSync(descriptor);
      process.stdout.write(readFileSync(log));
      return exitCode;
    },
    stop: () => inWine(['wineboot', '--kill']),
  };
}

/** Lays the package out as a global install on Windows has it. */
function install() {
  execaSync(process.execPath, [join(import.meta.dirname, '../../../scripts/pack.mjs'), scratch, 'keelson']);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  const layout = ['--prefix', installed, '--install-strategy=shallow', '--no-bin-links', '--os=win32', '--cpu=x64'];
  execaSync('npm', ['install', ...layout, '--ignore-scripts', '--no-audit', '--no-fund', join(scratch, tarball)]);
  // The one that npm writes relies on a `goto` that fails, after which Wine's cmd does not go on.
  const bin = String.raw`%~dp0node_modules\keelson\packages\bundle\dist\bin.js`;
  writeFileSync(join(installed, 'keelson.cmd'), `@node "${bin}" %*\r\n`);
}

let windows;
try {
  windows = process.platform === 'win32' ? thisWindows() : wine();
  install();
  const filters = process.argv.slice(2);
  const files = readdirSync(import.meta.dirname).filter(
    (name) => name.endsWith('.test.js') && filters.every((filter) => name.includes(filter)),
  );
  const exitCodes = files.map((name) =>
    windows.run(['--test-reporter=spec', ...[join(import.meta.dirname, name), installed].map(windows.spell)]),
  );
  process.exitCode = files.length > 0 && exitCodes.every((code) => code === 0) ? 0 : 1;
} finally {
  windows?.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
