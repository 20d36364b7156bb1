// Builds a package's command whole: every dependency goes inside, bar the native ones. That installs half as much.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { esbuildPlugin, standalone } from './build-time-imports.js';
import { buildChunks } from './chunks.js';
import { copyParsers } from './parsers.js';

const LOADER = join(import.meta.dirname, '../../install/src/runtime/load-command.ts');
const LOAD = "process.getBuiltinModule('node:module').createRequire(import.meta.url)('./load.cjs').load";

const WAYS_IN = {
  'bin.js': `#!/usr/bin/env node\n${LOAD}('bin', process.argv.slice(2, 4).join(' '));\n`,
  'engine.js': `export const { engine } = ${LOAD}('engine', '');\n`,
};

export async function buildExecutable(outDir) {
  const chunks = await buildChunks(['src/bin.ts', 'src/engine.ts'], {
    external: ['@photostructure/sqlite', 'sqlite-vec'],
    alias: { 'string-width': join(import.meta.dirname, 'string-width.js') },
    plugins: [esbuildPlugin],
  });
  mkdirSync(outDir, { recursive: true });
  for (const [name, text] of Object.entries({ ...chunks, ...WAYS_IN, 'load.cjs': await standalone(LOADER) }))
    writeFileSync(join(outDir, name), text, { mode: name === 'bin.js' ? 0o755 : 0o644 });
  copyParsers(outDir);
}
