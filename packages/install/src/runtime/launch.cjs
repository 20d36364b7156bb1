const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const root = path.resolve(__dirname, '../..');
const runtimeFile = path.join(__dirname, 'runtime.cjs');

function readCache(name) {
  try {
    return fs.readFileSync(path.join(root, '.keelson/local/compiled', name));
  } catch {
    return undefined;
  }
}

// Compiling takes most of a hook's time, so V8's compiled code is kept in the git-ignored folder. Its name comes from
// this very copy of the runtime, so neither an edit nor a cache that came with the repository can match it.
function loadRuntime() {
  const { ino, ctimeMs } = fs.statSync(runtimeFile);
  const cacheName = `${process.version}-${ino}-${ctimeMs}`;
  const cachedData = readCache(cacheName);
  const source = `(function (module, require) {${fs.readFileSync(runtimeFile, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: runtimeFile, cachedData });
  const runtime = { exports: {} };
  script.runInThisContext()(runtime, require);
  const isCached = cachedData && !script.cachedDataRejected;
  return {
    main: runtime.exports.main,
    cache: isCached ? undefined : { name: cacheName, make: () => script.createCachedData() },
  };
}

async function launch(argv) {
  const parts = { root, argv, require, import: (url) => import(url) };
  try {
    const { main, cache } = loadRuntime();
    const running = main({ ...parts, cache });
    // A command reports its own faults.
    if (argv[0] === 'hook') await running;
  } catch (error) {
    const { stdout, stderr, exitCode = 0 } = require('./damaged.ts').answerDamaged(parts, error.message);
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    process.exitCode = exitCode;
  }
}

module.exports = launch;
if (require.main === module) launch(process.argv.slice(2));
