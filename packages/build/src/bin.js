#!/usr/bin/env node
// Builds the package in the working directory: JavaScript with tsup, declarations with tsc.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { execa } from 'execa';
import { build } from 'tsup';
import { esbuildPlugin } from './build-time-imports.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const exported = Object.values(manifest.exports)
  .filter((target) => target.default.startsWith('./dist/'))
  .map((target) => basename(target.default, '.js'));
const entries = new Set([...exported, ...(manifest.bin ? ['bin', 'engine'] : [])]);

// A private executable is built whole, because loading a few chunks is much quicker than hundreds of modules.
const whole = manifest.private && manifest.bin;
const wholeOptions = {
  noExternal: [/^(?!@photostructure\/sqlite|sqlite-vec)/],
  minifyWhitespace: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

await build({
  config: false,
  entry: [...entries].map((name) => `src/${name}.ts`),
  format: 'esm',
  target: 'node20',
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  esbuildPlugins: [esbuildPlugin],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
  ...(whole ? wholeOptions : {}),
});

const { exitCode } = await execa('tsc', [], {
  preferLocal: true,
  localDir: import.meta.dirname,
  stdio: 'inherit',
  reject: false,
});
process.exitCode = exitCode ?? 1;
