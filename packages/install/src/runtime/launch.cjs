const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const root = path.resolve(__dirname, '../..');
const runtimeFile = path.join(__dirname, 'runtime.cjs');

/** The cache has a byte for how much of the runtime was compiled, the length of its code, the code, and V8's data. */
const HEADER_BYTES = 5;

function compile(source, cachedData) {
  return new vm.Script(`(function (module, require) {${source}\n})`, { filename: runtimeFile, cachedData });
}

function readCache(name) {
  try {
    const bytes = fs.readFileSync(path.join(root, '.keelson/local/compiled', name));
    const end = HEADER_BYTES + bytes.readUInt32LE(1);
    const source = bytes.toString('latin1', HEADER_BYTES, end);
    const script = compile(source, bytes.subarray(end));
    return script.cachedDataRejected ? undefined : { source, script, depth: bytes[0] };
  } catch {
    return undefined;
  }
}

function unpack() {
  const source = require(runtimeFile).source();
  return { source, script: compile(source), depth: 0 };
}

function cacheOf(source, script, depth) {
  const header = Buffer.alloc(HEADER_BYTES, depth);
  header.writeUInt32LE(source.length, 1);
  return Buffer.concat([header, Buffer.from(source, 'latin1'), script.createCachedData()]);
}

// Unpacking and compiling take most of a hook's time, so the result is kept in the git-ignored folder. Its name comes
// from this very copy of the runtime, so neither an edit nor a cache that came with the repository can match it.
function loadRuntime() {
  const { ino, ctimeMs } = fs.statSync(runtimeFile);
  const name = `${process.version}-${ino}-${ctimeMs}`;
  const { source, script, depth } = readCache(name) ?? unpack();
  const runtime = { exports: {} };
  script.runInThisContext()(runtime, require);
  return { main: runtime.exports.main, cache: { name, depth, make: (deeper) => cacheOf(source, script, deeper) } };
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
