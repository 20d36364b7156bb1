#!/usr/bin/env node
// Builds the package in the working directory: JavaScript with tsup, declarations with tsc.
// With `--executable <folder>` it builds only the package's command, whole, and adds it to that folder.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { build } from 'tsup';
import { esbuildPlugin } from './build-time-imports.js';
import { copyParsers, writeParsers } from './parsers.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const libraryEntries = Object.values(manifest.exports)
  .filter((target) => target.default.startsWith('./dist/'))
  .map((target) => basename(target.default, '.js'));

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

// A library takes inside what it imports from its devDependencies. yaml's build for Node is CommonJS, and would need a
// `require` there.
const LIBRARY = {
  clean: true,
  alias: manifest.devDependencies?.yaml && { yaml: './node_modules/yaml/browser/index.js' },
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

async function buildWhole(libraries, options) {
  await buildScripts([...libraries, 'bin'], { ...WHOLE, ...options });
  // Hooks wait for the engine. If it shared chunks with the commands, it would load twice as many files.
  await buildScripts(['engine'], { ...WHOLE, ...options, clean: false });
  copyParsers(options.outDir ?? 'dist');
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
  await buildWhole([], { outDir });
} else {
  // A public package's command is made whole only when it is packed, which keeps the workspace's build short.
  if (manifest.private && manifest.bin) await buildWhole(libraryEntries, { clean: true });
  else await buildScripts([...libraryEntries, ...(manifest.bin ? ['bin', 'engine'] : [])], LIBRARY);
  if (manifest.name === '@keelson/syntax') writeParsers();
  await buildDeclarations();
}
