// Builds a program as CommonJS chunks, for packages/install/src/runtime/chunks.ts to load. Node 20 can keep the
// compiled code of a script but not of an ES module, and esbuild splits only ES modules, so each is converted.
import { basename, resolve } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { build, transform } from 'esbuild';
import { fromSources } from './from-sources.js';
import { workspace } from './workspace.js';

const SHEBANG = /^#!.*/;

/** What a chunk starts with, if it uses the name. Each also works where Node itself loads the chunk. */
const PRELUDES = {
  importModule: `const importModule=module.importModule??(async(id)=>id.startsWith("./")?require(id):import(id));`,
  setChunkExports: 'const setChunkExports=(exported)=>{module.exports=exported};',
  importMetaUrl: `const importMetaUrl=require("node:url").pathToFileURL(__filename).href;`,
};

/** A script that V8 has cached cannot use `import()` itself, and gets a function in its place. */
function withoutImportCalls(code) {
  const starts = parse(code)[0].flatMap(({ d: bracket, ss: start }) => (bracket >= 0 ? [start] : []));
  return starts
    .sort((a, b) => b - a)
    .reduce((text, start) => `${text.slice(0, start)}importModule${text.slice(start + 'import'.length)}`, code);
}

/** esbuild would define each export twice over as the chunk loads, which for hundreds of them takes a millisecond. */
function withExportsAsOneObject(code) {
  const exported = parse(code)[1];
  const start = code.lastIndexOf('export{');
  if (start < 0 || exported.some(({ s: at, ln: local }) => at < start || !local)) return code;
  const getters = exported.map(({ n: name, ln: local }) => `get ${JSON.stringify(name)}(){return ${local}}`);
  // As long as it exports something, esbuild keeps the chunk's own names clear of `module`.
  return `${code.slice(0, start)}setChunkExports({${getters.join(',')}});export{${code.slice(code.indexOf('}', start))}`;
}

async function asScript(module, minify) {
  const options = { format: 'cjs', platform: 'node', target: 'node20', minifyWhitespace: true, minify };
  const { code } = await transform(withExportsAsOneObject(withoutImportCalls(module.replace(SHEBANG, ''))), options);
  const preludes = Object.entries(PRELUDES).flatMap(([name, prelude]) => (code.includes(name) ? prelude : []));
  return ['"use strict";', ...preludes, code].join('');
}

/**
 * esbuild makes a chunk for each set of entries that share some code, and every chunk costs a start some time. If each
 * module that is loaded on demand counts as using `entry`, all that `entry` imports stays one chunk.
 */
export const keepingWhole = (entry) => ({
  name: 'keelson-keeping-whole',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path, namespace: 'on-demand', pluginData: resolveDir } : undefined,
    );
    esbuild.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path, pluginData: resolveDir }) => ({
      contents: `export * from ${JSON.stringify(path)}; export * as entry from ${JSON.stringify(entry)};`,
      resolveDir,
    }));
  },
});

/** Each chunk's text, by its file name. An entry keeps its name, as in `bin.cjs`. */
export async function buildChunks(entryPoints, { plugins, minify, ...options }) {
  await init;
  const { outputFiles } = await build({
    entryPoints: entryPoints.map((file) => resolve(file)),
    // Names and their order go by the paths from here, and every package that builds the runtime needs the same bytes.
    absWorkingDir: workspace,
    bundle: true,
    splitting: true,
    write: false,
    outdir: 'chunks',
    outExtension: { '.js': '.cjs' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    legalComments: 'none',
    logLevel: 'error',
    // Otherwise a chunk's hash would cover comments with the paths of its sources.
    minifyWhitespace: true,
    minify,
    define: { 'import.meta.url': 'importMetaUrl', 'import.meta.dirname': '__dirname' },
    plugins: [...plugins, fromSources],
    ...options,
  });
  const chunks = outputFiles.map(async ({ path, text }) => [basename(path), await asScript(text, minify)]);
  return Object.fromEntries((await Promise.all(chunks)).sort(([a], [b]) => (a < b ? -1 : 1)));
}
