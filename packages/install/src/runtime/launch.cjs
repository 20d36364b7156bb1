const path = require('node:path');
const { openChunks, stampOf } = require('./chunks.ts');

const runtimeFile = path.join(__dirname, 'runtime.cjs');
const importUrl = (url) => import(url);
let stamp;

// The packed runtime is read only for a chunk that has not been compiled yet.
const chunks = openChunks({
  name: 'hook',
  folder: __dirname,
  env: process.env,
  stampOf: () => (stamp ??= stampOf(runtimeFile)),
  sourceOf: (chunk) => require(runtimeFile).source(chunk),
  require,
  import: importUrl,
});
const loadRuntime = () => chunks.load('main.cjs');

// A plugin has a copy of this file, and gives it the root.
async function launch(argv, root = path.resolve(__dirname, '../..')) {
  const parts = { root, argv, require, import: importUrl };
  try {
    const running = loadRuntime().main({ ...parts, keepCompiled: chunks.keep });
    // A command reports its own faults.
    if (argv[0] === 'hook') await running;
  } catch (error) {
    const { stdout, stderr, exitCode = 0 } = require('./damaged.ts').answerDamaged(parts, error.message);
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    process.exitCode = exitCode;
  }
}

module.exports = Object.assign(launch, { loadRuntime });
if (require.main === module) launch(process.argv.slice(2));
