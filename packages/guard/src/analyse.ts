// Works out what a command line would do, without running any of it.
import { analysisWith, followProgram, type Knowledge } from './analysis.ts';
import { isRehearsal } from './args.ts';
import { type Analysis, type Call, type Program, type Scope, Unreadable } from './effects.ts';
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
import { followExecutable, followShellFile } from './scripts/files.ts';
import { withSingleSlash } from './shell/cmd.ts';
import { followPosix } from './shell/posix.ts';
import { followWindows } from './shell/windows.ts';
import { taskRunners } from './tasks/runners.ts';
import type { Facts, Shell } from './types.ts';
import { DOWNLOADED, isWhollyUnknown, UNKNOWN_OUTPUT } from './unknown.ts';
import { whyUnreadable } from './unreadable.ts';

const everything: Knowledge = {
  script: (source, shell, scope, stdin, analysis) =>
    shell === 'posix'
      ? followPosix(source, scope, stdin, analysis)
      : followWindows(source, shell, scope, stdin, analysis),
  run: follow,
};

export const startAnalysis = (facts: Facts): Analysis => analysisWith(everything, facts);

function follow(program: string, call: Call, analysis: Analysis): string {
  const { name, args } = call;
  if (program.startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  // `$SUDO rm …` runs the rest whether the variable is set or not.
  if (isWhollyUnknown(program) && name !== 'cmd')
    return args[0]?.startsWith('-') ? UNKNOWN_OUTPUT : analysis.run(args, call) || UNKNOWN_OUTPUT;

  const handedOn = followShellFile(call, analysis) ?? followRunner(call, analysis);
  const isRun = handedOn === undefined && (name === 'echo' || !isRehearsal(args, name));
  const spelled = name === 'robocopy' ? { ...call, args: args.map(withSingleSlash) } : call;
  const output = isRun ? followProgram(spelled, knownProgram(name), analysis) : handedOn;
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
