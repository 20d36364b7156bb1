// The state and the bounds of one analysis, whichever shells and programs it knows.
import { type Analysis, type Call, type Program, type Scope, Unreadable } from './effects.ts';
import { baseName } from './paths.ts';
import { startScripts } from './scripts/bounds.ts';
import type { Facts, Shell } from './types.ts';
import { UNKNOWN_OUTPUT, unknown } from './unknown.ts';
import { isLimit, startTimer, TOO_SLOW, whyUnreadable } from './unreadable.ts';

const MAX_LENGTH = 256 * 1024;
const MAX_NESTING = 24;
const MAX_STEPS = 30_000;
const TIME_LIMIT_MS = 1500;
/** A line of no more steps than this is read to its end, however long its scripts took. */
const FEW_STEPS = 200;

export function programName(word: string): string {
  if (word === unknown('COMSPEC')) return 'cmd';
  const name = baseName(word.replaceAll('\\', '/'))
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|com)$/, '');
  return name.replace(/^(python|pypy|perl|ruby|php|pip)[\d.]+$/, '$1').replace(/^keelson-.*/, 'keelson');
}

/** The shells and programs that an analysis can follow. */
export interface Knowledge {
  script(source: string, shell: Shell, scope: Scope, stdin: string, analysis: Analysis): string;
  /** `program` is the first word of the call, as it was written. */
  run(program: string, call: Call, analysis: Analysis): string;
}

export function analysisWith(knowledge: Knowledge, facts: Facts): Analysis {
  let nesting = 0;
  let steps = 0;
  const scripts = startScripts();
  const isLate = startTimer(TIME_LIMIT_MS);
  function nested(work: () => string): string {
    if (++nesting > MAX_NESTING) throw new Unreadable(`it nests commands more than ${MAX_NESTING} deep`);
    analysis.step();
    try {
      const output = work();
      return output.length > MAX_LENGTH ? UNKNOWN_OUTPUT : output;
    } finally {
      nesting -= 1;
    }
  }

  const analysis: Analysis = {
    facts,
    effects: [],
    gaps: [],
    written: new Map(),
    tested: new Set(),
    origins: [],
    within(origin, work) {
      const outerNesting = nesting;
      nesting = 0;
      scripts.follow(origin, work, analysis);
      nesting = outerNesting;
    },
    step() {
      if (analysis.origins.length > 0) return scripts.step(analysis);
      if (++steps > MAX_STEPS || analysis.effects.length > MAX_STEPS) throw new Unreadable('it runs too many commands');
      if (steps > FEW_STEPS && isLate()) throw new Unreadable(TOO_SLOW);
    },
    script(source, shell, scope, stdin = '') {
      if (source.length > MAX_LENGTH) throw new Unreadable('it is longer than 256 KB');
      return nested(() => knowledge.script(source, shell, scope, stdin, analysis));
    },
    run: ([program, ...args], from) =>
      program === undefined
        ? ''
        : nested(() => followOrSkip(knowledge, program, { ...from, name: programName(program), args }, analysis)),
  };
  return analysis;
}

/** A fault over one command must not cost the verdict on the others. */
function followOrSkip(knowledge: Knowledge, program: string, call: Call, analysis: Analysis): string {
  try {
    return knowledge.run(program, call, analysis);
  } catch (error) {
    if (isLimit(error)) throw error;
    analysis.gaps.push({ why: whyUnreadable(error), script: analysis.origins.at(-1) });
    return UNKNOWN_OUTPUT;
  }
}

/** Notes that a program runs, and follows it if it is known. */
export function followProgram(given: Call, known: Program | undefined, analysis: Analysis): string | undefined {
  // Rules read a call after the whole line, when a later `cd` may have moved the shell.
  const scope = /^(cd|pushd|popd)$/.test(given.name) ? given.scope : { ...given.scope };
  const call = { ...given, scope };
  analysis.effects.push({ kind: 'run', call });
  return known?.(call, analysis);
}
