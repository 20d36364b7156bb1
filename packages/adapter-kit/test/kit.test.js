import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadConfig, pinSettings } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { describe, expect, test } from 'vitest';
import { buildAdapter, bundleCodec } from '../src/build.ts';
import { defineAdapter, KeelsonError, withAdapters } from '../src/index.ts';

const SKIFF = `{
  contract: 1, id: 'skiff', name: 'Skiff', executable: 'skiff', evidence: 'documentation',
  markers: [], hookFiles: [], gaps: [], nextSteps: [],
  instructions: () => ({ root: 'SKIFF.md', loads: [{ glob: 'SKIFF.md' }], adopts: [] }),
  plan: () => ({ edits: [] }),
  codec: { decode() {}, encode() {} },
  codecScript: 'exports.codec = {};',
}`;
const skiff = new Function(`return ${SKIFF}`)();
const sourceWith = (fields = '') => `export const skiff = { ...${SKIFF}, ${fields} };`;

const naming = (name, files) =>
  makeProject({ ...files, '.keelson/config.json': JSON.stringify({ adapters: [name] }) }, { git: false });
const trust = ({ root, env }) => pinSettings(root, env, loadConfig(root, env).sensitive);
const adaptersOf = async (project, adapters = []) => (await withAdapters({ adapters }, project)).adapters;

async function load(source, adapters) {
  const project = naming('./skiff.mjs', { 'skiff.mjs': source });
  trust(project);
  return (await adaptersOf(project, adapters)).at(-1);
}

describe('defineAdapter', () => {
  test('returns a sound adapter as it is', () => {
    expect(defineAdapter(skiff)).toBe(skiff);
  });

  test.each(Object.keys(skiff))('names a missing %s', (field) => {
    expect(() => defineAdapter({ ...skiff, [field]: undefined })).toThrow(`"${field}" is missing`);
  });

  test.each([
    [{ id: 'Skiff 2' }, '"id" must be lower-case letters and hyphens'],
    [{ evidence: 'hearsay' }, '"evidence" must be one of run, documentation'],
    [{ markers: '.skiff' }, '"markers" must be a list'],
    [{ gaps: ['One.', 2] }, '"gaps.1" must be a string'],
    [{ plan: { edits: [] } }, '"plan" must be a function'],
    [{ codec: { decode() {} } }, '"codec.encode" is missing'],
    [{ codecScript: '' }, '"codecScript" must not be empty'],
    [{ headless: { launch() {}, read: true } }, '"headless.read" must be a function'],
    [{ contract: 2, plan: undefined }, 'knows contract 2'],
  ])('refuses %o', (fields, message) => {
    expect(() => defineAdapter({ ...skiff, ...fields })).toThrow(message);
  });

  test('reports every fault at once, as a KeelsonError', () => {
    const define = () => defineAdapter({ ...skiff, name: 3, asks: 'yes' });
    expect(define).toThrow(KeelsonError);
    expect(define).toThrow(/"name" must be a string.*\n.*"asks" must be true or false/);
    expect(() => defineAdapter()).toThrow('An adapter must be an object');
  });
});

describe('withAdapters', () => {
  test.each([
    ['instructions: undefined', '"instructions" is missing'],
    ['plan: undefined', '"plan" is missing'],
    ['contract: undefined', '"contract" is missing'],
    ['contract: 2, plan: undefined', 'knows contract 2'],
    ['nextSteps: "Restart it."', '"nextSteps" must be a list'],
    ['codecScript: {}', '"codecScript" must be a string'],
  ])('names the field of an adapter with %s', async (fields, message) => {
    await expect(load(sourceWith(fields))).rejects.toThrow(message);
  });

  test('names the field in what a function returns', async () => {
    const adapter = await load(
      sourceWith('instructions: () => ({ root: "A.md", loads: [] }), plan: () => ({ edits: [{}] })'),
    );
    expect(() => adapter.instructions({})).toThrow('"instructions().adopts" is missing');
    expect(() => adapter.plan({})).toThrow('"plan().edits.0.file" is missing');
  });

  test('refuses a module that throws, one with no adapter, and an id that is taken', async () => {
    await expect(load('throw new Error("No sails");')).rejects.toThrow('cannot be loaded: No sails.');
    await expect(load('export const knots = 3;')).rejects.toThrow('exports no adapter');
    await expect(load(sourceWith(), [skiff])).rejects.toThrow('already has the "id" skiff');
  });

  test('loads an adapter that is loose only where Keelson can do without', async () => {
    const loose = 'name: undefined, executable: undefined, markers: undefined, codec: undefined, headless: null';
    expect(await load(sourceWith(`${loose}, evidence: 'docs', hookFiles: '.skiff'`))).toMatchObject({
      name: 'skiff',
      executable: 'skiff',
      markers: [],
      hookFiles: ['.skiff'],
    });
  });

  test("loads a class's instance, whose methods keep their `this`", async () => {
    const adapter = await load(`const { plan, ...fields } = ${SKIFF};
      class Skiff {
        #file = 'own.txt';
        plan() { return { edits: [{ file: this.#file, text: '' }] }; }
      }
      export default Object.assign(new Skiff(), fields);`);
    expect(adapter.plan({}).edits[0].file).toBe('own.txt');
  });

  test.each([
    ['skiff', { import: './main.js' }],
    ['@boats/skiff', { '.': { types: './main.d.ts', node: { import: { default: './main.js' } } } }],
    ['@boats/skiff/keelson', { './keelson': { import: './main.js' } }],
    ['skiff', './main.js'],
  ])('finds %s with the exports %j, for as long as its text is trusted', async (name, exports) => {
    const folder = `node_modules/${name.replace('/keelson', '')}`;
    const project = naming(name, {
      [`${folder}/package.json`]: JSON.stringify({ type: 'module', exports }),
      [`${folder}/main.js`]: sourceWith(),
    });
    expect(await adaptersOf(project)).toEqual([]);
    trust(project);
    expect(await adaptersOf(project)).toMatchObject([{ id: 'skiff' }]);
    project.write({ [`${folder}/main.js`]: sourceWith('name: "Changed"') });
    expect(await adaptersOf(project)).toEqual([]);
  });

  test.each([
    ['is not installed', {}],
    ['exports a missing file', { 'node_modules/skiff/package.json': '{"exports": {"import": "./gone.js"}}' }],
  ])('warns of a package that %s', (_, files) => {
    const { root, env } = naming('skiff', files);
    expect(loadConfig(root, env).warnings).toMatchObject([{ message: 'The adapter "skiff" was not found.' }]);
  });
});

describe('building', () => {
  const SOURCES = {
    'name.cjs': 'module.exports = require("node:path").basename("/boats/skiff");',
    'codec.js': 'import name from "./name.cjs"; export const codec = { encode: () => name };',
    'index.js': 'export { codec } from "./codec.js"; export { default as codecScript } from "./codec.js?standalone";',
  };

  test("gives one module, and a codec that runs alone, with none of this machine's paths", async () => {
    const project = makeProject(SOURCES, { git: false });
    const outfile = join(project.root, 'dist/index.mjs');
    await buildAdapter({ entry: join(project.root, 'index.js'), outfile });
    const { codec, codecScript } = await import(pathToFileURL(outfile).href);
    const elsewhere = makeProject({ 'codec.cjs': codecScript }, { git: false });
    const { stdout } = elsewhere.run(process.execPath, ['-p', 'require("./codec.cjs").codec.encode()']);
    expect([codec.encode(), stdout]).toEqual(['skiff', 'skiff']);
    expect(readFileSync(outfile, 'utf8')).not.toContain('keelson-test-');
  });

  test('says what cannot be bundled', async () => {
    const { root } = makeProject({ 'codec.js': 'export { codec } from "./gone.js";' }, { git: false });
    await expect(bundleCodec(join(root, 'codec.js'))).rejects.toThrow(/codec\.js: .*Could not resolve "\.\/gone\.js"/s);
  });
});
