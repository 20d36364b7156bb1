// Helpers for adapters' `assets`: the syntax and tool lists that several hosts share.
import type { CommandPlaceholder, ServerPlaceholder, Syntax, ToolKind, ToolLimits } from './contracts/assets.ts';
import { toolKinds } from './contracts/assets.ts';

/** In these languages, `$1` is the script's own. */
const SCRIPT_LINE = /\b(g?awk|sed|perl|select|where|values)\b/i;

/** `$ARGUMENTS`, `$1` and `` !`command` ``. `firstOf` gives the number by which a text means its first argument. */
export function dollarSyntax(firstOf: (text: string) => number = () => 1): Syntax<CommandPlaceholder> {
  // It searches the whole text, which may have many arguments.
  let last: { text: string; first: number } | undefined;
  return [
    { pattern: /(?<=^|\s)!`([^`\n]+)`/g, read: ([command = '']) => ({ kind: 'output', command }) },
    { pattern: /\$ARGUMENTS\b/g, read: () => ({ kind: 'arguments' }) },
    {
      // A price is no argument.
      pattern: /(?<!\\)\$(\d)(?!\w|[.,]\d)/g,
      read: ([number], { text, line }) => {
        if (last?.text !== text) last = { text, first: firstOf(text) };
        const position = Number(number) - last.first + 1;
        return position < 1 || SCRIPT_LINE.test(line) ? undefined : { kind: 'argument', position };
      },
    },
  ];
}

/** Text that a host with `dollarSyntax` would run as a command is parted, so that it stays text. */
export const withoutShellMarks = (text: string): string =>
  text.replace(/(?<=^|\s)!(?=`)/g, '! ').replaceAll('```!', '```');

/** `${NAME}` and `${NAME:-default}`. */
export const bracedVariables: Syntax<ServerPlaceholder> = [
  { pattern: /\$\{(\w+)(?::-([^}]*))?\}/g, read: ([name = '', fallback]) => ({ kind: 'variable', name, fallback }) },
];

/** `${env:NAME}` and `${workspaceFolder}`, as editors have them. Anything else in such braces is the editor's own. */
export const editorVariables: Syntax<ServerPlaceholder> = [
  { pattern: /\$\{workspaceFolder\}/g, read: () => ({ kind: 'project' }) },
  {
    pattern: /\$\{(?:env:)?([A-Z_\d]+)\}|\$\{env:(\w+)\}/g,
    read: ([plain, any]) => ({ kind: 'variable', name: plain ?? any ?? '' }),
  },
  { pattern: /(\$\{[^}]*\})/g, read: ([text = '']) => ({ kind: 'private', text }) },
];

export function spellBraced(placeholder: ServerPlaceholder): string | undefined {
  if (placeholder.kind !== 'variable') return undefined;
  const { name, fallback } = placeholder;
  return fallback === undefined ? `\${${name}}` : `\${${name}:-${fallback}}`;
}

/** A host's names for its tools. */
export interface ToolNames {
  /** The names that are written, with what each allows. */
  names: Record<string, ToolKind[]>;
  /** More that are only read. One that allows nothing is harmless, and need not be carried. */
  aliases?: Record<string, ToolKind[]>;
  /** The pattern's groups are the server and the tool. */
  mcp?: { pattern: RegExp; spell(server: string, tool: string | undefined): string };
}

/** A list, or a text with commas or spaces between its items. Undefined where there is neither. */
function itemsOf(value: unknown): string[] | undefined {
  if (Array.isArray(value)) return value.map(String);
  if (typeof value !== 'string' || value.trim() === '') return undefined;
  return value.match(/(?:\([^)]*\)|[^\s,[\]"'])+/g) ?? [];
}

/** What a list of tools allows. Undefined for no list, or one that allows all. */
export function readTools({ names, aliases, mcp }: ToolNames, value: unknown): ToolLimits | undefined {
  const items = itemsOf(value);
  if (!items || items.some((item) => /^(\*|all)$/i.test(item))) return undefined;
  const known = new Map(Object.entries({ ...names, ...aliases }).map(([name, kinds]) => [name.toLowerCase(), kinds]));
  const allowed = items.flatMap((item) => known.get(item.toLowerCase()) ?? []);
  const others = items.filter((item) => !known.has(item.toLowerCase()));
  return {
    kinds: toolKinds.filter((kind) => allowed.includes(kind)),
    mcp: others.flatMap((item) => {
      const [, server, tool] = mcp?.pattern.exec(item) ?? [];
      return server ? [{ server, tool: tool === '*' ? undefined : tool }] : [];
    }),
    untranslated: others.filter((item) => !mcp?.pattern.test(item)),
  };
}

export function writeTools({ names, mcp }: ToolNames, limits: ToolLimits): string[] {
  return [
    ...Object.keys(names).filter((name) => names[name]?.some((kind) => limits.kinds.includes(kind))),
    ...(limits.mcp ?? []).flatMap(({ server, tool }) => mcp?.spell(server, tool) ?? []),
  ];
}

/** For a host whose only limit is a switch: what is left with it on. Commands then run where they can change nothing. */
export const READ_ONLY: ToolLimits = { kinds: ['read', 'search', 'fetch', 'browse', 'mcp'] };

export const changesFiles = (limits: ToolLimits | undefined): boolean =>
  !limits || limits.kinds.includes('edit') || limits.kinds.includes('create');
