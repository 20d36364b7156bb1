// Which parts of a script do not run: functions that nothing calls, and branches that its arguments rule out.
import { closingOf, expressionAt, splitOutside } from './chains.ts';
import { bindingAt, type Definition, endOfBody, holds, type Outline, type Span } from './outline.ts';
import { stringsIn, type Text } from './text.ts';

type Script = Text & Outline & { args: readonly string[] };

const MAX_BRANCHES = 500;
const OPTION = /^(?:args|opts|options|flags|argv|values)\.(\w+)$/;
const AMONG_ARGUMENTS = [
  /^§\d+ in (sys\.argv|args|argv)\b/,
  /\b(argv|args|ARGV|flags)\b[^§]{0,20}\.(includes|has|include\?)\(§\d+\)$/,
];
const CHOICE = /argv|ARGV|\bargs\b|^(sub)?(command|cmd|action|mode|task)$/;
/** A function that a server calls for each request. */
const HANDLER = /, ?(?:async ?)?(?:function ?)?(?=\(_?(?:req|request|ctx)\b)/g;

const spelled = (name: string) => name.replace(/[-_]/g, '').toLowerCase();

/** Whether a word is none of the arguments, and is not what the script falls back on either. */
function isNotGiven(word: string, script: Script): boolean {
  const fallbacks = stringsIn(script.bare.match(/(default ?[=:]|\|\||\?\?|\belse|\bor) ?§\d+/g)?.join() ?? '', script);
  // A short option may be another name for any long one.
  const mayBeShort = word.startsWith('--') && script.args.some((arg) => /^-\w/.test(arg));
  const given = [...script.args.flatMap((arg) => arg.split('=')), ...fallbacks];
  return !mayBeShort && !given.some((arg) => spelled(arg) === spelled(word));
}

function isFalse(condition: string, place: number, script: Script, depth = 0): boolean {
  const [word = ''] = stringsIn(condition, script);
  if (AMONG_ARGUMENTS.some((test) => test.test(condition)))
    return !/^(!|not )/.test(condition) && isNotGiven(word, script);
  const [, subject] = /^([^=!]+?) ?===? ?§\d+$/.exec(condition) ?? [];
  if (subject) return CHOICE.test(subject) && isNotGiven(word, script);
  const [, option] = OPTION.exec(condition) ?? [];
  if (option) {
    const isSwitch = script.strings.some(({ text }) => text.startsWith('--') && spelled(text) === spelled(option));
    return isSwitch && isNotGiven(`--${option}`, script);
  }
  if (depth > 0 || !/^\w+$/.test(condition)) return false;
  const bound = bindingAt(condition, place, script);
  return isFalse(bound?.expression() ?? `args.${condition}`, place, script, 1);
}

function branchAt(start: number, from: number, script: Script): Span[] {
  const { bare, language, functions } = script;
  const hasBrackets = language !== 'python' && bare[from] === '(';
  const [header = ''] = hasBrackets
    ? [bare.slice(from, closingOf(bare, from) + 1)]
    : expressionAt(bare, from).split(/:(?!\])/);
  const condition = (hasBrackets ? header.slice(1, -1) : header).slice(0, 200).trim();
  const end = () => endOfBody(script, start, from + header.length);
  const isEither = / or |\|\|/.test(condition);
  const parts = splitOutside(condition, language === 'python' ? ' and ' : '&&');
  if (!isEither && parts.some((part) => isFalse(part, start, script))) return [{ start, end: end() }];

  // `if not args.apply: return` skips the rest of its function.
  const [, negated] = /^(?:not |!)(.*)/.exec(condition) ?? /^(§\d+ not in .*)/.exec(condition) ?? [];
  if (!negated || !isFalse(negated.replace(' not in ', ' in '), start, script)) return [];
  const leaves = /\b(return|exit|raise|throw)\b/.test(bare.slice(from, end()));
  return leaves ? [{ start: end(), end: functions.findLast((each) => holds(each, start))?.end ?? bare.length }] : [];
}

function caseAt(start: number, label: string, script: Script): Span[] {
  const { bare } = script;
  const header = bare.lastIndexOf('switch', start);
  const subject = /^switch ?\((.*)\)/.exec(bare.slice(header, header + 100))?.[1];
  const length = bare.slice(start + label.length).search(/\b(case §|default:|break\b|return\b)/);
  const isRuledOut = CHOICE.test(subject ?? '') && stringsIn(label, script).every((word) => isNotGiven(word, script));
  return isRuledOut ? [{ start, end: start + label.length + length }] : [];
}

function ruledOut(script: Script): Span[] {
  const { bare } = script;
  const first = (pattern: RegExp) => [...bare.matchAll(pattern)].slice(0, MAX_BRANCHES);
  return [
    ...first(/(?<=^[ \t]{0,40}|[;{}] ?|else )(?:el)?if ?(?=[\w(!§])/gm).flatMap(({ 0: word, index }) =>
      branchAt(index, index + word.length, script),
    ),
    ...first(/(?:case §\d+:\s*)+/g).flatMap(({ 0: label, index }) => caseAt(index, label, script)),
    ...first(HANDLER).map(({ 0: lead, index }) => ({
      start: index,
      end: endOfBody(script, index, closingOf(bare, index + lead.length) + 1),
    })),
  ];
}

/** A decorator makes a function a subcommand, which runs when it is asked for or is the only one. */
function isChosenCommand({ name, start }: Definition, script: Script): boolean {
  const decorators = /(?:@.*\n\s*)+(?:async )?$/.exec(script.bare.slice(Math.max(start - 400, 0), start))?.[0] ?? '';
  if (!/@[\w.]*(command|task)\b/.test(decorators)) return false;
  const isOnly = script.bare.split(/@[\w.]*\.command\b/).length === 2;
  return isOnly || [name, ...stringsIn(decorators, script).slice(0, 1)].some((word) => !isNotGiven(word, script));
}

/** Tests whether a place in the script may run. */
export function reachOf(script: Script): (place: number) => boolean {
  const { functions, mentions, args } = script;
  const skipped = ruledOut(script);
  const called = new Set(functions.filter((each) => args.includes(each.name) || isChosenCommand(each, script)));
  const ownerOf = (place: number) => functions.findLast((each) => holds(each, place));
  const isSkipped = (place: number) => skipped.some((span) => holds(span, place));

  const callees = new Map<Definition | undefined, Set<Definition>>();
  for (const each of functions)
    for (const place of mentions.get(each.name)?.slice(0, 50) ?? [])
      if (!isSkipped(place)) callees.set(ownerOf(place), (callees.get(ownerOf(place)) ?? new Set()).add(each));
  for (const each of callees.get(undefined) ?? []) called.add(each);
  // A set's loop also visits what is added to it meanwhile.
  for (const caller of called) for (const each of callees.get(caller) ?? []) called.add(each);

  return (place) => {
    const owner = ownerOf(place);
    return (!owner || called.has(owner)) && !isSkipped(place);
  };
}
