// The options that Prettier would use for a file: https://prettier.io/docs/configuration
import { posix } from 'node:path';
import { parse as parseToml } from '@decimalturn/toml-patch';
import { isRecord, layout, parseJson } from '@keelson/core';
import { parse as parseYaml } from 'yaml';
import type { Draft } from '../draft.ts';
import { editorconfigOf } from './editorconfig.ts';
import { readScriptConfig } from './script-config.ts';
import {
  dependsOn,
  jsonIn,
  leniently,
  listIn,
  matchesBelow,
  namesIn,
  type Options,
  oncePerPath,
  optionsIn,
  parentOf,
  sizeIn,
  stringsIn,
  textOf,
} from './sources.ts';

interface Config {
  options: Options;
  /** Whether some options are in a package, where they cannot be read. */
  isPartial: boolean;
}

const SCRIPTS = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts'];
const CONFIG_NAMES = [
  'package.json',
  'package.yaml',
  '.prettierrc',
  ...['json', 'yml', 'yaml', 'json5'].map((extension) => `.prettierrc.${extension}`),
  ...SCRIPTS.flatMap((extension) => [`.prettierrc.${extension}`, `prettier.config.${extension}`]),
  '.prettierrc.toml',
];

function dataIn(text: string, file: string): unknown {
  if (file.endsWith('.toml')) return leniently(() => parseToml(text));
  const { value, syntaxError } = parseJson(text, file);
  return syntaxError ? leniently(() => parseYaml(text, { logLevel: 'error' })) : value;
}

function configIn(draft: Draft, file: string, mayFollow = true): Config | undefined {
  const text = textOf(draft, file);
  if (/\.([cm]?[jt]s|json5)$/.test(file)) return readScriptConfig(text);
  const name = posix.basename(file);
  const data = name === 'package.json' ? jsonIn(draft, file) : dataIn(text, file);
  const isPackage = name.startsWith('package.');
  const value = isPackage ? optionsIn(data).prettier : data;
  if (isPackage && !value) return undefined;
  if (isRecord(value)) return { options: value, isPartial: false };
  if (typeof value !== 'string') return { options: {}, isPartial: false };
  const target = posix.join(posix.dirname(file), value);
  const isLocal = mayFollow && value.startsWith('.') && !value.includes('node_modules') && textOf(draft, target) !== '';
  return isLocal ? configIn(draft, target, false) : { options: {}, isPartial: true };
}

const nearestConfig = oncePerPath((draft, folder): (Config & { folder: string }) | undefined => {
  // The config in Keelson's folder is its own shield, and says nothing of the team's style.
  if (folder === layout.state) return nearestConfig(draft, '.');
  const names = namesIn(draft, folder);
  for (const name of CONFIG_NAMES) {
    const config = names.has(name) && configIn(draft, posix.join(folder, name));
    if (config) return { ...config, folder };
  }
  const parent = parentOf(folder);
  return parent === undefined ? undefined : nearestConfig(draft, parent);
});

function fromEditorconfig(values: Options): Options {
  const { indent_style: style, indent_size: size, tab_width: tabWidth, max_line_length: width } = values;
  const useTabs = style === 'tab' || size === 'tab';
  const options = {
    useTabs: useTabs || (style === 'space' ? false : undefined),
    tabWidth: style === 'space' ? (sizeIn(size, 24) ?? tabWidth) : (tabWidth ?? size),
    printWidth: width === 'off' ? Number.MAX_SAFE_INTEGER : width,
    endOfLine: values.end_of_line,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

export function prettierOptions(draft: Draft, file: string): Config & { isUsed: boolean } {
  const config = nearestConfig(draft, posix.dirname(file));
  const matches = (globs: unknown) => stringsIn(globs).some((glob) => matchesBelow(config?.folder ?? '.', file, glob));
  const overrides = listIn(config?.options.overrides)
    .map(optionsIn)
    .filter(({ files, excludeFiles }) => matches(files) && !matches(excludeFiles))
    .map(({ options }) => optionsIn(options));
  return {
    options: Object.assign(fromEditorconfig(editorconfigOf(draft, file)), config?.options, ...overrides),
    isPartial: config?.isPartial ?? false,
    isUsed: config !== undefined || dependsOn(draft, 'prettier'),
  };
}
