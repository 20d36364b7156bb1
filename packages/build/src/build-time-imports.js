// Modules that are computed while building. Their types are in imports.d.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build, transform, transformSync } from 'esbuild';
import { gzipSync } from 'fflate';
import { buildChunks, keepingWhole } from './chunks.js';
import { withoutExamples } from './without-examples.js';
import { workspace } from './workspace.js';

const adaptersFolder = join(workspace, 'adapters');
const buildTimeImport = /\?(standalone|packed|validators|validator-for|text|folder)$|^keelson:hosts$/;

async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    legalComments: 'none',
    logOverride: { 'ignored-bare-import': 'silent' },
    plugins: [esbuildPlugin],
    ...options,
  });
  return outputFiles[0].text;
}

export async function standalone(file) {
  const script = await bundle({
    entryPoints: [file],
    format: 'cjs',
    external: ['obsidian'],
    minify: true,
    plugins: [withoutExamples, esbuildPlugin],
  });
  // Some linters can only be turned off a line at a time. The line breaks that are left are inside template literals.
  const oneLine = script.trimEnd().replaceAll('\n', '\\n');
  const [before, after] = await Promise.all([script, oneLine].map((code) => transform(code)));
  if (before.code !== after.code) throw new Error(`${file} has a line break that cannot be escaped, as in String.raw.`);
  // V8 reads pure ASCII faster, and esbuild leaves other characters in regular expressions.
  return oneLine.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// Node's own zlib gives other bytes on other processors, and teammates' copies of Keelson have to write the same file.
async function packed(file) {
  const chunks = await buildChunks([file], {
    minify: true,
    plugins: [keepingWhole(file), withoutExamples, esbuildPlugin],
  });
  return Buffer.from(gzipSync(Buffer.from(JSON.stringify(chunks)), { level: 9, mtime: 0 })).toString('base64');
}

const exporting = (text) => `export default ${JSON.stringify(text)};`;

// Schemas are plain data, so nothing that a module loads on demand is needed to read them.
const withoutLazyImports = {
  name: 'without-lazy-imports',
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
};

async function schemasOf(file) {
  const source = await bundle({ entryPoints: [file], format: 'esm', plugins: [withoutLazyImports, esbuildPlugin] });
  const { schemas } = await import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
  return schemas;
}

const newAjv = ({ esm }) =>
  new Ajv({ allErrors: true, strict: false, unicode: false, logger: false, code: { source: true, esm } });

async function validators(file) {
  const schemas = await schemasOf(file);
  const ajv = newAjv({ esm: true });
  const names = Object.keys(schemas);
  for (const name of names) ajv.addSchema(schemas[name], encodeURIComponent(name));
  const code = standaloneCode.default(
    ajv,
    Object.fromEntries(names.map((name, index) => [`v${index}`, encodeURIComponent(name)])),
  );
  const table = names.map((name, index) => `${JSON.stringify(name)}: v${index}`);
  const contents = `${code}\nexport default {${table.join(',')}};`;
  // Ajv's ESM output still calls require for its helpers, so it is bundled once more.
  return bundle({ stdin: { contents, resolveDir: import.meta.dirname }, format: 'esm' });
}

// V8 skips over a string several times as fast as over code, which counts where one validator in a hundred is needed.
async function validatorFor(file) {
  const ajv = newAjv({ esm: false });
  const sources = Object.entries(await schemasOf(file)).map(([name, schema]) => {
    const source = standaloneCode.default(ajv, ajv.compile(schema));
    if (source.includes('require(')) throw new Error(`The schema "${name}" needs a helper of Ajv's. Use ?validators.`);
    return [name, transformSync(source, { format: 'cjs', minify: true }).code];
  });
  return `import { compileFunction } from 'node:vm';
    const sources = new Map(${JSON.stringify(sources)});
    const modules = new Map();
    export default function validatorFor(name) {
      if (sources.has(name) && !modules.has(name)) {
        modules.set(name, {});
        compileFunction(sources.get(name), ['module'])(modules.get(name));
      }
      return modules.get(name)?.exports;
    }`;
}

function hosts() {
  const all = readdirSync(adaptersFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(adaptersFolder, entry.name))
    .map((home) => ({ home, identity: JSON.parse(readFileSync(join(home, 'package.json'), 'utf8')).keelson }))
    .sort((a, b) => (a.identity.id < b.identity.id ? -1 : 1));
  const parts = ['instructions', 'assets'];
  const imports = all.flatMap(({ home, identity: { id } }) =>
    parts.map((part) => `import { ${part} as ${id}_${part} } from ${JSON.stringify(join(home, `src/${part}.ts`))};`),
  );
  const entries = all.map(
    ({ identity }) => `{ ...${JSON.stringify(identity)}, ${parts.map((part) => `${part}: ${identity.id}_${part}`)} }`,
  );
  return `${imports.join('\n')}\nexport default [${entries.join(', ')}];`;
}

function folder(path) {
  const files = readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const entries = files.map((file) => [relative(path, file).replaceAll('\\', '/'), readFileSync(file, 'utf8')]);
  return `export default ${JSON.stringify(Object.fromEntries(entries.sort()))};`;
}

function locate(specifier, importer) {
  return specifier.startsWith('.') ? resolve(dirname(importer), specifier) : specifier;
}

async function load(id) {
  if (id === 'keelson:hosts') return hosts();
  const [file, kind] = id.split('?');
  if (kind === 'folder') return folder(file);
  if (kind === 'text') return exporting(readFileSync(file, 'utf8'));
  if (kind === 'validator-for') return validatorFor(file);
  if (kind === 'packed') return exporting(await packed(file));
  return kind === 'standalone' ? exporting(await standalone(file)) : validators(file);
}

export const esbuildPlugin = {
  name: 'keelson-build-time-imports',
  setup(esbuild) {
    esbuild.onResolve({ filter: buildTimeImport }, ({ path, importer }) => {
      const id = locate(path, importer);
      // `path` tells modules apart and ends up in the output's comments, so the machine's own travels beside it.
      const portable = isAbsolute(id) ? relative(workspace, id).replaceAll('\\', '/') : id;
      return { path: portable, namespace: 'generated', pluginData: id };
    });
    esbuild.onLoad({ filter: /./, namespace: 'generated' }, async ({ pluginData }) => ({
      contents: await load(pluginData),
      resolveDir: adaptersFolder,
    }));
  },
};

export const vitePlugin = {
  name: 'keelson-build-time-imports',
  enforce: 'pre',
  resolveId: (specifier, importer) =>
    buildTimeImport.test(specifier) ? `\0${locate(specifier, importer)}` : undefined,
  load: (id) => (id.startsWith('\0') && buildTimeImport.test(id.slice(1)) ? load(id.slice(1)) : undefined),
};
