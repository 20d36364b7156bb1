// What keeps a test from running, or from failing.
import { argumentsOf, fieldOf, part, pathOf, show, type Term } from '../terms/term.ts';

export type Effect = 'skipped' | 'focused' | 'inverted' | 'retried' | 'uncollected' | 'self-approving';

export interface Mark {
  effect: Effect;
  /** The code that does it. */
  by: Term;
  /** Whether that depends on a condition. */
  isConditional?: boolean;
}

interface MarkRule {
  effect: Effect;
  name: RegExp;
  isConditional?: boolean;
}

/** Modifiers, options, decorators, annotations and attributes, by their last name. */
const TAGS: MarkRule[] = [
  { effect: 'skipped', name: /^(skip|todo|fixme|pending|ignore|Ignore|Disabled)$/ },
  {
    effect: 'skipped',
    name: /^(skip_?[iI]f\w*|skipUnless|runIf|(Dis|En)abled(If|On|For|In)\w*)$/,
    isConditional: true,
  },
  { effect: 'focused', name: /^only$/ },
  { effect: 'inverted', name: /^(xfail|expectedFailure|fails?|failing|should_panic)$/ },
  { effect: 'retried', name: /^(flaky|retry|retries|Retry\w*|RepeatedIfExceptionsTest)$/ },
];

/** Calls in the body of a test or of its set-up, by their whole path. */
const CALLS: MarkRule[] = [
  { effect: 'skipped', name: /^(t|b|tb|tt|\w+\.T)\.Skip(f|Now)?$/ },
  { effect: 'skipped', name: /^(pytest|this|t|ctx|context|test)\.(skip|todo|fixme)$|^(skip|pending)$/ },
  { effect: 'skipped', name: /(^|\.)(skipTest|SkipTest)$|^Assumptions\.abort$/ },
  {
    effect: 'skipped',
    name: /(^|\.)(importorskip|assume(True|False|That|NotNull)|assumingThat)(\.|$)/,
    isConditional: true,
  },
  { effect: 'inverted', name: /^(pytest\.xfail|test\.fail)$/ },
  { effect: 'retried', name: /^(jest\.retryTimes|this\.retries)$/ },
];

const markBy = (rules: MarkRule[], name: string, by: Term): Mark[] =>
  rules.filter((rule) => rule.name.test(name)).map(({ effect, isConditional }) => ({ effect, isConditional, by }));

export const marksOfName = (name: string, by: Term): Mark[] => markBy(TAGS, name, by);

export const marksOfCall = (call: Term): Mark[] => markBy(CALLS, pathOf(call), call);

/** `{ skip: true }` and the like. */
export function marksOfOptions(options: Term): Mark[] {
  const isOn = (option: Term) => option.kind === 'pair' && !['false', '0'].includes(show(part(option, 1)));
  return options.parts.filter(isOn).flatMap((option) => marksOfName(part(option, 0).text, option));
}

export function marksOfTag(tag: Term): Mark[] {
  const name = pathOf(tag).split('.').at(-1) ?? '';
  const args = argumentsOf(tag);
  if (tag.kind === 'list') return tag.parts.flatMap(marksOfTag);
  if (name === 'cfg') return args.map(show).join() === 'test' ? [] : [{ effect: 'uncollected', by: tag }];
  if (name === 'cfg_attr') return args.slice(1).flatMap(marksOfTag);
  if (name !== 'Test') return marksOfName(name, tag);
  if (fieldOf(args, 'enabled')?.text === 'false') return [{ effect: 'skipped', by: tag }];
  return fieldOf(args, 'expected', 'expectedExceptions') ? [{ effect: 'inverted', by: tag }] : [];
}
