// How the project's own formatter would lay a file out. Its config is read, and nothing of it is run.
import type { Draft } from '../draft.ts';
import { type BiomeOptions, biomeOptions } from './biome.ts';
import { prettierOptions } from './prettier.ts';
import { oncePerPath, sizeIn, textOf } from './sources.ts';

export interface HouseStyle {
  /** One level of indentation. */
  indent: string;
  /** The columns that one level takes. */
  indentWidth: number;
  width: number;
  /** Of strings in YAML frontmatter. */
  singleQuote: boolean;
  /** Whether the project has a Prettier config or dependency. */
  usesPrettier: boolean;
  /** The tool whose ways count for this file. */
  formatter: 'prettier' | 'biome';
  /** The printers always give LF, and leave this to whoever writes the file. */
  lineEnding: '\n' | '\r\n';
  bracketSpacing: boolean;
  /** Never true for a `.json` file, which hosts read strictly. */
  trailingCommas: boolean;
  /** Whether JSON objects and lists are always spread over lines, or only when they do not fit. */
  expand: 'auto' | 'always' | 'never';
  /** Whether long text is wrapped at `width`, in frontmatter too. */
  wrapsProse: boolean;
  /** Biome formats frontmatter as if it were Markdown, unless it is told to parse it. */
  frontmatterAsProse: boolean;
}

export const DEFAULT_STYLE: HouseStyle = {
  indent: '  ',
  indentWidth: 2,
  width: 80,
  singleQuote: false,
  usesPrettier: false,
  formatter: 'prettier',
  lineEnding: '\n',
  bracketSpacing: true,
  trailingCommas: false,
  expand: 'auto',
  wrapsProse: false,
  frontmatterAsProse: false,
};

// Files that Keelson never writes, so that its own output cannot change the answer.
const OWN_JSON = ['package.json', 'tsconfig.json', 'biome.json', 'biome.jsonc', 'deno.json', 'composer.json'];

export function indentOfJson(text: string): string | undefined {
  return /^([ \t]+)["[{]/m.exec(text)?.[1];
}

const ownIndent = oncePerPath((draft) => OWN_JSON.map((file) => indentOfJson(textOf(draft, file))).find(Boolean));

/** What the config says, or else what `usual` shows. */
function indentation(useTabs: unknown, size: unknown, usual: string): Pick<HouseStyle, 'indent' | 'indentWidth'> {
  const isUsuallyTab = usual.startsWith('\t');
  const indentWidth = sizeIn(size, 24) ?? (isUsuallyTab ? 2 : usual.length);
  return { indent: (useTabs ?? isUsuallyTab) === true ? '\t' : ' '.repeat(indentWidth), indentWidth };
}

const widthIn = (value: unknown) => sizeIn(value, Number.MAX_SAFE_INTEGER) ?? DEFAULT_STYLE.width;
const isJson = (file: string) => /\.jsonc?$/.test(file);

function prettierStyle(draft: Draft, file: string): HouseStyle {
  const { options, isPartial, isUsed } = prettierOptions(draft, file);
  const takesTrailingCommas = file.endsWith('.jsonc') ? isUsed : !isJson(file);
  return {
    ...DEFAULT_STYLE,
    ...indentation(options.useTabs, options.tabWidth, (isPartial && ownIndent(draft, '.')) || DEFAULT_STYLE.indent),
    width: widthIn(options.printWidth),
    singleQuote: options.singleQuote === true,
    usesPrettier: isUsed,
    lineEnding: options.endOfLine === 'crlf' ? '\r\n' : '\n',
    bracketSpacing: options.bracketSpacing !== false,
    trailingCommas: takesTrailingCommas && options.trailingComma !== 'none',
    expand: options.objectWrap === 'collapse' ? 'never' : 'auto',
    wrapsProse: options.proseWrap === 'always',
  };
}

function biomeStyle(draft: Draft, file: string, { options, isPartial }: BiomeOptions): HouseStyle {
  const useTabs = options.indentStyle === undefined ? undefined : options.indentStyle === 'tab';
  return {
    ...DEFAULT_STYLE,
    ...indentation(useTabs, options.indentWidth, (isPartial && ownIndent(draft, '.')) || '\t'),
    width: widthIn(options.lineWidth),
    formatter: 'biome',
    lineEnding: options.lineEnding === 'crlf' ? '\r\n' : '\n',
    bracketSpacing: options.bracketSpacing !== false,
    trailingCommas: file.endsWith('.jsonc') && options.trailingCommas === 'all',
    expand: options.expand === 'always' || options.expand === 'never' ? options.expand : 'auto',
  };
}

function biomeMarkdownStyle(draft: Draft, file: string): HouseStyle | undefined {
  const markdown = biomeOptions(draft, file, 'markdown');
  if (!markdown) return undefined;
  const yaml = biomeOptions(draft, file, 'yaml') ?? markdown;
  return {
    ...biomeStyle(draft, file, yaml),
    singleQuote: yaml.options.quoteStyle === 'single',
    trailingCommas: true,
    frontmatterAsProse: markdown.options.frontmatter !== true,
  };
}

/** `file` is a project path. Biome decides JSON where it formats it, and Markdown only where there is no Prettier. */
export const styleOf: (draft: Draft, file: string) => HouseStyle = oncePerPath((draft, file) => {
  const prettier = prettierStyle(draft, file);
  const { usesPrettier, singleQuote } = prettier;
  if (file.endsWith('.md') && !usesPrettier) return biomeMarkdownStyle(draft, file) ?? prettier;
  const biome = isJson(file) && biomeOptions(draft, file, 'json');
  return biome ? { ...biomeStyle(draft, file, biome), usesPrettier, singleQuote } : prettier;
});
