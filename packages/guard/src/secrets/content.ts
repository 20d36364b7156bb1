// The text that a command has in hand: the real lines of a secret file, or lines that stand in for what cannot be read.
import { credentialsIn, isAddress, passwordIn } from '../scan/credentials.ts';
import { isSecretName, isServiceName, isSettingName, mentionsSecret } from '../scan/names.ts';

export interface Line {
  text: string;
  /** The part of the original line that must not be shown. */
  secret?: string;
}

/**
 * How likely a name is to lead to a secret. It is `dense` in an env file and `sparse` in a container's description.
 * It is `incidental` in a file that a search of a whole folder happens to go through.
 */
export type Density = 'dense' | 'sparse' | 'incidental';

type Layout = (name: string, value: string) => string;

export interface Content {
  lines: Line[];
  density: Density;
  /** How a name and its value are written, where stand-ins may be added. */
  layout?: Layout;
  /** The lines are the file's own, in its order, although it has a layout. */
  isRead?: boolean;
  /** The stand-ins have no names, so nothing is known of which lines a pattern would pick. */
  isOpaque?: boolean;
}

const assignment: Layout = (name, value) => `${name}=${value}`;

/** The ways in which each kind of output may be written. */
const LAYOUTS = {
  value: [(_, value) => value],
  variables: [assignment],
  fields: [
    assignment,
    (name, value) => `${name}: ${value}`,
    (name, value) => `${name} = ${value}`,
    (name, value) => `  "${name}": "${value}",`,
  ],
} satisfies Record<string, Layout[]>;

export type Shape = keyof typeof LAYOUTS;

const STAND_IN = 'q7Zx2Vw9Kj4Qz8Xv3Wk6Jq5Zx1Vw0Kj7Qz2Xv9Wk';
const USUAL_NAMES = ['API_KEY', 'CLIENT_SECRET', 'ACCESS_TOKEN', 'DB_PASSWORD'];
const TOKEN_PREFIX = /^(?:[sr]k[-_]|AKIA|gh[pos]_|xox[bp])/;
/** Fewer characters than this tell one key from another, and give neither away. */
const TELLING_LENGTH = 13;
const MAX_LINE_LENGTH = 4000;
const MAX_NAMES = 40;

function standIn(name: string, layout: Layout): Line {
  const value = /ur[li]$|dsn$/i.test(name) ? `postgres://app:${STAND_IN}@db/app` : STAND_IN;
  return { text: layout(name, value), secret: STAND_IN };
}

/** One content for each layout that the output may have. */
export function unreadContents(shape: Shape, density: Density, names = USUAL_NAMES): Content[] {
  // An everyday search for `API` or `ACCESS` must not be stopped for a name that was made up here.
  const shown = density === 'incidental' ? ['QZ'] : names;
  return LAYOUTS[shape].map((layout) => ({
    lines: shown.map((name) => standIn(name, layout)),
    density,
    layout,
    isOpaque: shape === 'value',
  }));
}

function mayLeadToSecret(word: string, density: Density): boolean {
  if (isServiceName(word)) return density !== 'incidental' || word.endsWith('_');
  if (isSettingName(word)) return false;
  if (density === 'dense' || mentionsSecret(word) || TOKEN_PREFIX.test(word)) return true;
  return density === 'sparse' && word.endsWith('_');
}

/** Adds a stand-in for each secret that a pattern seems to be after. Content with no layout is left as it is. */
export function withLinesFor(pattern: string, content: Content): Content {
  const { layout, density, lines } = content;
  if (!layout) return content;
  const found = pattern.replace(/\\\w|\[[^\]]{0,40}\]|\{[\d,]*\}/g, ' ').match(/[A-Za-z_][\w-]+/g) ?? [];
  const words = found.slice(0, MAX_NAMES);
  // `DB_(HOST|PASSWORD)` spells its names in two parts.
  const joined = words.filter((word) => word.endsWith('_')).flatMap((start) => words.map((end) => start + end));
  const leads = words.filter((word) => !isSecretName(word) && mayLeadToSecret(word, density));
  const names = [
    ...[...words, ...joined].filter(isSecretName),
    ...leads.map((word) => `${word.replace(/_$/, '')}_KEY`),
  ];
  if (density === 'dense' && words.some((word) => /^_?url$/i.test(word))) names.push('DATABASE_URL');
  const spelled = (name: string) => (density === 'incidental' && !TOKEN_PREFIX.test(name) ? name.toUpperCase() : name);
  const added = names.map((name) => standIn(spelled(name), layout));
  return { ...content, lines: [...lines, ...added] };
}

const ENTRY = /^\s*(?:#\s*)?(?:export\s|-\s)?\s*["']?([\w./:@-]{1,200}?)["']?\s*(?:=(?!=|$)|:\s|:(?=["']))(.*)$/;

function secretIn(text: string): string | undefined {
  const [credential] = credentialsIn(text);
  if (credential) return text.slice(credential.start, credential.end);
  const [, name, rest = ''] = ENTRY.exec(text) ?? [];
  // With no name to go by, it is the body of a key, or a line such as those of .pgpass.
  if (name === undefined)
    return /^\s*(?:[#;[\]{}]|-----|$)|^\s*[A-Za-z_"'][\w"' .-]{0,39}[:=]\s*$/.test(text) ? undefined : text.trim();
  const value = rest.trim().replace(/^["']|["']?,?$/g, '');
  if (/^(?:true|false|null|[[{]|\$\{?\w+\}?)?$/i.test(value)) return undefined;
  if (isAddress(name, value)) return passwordIn(value);
  const isOpaque = !isSettingName(name) && /^[\w+/=-]{20,}$/.test(value) && /\d/.test(value);
  return isSecretName(name) || isOpaque ? value : undefined;
}

export function readContent(text: string, density: Density): Content {
  const rows = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  const lines = rows.map((row): Line => {
    let found: { secret?: string } | undefined;
    // Most lines never pass the first filter, and are not looked at.
    return {
      text: row,
      get secret() {
        found ??= { secret: secretIn(row.slice(0, MAX_LINE_LENGTH)) };
        return found.secret;
      },
    };
  });
  return { lines, density };
}

export function showsSecret({ text, secret }: Line): boolean {
  if (!secret) return false;
  const starts = Math.max(secret.length - TELLING_LENGTH, 0);
  for (let start = 0; start <= starts; start += 1)
    if (text.includes(secret.slice(start, start + TELLING_LENGTH))) return true;
  return false;
}

/** The content with each line changed, or left out where `change` gives undefined. */
export function mapLines(content: Content, change: (text: string) => string | undefined): Content {
  const lines = content.lines.flatMap((line) => {
    const text = change(line.text);
    return text === undefined ? [] : [{ text, secret: line.secret }];
  });
  return { ...content, lines };
}
