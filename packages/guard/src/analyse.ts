// Works out what a command line would do, without running any of it.
import { isRehearsal } from './args.ts';
import { type Analysis, type Call, type Program, type Scope, Unreadable } from './effects.ts';
import { baseName } from './paths.ts';
import { archivePrograms } from './programs/archives.ts';
import { basicPrograms } from './programs/basics.ts';
import { copyPrograms } from './programs/copies.ts';
import { databasePrograms } from './programs/databases.ts';
import { filePrograms } from './programs/files.ts';
import { finders } from './programs/finders.ts';
import { git } from './programs/git.ts';
import { interpreters } from './programs/interpreters.ts';
import { packagePrograms } from './programs/packages.ts';
import { readers } from './programs/readers.ts';
import { wrappers } from './programs/wrappers.ts';
import { startScripts } from './scripts/bounds.ts';
import { followExecutable, followShellFile } from './scripts/files.ts';
import { withSingleSlash } from './shell/cmd.ts';
import { followPosix } from './shell/posix.ts';
import { followWindows } from './shell/windows.ts';
import { taskRunners } from './tasks/runners.ts';
import type { Facts, Shell } from './types.ts';
import { DOWNLOADED, isWhollyUnknown, UNKNOWN_OUTPUT, unknown } from './unknown.ts';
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

export function startAnalysis(facts: Facts): Analysis {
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
      return nested(() =>
        shell === 'posix'
          ? followPosix(source, scope, stdin, analysis)
          : followWindows(source, shell, scope, stdin, analysis),
      );
    },
    run: ([program, ...args], from) =>
      program === undefined
        ? ''
        : nested(() => followOrSkip(program, { ...from, name: programName(program), args }, analysis)),
  };
  return analysis;
}

/** A fault over one command must not cost the verdict on the others. */
function followOrSkip(program: string, call: Call, analysis: Analysis): string {
  try {
    return follow(program, call, analysis);
  } catch (error) {
    if (isLimit(error)) throw error;
    analysis.gaps.push({ why: whyUnreadable(error), script: analysis.origins.at(-1) });
    return UNKNOWN_OUTPUT;
  }
}

function follow(program: string, call: Call, analysis: Analysis): string {
  const { name, args } = call;
  if (program.startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  // `$SUDO rm …` runs the rest whether the variable is set or not.
  if (isWhollyUnknown(program) && name !== 'cmd')
    return args[0]?.startsWith('-') ? UNKNOWN_OUTPUT : analysis.run(args, call) || UNKNOWN_OUTPUT;

  const handedOn = followShellFile(call, analysis) ?? followRunner(call, analysis);
  const isRun = handedOn === undefined && (name === 'echo' || !isRehearsal(args, name));
  const output = isRun ? followProgram(call, analysis) : handedOn;
  // A script or a task is judged both by its name and by what is in it.
  followTasks(call, analysis);
  return followExecutable(program, call, analysis) ?? output ?? UNKNOWN_OUTPUT;
}

/** A task file that cannot be read is no reason to stop the line. */
function followTasks(call: Call, analysis: Analysis): void {
  try {
    taskRunners.get(call.name)?.(call, analysis);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    analysis.gaps.push({ why: whyUnreadable(error), script: { name: `what ${call.name} runs`, saved: true } });
  }
}

function followProgram(given: Call, analysis: Analysis): string | undefined {
  // Rules read a call after the whole line, when a later `cd` may have moved the shell.
  const scope = /^(cd|pushd|popd)$/.test(given.name) ? given.scope : { ...given.scope };
  const call = { ...given, scope, args: given.name === 'robocopy' ? given.args.map(withSingleSlash) : given.args };
  analysis.effects.push({ kind: 'run', call });
  return knownProgram(call.name)?.(call, analysis);
}

/** A program that only runs another command, or some code, is not a step of its own. */
function followRunner(call: Call, analysis: Analysis): string | undefined {
  for (const runners of [wrappers, interpreters, packagePrograms]) {
    const output = runners.get(call.name)?.(call, analysis);
    if (output !== undefined) return output;
  }
  return undefined;
}

function knownProgram(name: string): Program | undefined {
  if (name === 'git') return git;
  const tables = [basicPrograms, filePrograms, copyPrograms, archivePrograms, readers, finders, databasePrograms];
  return tables.find((table) => table.has(name))?.get(name);
}

/** The effects that were found, and why the rest could not be read, if it could not. */
export function analyse(command: string, shell: Shell, scope: Scope, facts: Facts): Pick<Analysis, 'effects' | 'gaps'> {
  const analysis = startAnalysis(facts);
  try {
    analysis.script(command, shell, scope);
  } catch (error) {
    analysis.gaps.push({ why: whyUnreadable(error) });
  }
  return analysis;
}
