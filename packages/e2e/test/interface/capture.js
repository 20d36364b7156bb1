// The interface of this checkout's build, as plain data.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { flagName } from '@keelson/core';
import { operations } from '@keelson/operations';
import { publicPackages, workspace } from '../helpers.js';
import { ambientText, entryName, modulesOf } from './declarations.js';
import { globalFlags, routes } from './probes.js';

const readJson = (path) => JSON.parse(readFileSync(join(workspace, path), 'utf8'));
const shortName = ({ name }) => name.replace('@keelson/', '');
const load = (folder, file) => import(pathToFileURL(join(folder, file)).href);

// Wording is free to change. A property that is named "description" holds an object, and stays.
const withoutWording = (schema) =>
  JSON.parse(JSON.stringify(schema), (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );

/** The names that each entry point exports at run time. */
async function entryPoints() {
  const entries = {};
  for (const { name, folder, exports } of publicPackages) {
    for (const [subpath, target] of Object.entries(exports)) {
      entries[entryName(name, subpath)] = Object.keys(await load(folder, target.default));
    }
  }
  return entries;
}

function executables() {
  const bundle = { ...readJson('packages/bundle/package.json'), folder: join(workspace, 'packages/bundle') };
  const root = { ...readJson('package.json'), folder: workspace };
  return [root, bundle, ...publicPackages].flatMap(({ name, folder, bin = {} }) =>
    Object.keys(bin)
      .filter((command) => existsSync(join(folder, bin[command])))
      .map((command) => `${command} in ${name}`),
  );
}

function commandOf({ input, output, positionals = [], batch }) {
  const flag = (key) => `--${flagName(key)}`;
  const properties = Object.fromEntries(Object.entries(input.properties ?? {}).map(([key, of]) => [flag(key), of]));
  if (batch) properties['--batch'] = { type: 'boolean' };
  return withoutWording({
    positionals: positionals.map(flagName),
    flags: { ...input, properties, required: input.required?.map(flag) },
    output,
  });
}

async function mcpTools() {
  const { folder, exports } = publicPackages.find(({ name }) => name === '@keelson/mcp');
  const { toolName } = await load(folder, exports['.'].default);
  return Object.fromEntries(
    operations
      .filter(({ audience, toolset }) => audience === 'anyone' && toolset)
      .map((tool) => [toolName(tool), { toolset: tool.toolset, input: withoutWording(tool.input) }]),
  );
}

export async function captureInterface() {
  return {
    exports: await entryPoints(),
    declarations: Object.fromEntries(
      publicPackages.map((manifest) => [shortName(manifest), ambientText(modulesOf(manifest))]),
    ),
    commands: Object.fromEntries(operations.map((operation) => [operation.name, commandOf(operation)])),
    tools: await mcpTools(),
    config: withoutWording(readJson('schemas/config.json')),
    names: { executable: executables(), 'global flag': globalFlags(), route: await routes() },
  };
}
