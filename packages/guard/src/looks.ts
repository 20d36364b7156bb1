// Most of an agent's calls only look at ordinary files. This clears the plainest of them with no shell parser and no
// table of rules, so that a hook need not load those. It can only say yes: any doubt is for the whole guard.
import { analysisWith, followProgram, type Knowledge } from './analysis.ts';
import { isRehearsal } from './args.ts';
import { matchOwnCommandRules } from './custom.ts';
import { type Analysis, type Effect, type Scope, Unreadable } from './effects.ts';
import { effectsOf, type FileAction } from './file-action.ts';
import { basicPrograms } from './programs/basics.ts';
import { git } from './programs/git.ts';
import { readers } from './programs/readers.ts';
import { changesNoFile } from './read-only-programs.ts';
import { isSecret } from './rules/secret-files.ts';
import { type CommandSetting, type Setting, sceneOf } from './setting.ts';
import { type PlainCommand, plainCommands } from './shell/plain-words.ts';
import type { Facts, Shell } from './types.ts';
import { UNKNOWN_OUTPUT } from './unknown.ts';

/** A command, or a call of a host's own file tool. */
export type Look = FileAction | { kind: 'command'; command: string; shell?: Shell };

/** When these change no file, a rule can object only to a file that they read. A test holds this against every rule. */
export const LOOKING_PROGRAMS: ReadonlySet<string> = new Set([
  ...['cat', 'head', 'tail', 'nl', 'od', 'diff', 'comm', 'cut', 'tr', 'jq', 'sed', 'sort', 'uniq', 'column'],
  ...['grep', 'egrep', 'fgrep', 'rg', 'ls', 'tree', 'wc', 'stat', 'du', 'df', 'cmp', 'git'],
  ...['echo', 'pwd', 'cd', 'true', 'which', 'basename', 'dirname', 'realpath'],
]);
const LOOKING_VERBS = ['status', 'diff', 'log', 'show', 'blame', 'ls-files', 'rev-parse', 'branch'];
const LISTS_BRANCHES = /^(-[arv]+|--(all|list|show-current))$/;

function onlyLooks({ words: [program = '', ...args] }: PlainCommand): boolean {
  if (!LOOKING_PROGRAMS.has(program) || !changesNoFile(program, args) || isRehearsal(args, program)) return false;
  // The whole guard takes even a quoted name for a variable that is printed.
  if (program === 'echo') return !args.some((arg) => arg.includes('$'));
  if (program !== 'git') return true;
  const [verb = '', ...rest] = args[0] === '--no-pager' ? args.slice(1) : args;
  return LOOKING_VERBS.includes(verb) && (verb !== 'branch' || rest.every((arg) => LISTS_BRANCHES.test(arg)));
}

/** The folder is certain only after a `cd` that comes first, and that all the rest depends on. */
function hasOneFolder([first, ...rest]: readonly PlainCommand[]): boolean {
  if (rest.some(({ words }) => words[0] === 'cd')) return false;
  return (
    first?.words[0] !== 'cd' || (rest[0]?.after === '&&' && rest.every(({ after }) => after === '&&' || after === '|'))
  );
}

function lookingCommands(command: string, shell: Shell = 'posix'): PlainCommand[] | undefined {
  const commands = shell === 'posix' ? plainCommands(command) : undefined;
  return commands?.every(onlyLooks) && hasOneFolder(commands) ? commands : undefined;
}

const looking: Knowledge = {
  script(source, shell, scope, _, analysis) {
    const commands = lookingCommands(source, shell);
    if (!commands) throw new Unreadable('it does more than look');
    return commands.reduce(
      (output, { words, after }) => analysis.run(words, { text: source, stdin: after === '|' ? output : '', scope }),
      '',
    );
  },
  run(program, call, analysis) {
    const known = program === 'git' ? git : (basicPrograms.get(program) ?? readers.get(program));
    return followProgram(call, known, analysis) ?? UNKNOWN_OUTPUT;
  },
};

function follow(look: Look, scope: Scope, analysis: Analysis): Effect[] {
  if (look.kind !== 'command') return effectsOf(look, scope, analysis);
  analysis.script(look.command, look.shell ?? 'posix', scope);
  return analysis.effects;
}

/** All that a call does, if that is only to run those programs and read files. */
function plainEffects(look: Look, { scope, facts }: { scope: Scope; facts: Facts }): Effect[] | undefined {
  const analysis = analysisWith(looking, facts);
  try {
    const effects = follow(look, scope, analysis);
    const isPlain = analysis.gaps.length === 0 && effects.every(({ kind }) => kind === 'run' || kind === 'read');
    return isPlain ? effects : undefined;
  } catch {
    return undefined;
  }
}

/** A short cut to `isReadOnly`, which is true of whatever this is true of. */
export const isPlainlyReadOnly = (command: string, shell?: Shell): boolean =>
  lookingCommands(command, shell) !== undefined;

/** True only if the whole guard would find nothing in the call, and warn of nothing. */
export function isHarmlessLook(look: Look, setting: Partial<Setting> = {}): boolean {
  if (look.kind === 'write' || look.kind === 'delete') return false;
  const scene = sceneOf(setting);
  const { facts, policy } = scene;
  const effects = policy.enable?.length ? undefined : plainEffects(look, scene);
  const isSensitive = (effect: Effect) =>
    'path' in effect && (isSecret(effect, facts) || facts.isKeptFromAgents?.(effect.path));
  if (!effects || effects.some(isSensitive)) return false;
  if (look.kind !== 'command' || policy.rules.length === 0) return true;
  const calls = () => plainCommands(look.command)?.map(({ words }) => words) ?? [];
  const { matches, warnings } = matchOwnCommandRules(look.command, effects, policy, calls);
  return matches.length + warnings.length === 0;
}

/** As `filesOf`, for a command that is plainly read-only. Undefined for any other. */
export function filesLookedAt(command: string, setting: CommandSetting = {}): string[] | undefined {
  const effects = plainEffects({ kind: 'command', command, shell: setting.shell }, sceneOf(setting));
  return effects?.flatMap((effect) => ('path' in effect ? [effect.path] : []));
}
