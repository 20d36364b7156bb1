#!/usr/bin/env node
// Builds the package in the working directory: JavaScript with tsup, declarations with tsc.
// With `--executable <folder>` it builds only the package's command, whole, and adds it to that folder.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { build } from 'tsup';
import { esbuildPlugin } from './build-time-imports.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const libraryEntries = Object.values(manifest.exports)
  .filter((target) => target.default.startsWith('./dist/'))
  .map((target) => basename(target.default, '.js'));
const executableEntries = manifest.bin ? ['bin', 'engine'] : [];

// Every dependency goes inside, bar the native ones. That installs half as much, and a few chunks load much more
// quickly than hundreds of modules.
const WHOLE = {
  noExternal: [/^(?!@photostructure\/sqlite|sqlite-vec)/],
  minifyWhitespace: true,
  alias: { 'string-width': join(import.meta.dirname, 'string-width.js') },
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

function buildScripts(entries, { alias, ...options }) {
  return build({
    config: false,
    entry: [...new Set(entries)].map((name) => `src/${name}.ts`),
    format: 'esm',
    target: 'node20',
    silent: true,
    removeNodeProtocol: false,
    esbuildPlugins: [esbuildPlugin],
    esbuildOptions(esbuild) {
      esbuild.mainFields = ['module', 'main'];
      esbuild.alias = alias;
    },
    ...options,
  });
}

async function buildDeclarations() {
  const { exitCode } = await execa('tsc', [], {
    preferLocal: true,
    localDir: import.meta.dirname,
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode ?? 1;
}

const { executable: outDir } = parseArgs({ options: { executable: { type: 'string' } } }).values;
if (outDir) {
  await buildScripts(executableEntries, { ...WHOLE, outDir });
} else {
  // A public package's command is made whole only when it is packed, which keeps the workspace's build short.
  const isWhole = manifest.private && manifest.bin;
  await buildScripts([...libraryEntries, ...executableEntries], { ...(isWhole && WHOLE), clean: true });
  await buildDeclarations();
}
