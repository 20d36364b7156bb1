// The options that Biome would use for a file: https://biomejs.dev/reference/configuration/
import type { Draft } from '../draft.ts';
import { editorconfigOf } from './editorconfig.ts';
import {
  dependsOn,
  jsonIn,
  listIn,
  matchesGlob,
  namesIn,
  type Options,
  oncePerPath,
  optionsIn,
  stringsIn,
} from './sources.ts';

const CONFIG_NAMES = ['biome.json', 'biome.jsonc', '.biome.json', '.biome.jsonc'];

interface Config {
  /** The config and those that it extends, the weakest first. */
  layers: Options[];
  /** Whether some options are in a package, where they cannot be read. */
  isPartial: boolean;
}

const configIn = oncePerPath((draft, folder): Config | undefined => {
  const name = CONFIG_NAMES.find((candidate) => namesIn(draft, folder).has(candidate));
  if (!name) return dependsOn(draft, '@biomejs/biome') ? { layers: [], isPartial: false } : undefined;
  const own = jsonIn(draft, name);
  // Biome follows `extends` for one step only.
  const bases = stringsIn(own.extends).map((base) => (base.includes('node_modules') ? {} : jsonIn(draft, base)));
  return { layers: [...bases, own], isPartial: bases.some((base) => Object.keys(base).length === 0) };
});

function covers(glob: string, file: string): boolean {
  const bare = glob.replace(/^!*(\.\/)?/, '').replace(/\/$/, '');
  return matchesGlob(file, bare) || matchesGlob(file, `${bare}/**`);
}

/** `includes` is Biome 2's list, where the last match decides. Biome 1 has `include` and `ignore`. */
function selects(sections: Options[], file: string): boolean {
  const globs = (key: string) => sections.flatMap((section) => stringsIn(section[key]));
  const isListed = (key: string) => globs(key).some((glob) => covers(glob, file) || covers(`**/${glob}`, file));
  if (sections.some(({ includes }) => includes !== undefined)) {
    const last = globs('includes').findLast((glob) => covers(glob, file));
    return last !== undefined && !last.startsWith('!');
  }
  return !isListed('ignore') && (globs('include').length === 0 || isListed('include'));
}

function fromEditorconfig({ indent_style, indent_size, end_of_line }: Options): Options {
  return { indentStyle: indent_style, indentWidth: indent_size, lineEnding: end_of_line };
}

export interface BiomeOptions {
  options: Options;
  isPartial: boolean;
}

/** The formatter's and the parser's options for a language. Undefined where Biome does not format the file. */
export function biomeOptions(draft: Draft, file: string, language: string): BiomeOptions | undefined {
  const config = configIn(draft, '.');
  if (!config) return undefined;
  const { layers, isPartial } = config;
  const sections = (key: string) => layers.map((layer) => optionsIn(layer[key]));
  if (!selects(sections('files'), file) || !selects(sections('formatter'), file)) return undefined;

  const ofLanguage = ({ formatter, parser }: Options) => ({ ...optionsIn(parser), ...optionsIn(formatter) });
  const overrides = layers
    .flatMap((layer) => listIn(layer.overrides).map(optionsIn))
    .filter((override) => selects([override], file))
    .flatMap((override) => [optionsIn(override.formatter), ofLanguage(optionsIn(override[language]))]);
  const own: Options = Object.assign({}, ...sections('formatter'), ...sections(language).map(ofLanguage), ...overrides);
  if (own.enabled === false) return undefined;
  const inherited = own.useEditorconfig === true ? fromEditorconfig(editorconfigOf(draft, file)) : {};
  return { options: { ...inherited, ...own }, isPartial };
}
