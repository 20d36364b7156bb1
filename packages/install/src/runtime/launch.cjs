const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const root = path.resolve(__dirname, '../..');
const runtimeFile = path.join(__dirname, 'runtime.cjs');

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// Compiling takes most of a hook's time, so V8's compiled code is kept in the git-ignored folder. Its name comes from
// this very copy of the runtime, so neither an edit nor a cache that came with the repository can match it.
function loadRuntime() {
  const { ino, ctimeMs } = fs.statSync(runtimeFile);
  const cacheName = `${process.version}-${ino}-${ctimeMs}`;
  const cachedData = attempt(() => fs.readFileSync(path.join(root, '.keelson/local/compiled', cacheName)));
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

function launch(argv) {
  try {
    const { main, cache } = loadRuntime();
    main({ root, argv, cache, require, import: (url) => import(url) });
  } catch (error) {
    // Some hosts block every call when a hook crashes, so this ends quietly. `keelson doctor` reports it.
    process.stderr.write(`Keelson's hook runtime is damaged (${error.message}). Run keelson doctor.\n`);
    if (argv[0] === 'hook') process.stdout.write('{}');
    else process.exitCode = 2;
  }
}

module.exports = launch;
if (require.main === module) launch(process.argv.slice(2));
