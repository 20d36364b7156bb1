#!/usr/bin/env node
// Builds the package in the working directory: JavaScript with tsup, declarations with tsc.
// With `--executable <folder>` it builds only the package's command, whole, and adds it to that folder.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { build } from 'tsup';
import { esbuildPlugin } from './build-time-imports.js';
import { buildExecutable } from './executable.js';
import { writeParsers } from './parsers.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const libraryEntries = Object.values(manifest.exports)
  .filter((target) => target.default.startsWith('./dist/'))
  .map((target) => basename(target.default, '.js'));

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
  await buildExecutable(outDir);
} else {
  // A public package's command is made whole only when it is packed, which keeps the workspace's build short.
  const isWhole = manifest.private && manifest.bin;
  await buildScripts([...libraryEntries, ...(manifest.bin && !isWhole ? ['bin', 'engine'] : [])], LIBRARY);
  if (isWhole) await buildExecutable('dist');
  if (manifest.name === '@keelson/syntax') writeParsers();
  await buildDeclarations();
}
