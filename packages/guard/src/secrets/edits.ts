// What cut, sed and awk leave of each line. A script that is not understood is taken to print everything.
import { parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import { type Content, mapLines, withLinesFor } from './content.ts';
import { type Dialect, sourceOf } from './patterns.ts';

/** Whether a list such as `1,3-` has a position, which counts from 1. */
function lists(ranges: string, position: number): boolean {
  return ranges.split(',').some((range) => {
    const [from = '', to = from] = range.split('-');
    return position >= Number(from || 1) && (to === '' || position <= Number(to));
  });
}

export function cut({ args }: Call, content: Content): Content {
  const { values, has } = parseArguments(args, '-d -f -c -b --delimiter --fields --characters --bytes');
  const [characters] = values('-c -b --characters --bytes');
  const [fields = ''] = values('-f --fields');
  // In `-d=` the sign is the value, however an option's value is usually attached.
  const delimiter = characters ? '' : (values('-d --delimiter')[0] ?? '\t') || '=';
  const isKept = (_: string, index: number) => lists(characters ?? fields, index + 1) !== has('--complement');
  return mapLines(content, (text) => {
    if (text.includes(delimiter)) return text.split(delimiter).filter(isKept).join(delimiter);
    return has('-s --only-delimited') ? undefined : text;
  });
}

interface SedCommand {
  applies(text: string): boolean;
  /** `s` for a substitution. */
  letter: string;
  replace(text: string): string | undefined;
  prints: boolean;
}

const sedCommand = onFirstUse(() => {
  const address = /(?:\/(?<address>(?:\\.|[^\\/])*)\/I?|(?<numbers>[\d$,]+))?\s*(?<negated>!?)\s*/;
  const untilMark = String.raw`(?:\\.|(?!\k<mark>)[^\\])*`;
  const substitution = String.raw`s(?<mark>[^\w\s])(?<from>${untilMark})\k<mark>(?<to>${untilMark})\k<mark>(?<flags>\w*)`;
  return compile('gy', /[\s;]*/, address, anyOf({ substitution, other: /(?<letter>[dpq])/ }), /[\s;]*/);
});

function commandOf(groups: Record<string, string | undefined>, dialect: Dialect): SedCommand {
  const { address, numbers, negated, from = '', to = '', flags = '', letter = 's' } = groups;
  const where = address === undefined ? undefined : new RegExp(sourceOf(address, dialect));
  const expression = new RegExp(sourceOf(from || (address ?? ''), dialect), flags.toLowerCase().replace(/[^gi]/g, ''));
  const replacement = to.replace(/\\(.)|[&$]/g, (piece, escaped?: string) => {
    if (escaped === undefined) return `$${piece}`;
    return /\d/.test(escaped) ? `$${escaped}` : escaped;
  });
  return {
    // Whichever lines a number picks, the others stay as they are.
    applies: (text) => (numbers ? letter === 'p' : (where?.test(text) ?? true) !== (negated === '!')),
    letter,
    replace: (text) => (text.search(expression) < 0 ? undefined : text.replace(expression, replacement)),
    prints: letter === 'p' || flags.includes('p'),
  };
}

function sedLine(line: string, commands: SedCommand[], isQuiet: boolean): string {
  const printed: string[] = [];
  let text = line;
  for (const { applies, letter, replace, prints } of commands) {
    if (!applies(text)) continue;
    if (letter === 'd') return printed.join('\n');
    const changed = letter === 's' ? replace(text) : text;
    text = changed ?? text;
    if (prints && changed !== undefined) printed.push(text);
  }
  return [...printed, isQuiet ? '' : text].join('\n');
}

export function sed({ args }: Call, content: Content): Content {
  const { values, operands, has } = parseArguments(args, '-e -f --expression');
  const script = (has('-e --expression') ? values('-e --expression') : operands.slice(0, 1)).join('\n');
  const found = [...script.matchAll(sedCommand())];
  if (has('-f') || found.map(([text]) => text).join('') !== script) return content;
  const commands = found.map(({ groups = {} }) => commandOf(groups, has('-E -r') ? 'extended' : 'basic'));
  const isQuiet = has('-n --quiet --silent');
  const sought = found.map(({ groups }) => `${groups?.address ?? ''} ${groups?.from ?? ''}`).join(' ');
  return mapLines(isQuiet ? withLinesFor(sought, content) : content, (text) => sedLine(text, commands, isQuiet));
}

/** The uses of a field that tell how long it is, or whether it is empty, and no more. */
const measuring = onFirstUse(() =>
  compile(
    'g',
    anyOf({
      length: /length\((?:[^()]|\([^()]*\))*\)/,
      fewCharacters: /substr\(\$\d, *(?:\d|length[^,]*), *\d\)/,
      comparison: /\$\d *(?:[!=]=|!?~|\?)|\( *!?\$\d *\)/,
      text: /"[^"]*"/,
    }),
  ),
);

function awkLine(line: string, action: string, separator: RegExp): string {
  const [, pattern, replacement = ''] = /g?sub\(\/([^/]*)\/, *"([^"]*)"\)/.exec(action) ?? [];
  const text = pattern === undefined ? line : line.replace(new RegExp(sourceOf(pattern, 'extended')), replacement);
  const fields = text.trim().split(separator);
  for (const [, index] of action.matchAll(/\$(\d) *= *"/g)) fields[Number(index) - 1] = '';
  const shown = action.replace(/\$\d *= *"[^"]*"/g, '').replace(measuring(), '');
  if (/\$(?![1-9]|NF)|\bprint *(?:[;}]|$)|\} *1\s*$/.test(shown)) return fields.join(' ');
  if (!/\bprint/.test(shown)) return '';
  const used = [...shown.matchAll(/\$(\d|NF)/g)].map(([, index]) => fields.at(index === 'NF' ? -1 : Number(index) - 1));
  return used.join(' ');
}

export function awk({ args }: Call, content: Content): Content {
  const { values, operands, has } = parseArguments(args, '-F -v -f');
  if (has('-f')) return content;
  const [whole = ''] = operands;
  const given = has('-F') ? values('-F')[0] || '=' : /\bFS *= *(?:OFS *= *)?"([^"]+)"/.exec(whole)?.[1];
  const separator = new RegExp(sourceOf(given ?? '\\s+', given?.length === 1 ? 'fixed' : 'extended'));
  const script = whole.replace(/\bBEGIN *\{[^}]*\}/, '').trim();
  const [, matching, equal, action = script] =
    /^(?:(?:\$[01] *~ *)?\/([^/]*)\/|\$1 *== *"(\w+)") *(\{[^{}]*\})?$/.exec(script) ?? [];
  const condition = matching ?? equal;
  if (condition === undefined)
    return script.includes('{') ? mapLines(content, (text) => awkLine(text, script, separator)) : content;
  const expression = new RegExp(equal ? `^${equal}$` : sourceOf(condition, 'extended'));
  const subject = (text: string) => (script.startsWith('$1') ? (text.split(separator)[0] ?? '') : text);
  return mapLines(withLinesFor(condition, content), (text) => {
    if (!expression.test(subject(text))) return undefined;
    return action === script ? text : awkLine(text, action, separator);
  });
}
