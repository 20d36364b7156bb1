// How the tools that search text read their arguments, and which secret files they go through.
import { type Arguments, parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { gitCall } from '../programs/git.ts';
import type { Facts } from '../types.ts';
import { type Reach, secretsInFolder } from './found-files.ts';
import type { Dialect } from './patterns.ts';

export interface Search {
  /** Files, folders and globs, as they were written. */
  paths: string[];
  /** Undefined when it does not go into folders. */
  reach?: Reach;
  /** Whether it prints only counts or the names of files. */
  isQuiet: boolean;
  patterns: string[];
  dialect: Dialect;
  given: Arguments;
}

const VALUED = [
  '-e -f --regexp --file -A -B -C -m --after-context --before-context --context --max-count',
  '--include --exclude --exclude-dir --ignore --ignore-dir -g --glob --iglob --type --type-not --max-depth',
].join(' ');
const OWN_VALUED: Record<string, string> = { rg: '-t -T -r --replace -j -M -d -E --color --sort', ag: '-G' };
const QUIET = '-q -c -l --quiet --silent --count --count-matches --files-with-matches --files-without-match --files';
/** The endings of the types that secret files have. Any other type is source code. */
const TYPE_GLOBS: Record<string, string> = { yaml: '*.{yml,yaml}', json: '*.json', toml: '*.toml', all: '*' };

const isGrep = (name: string) => /^[efgz]?grep$/.test(name);

function reachOfGrep({ has, values }: Arguments, args: string[]): Reach | undefined {
  if (!has('-r -R --recursive --dereference-recursive') && !args.some((arg) => /^(--directories=)?recurse$/.test(arg)))
    return undefined;
  return { hidden: true, ignored: true, only: values('--include'), except: values('--exclude --exclude-dir') };
}

function reachOfRipgrep({ has, values }: Arguments, args: string[]): Reach {
  const unrestricted =
    args
      .filter((arg) => /^-[a-zA-Z]+$|^--unrestricted$/.test(arg))
      .join('')
      .split('u').length - 1;
  const globs = values('-g --glob --iglob');
  const named = globs.filter((glob) => !glob.startsWith('!'));
  const types = values('-t --type').map((type) => TYPE_GLOBS[type] ?? `*.${type}`);
  // A glob that names a file overrides whatever would hide it.
  return {
    hidden: named.length > 0 || unrestricted > 1 || has('--hidden -.'),
    ignored: named.length > 0 || unrestricted > 0 || has('--no-ignore --no-ignore-vcs'),
    only: [...named, ...types],
    except: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

function reachOf(name: string, given: Arguments, args: string[]): Reach | undefined {
  const { has, values } = given;
  if (isGrep(name)) return reachOfGrep(given, args);
  if (name === 'rg') return reachOfRipgrep(given, args);
  if (name === 'git') return { hidden: true, ignored: !has('--exclude-standard'), only: [], except: [] };
  const seesAll = name === 'ack' || has('-u --unrestricted');
  return {
    hidden: seesAll || has('--hidden'),
    ignored: seesAll || has('-U --skip-vcs-ignores'),
    only: values('-G').map((part) => `*${part.replace(/[\\^$]/g, '')}*`),
    except: values('--ignore --ignore-dir'),
  };
}

function dialectOf(name: string, { has }: Arguments): Dialect {
  if (name === 'fgrep' || has('-F -Q --fixed-strings --literal')) return 'fixed';
  const isBasic = name === 'git' || (isGrep(name) && name !== 'egrep');
  return isBasic && !has('-E -P --extended-regexp --perl-regexp') ? 'basic' : 'extended';
}

/** Of `git grep`, only the forms that leave the tracked files count. */
function argumentsOf(call: Call): string[] | undefined {
  if (call.name !== 'git') return isGrep(call.name) || /^(rg|ag|ack)$/.test(call.name) ? call.args : undefined;
  if (!call.args.includes('grep')) return undefined;
  const { verb, args, has } = gitCall(call);
  return verb === 'grep' && has('--no-index --no-exclude-standard') ? args : undefined;
}

export function searchOf(call: Call): Search | undefined {
  const args = argumentsOf(call);
  if (!args) return undefined;
  const { name } = call;
  const given = parseArguments(args, `${VALUED} ${OWN_VALUED[name] ?? ''}`);
  const skipped = given.has('-e -f --regexp --file') ? 0 : 1;
  return {
    paths: given.operands.slice(skipped),
    reach: reachOf(name, given, args),
    isQuiet: given.has(QUIET) || (name !== 'rg' && given.has('-L --name-only')),
    patterns: [...given.values('-e --regexp'), ...given.operands.slice(0, skipped)].flatMap((text) => text.split('\n')),
    dialect: dialectOf(name, given),
    given,
  };
}

/** The secret files in the folders that a search goes through. */
export function secretsSearched(call: Call, facts: Facts): string[] {
  const { paths = [], reach, isQuiet } = searchOf(call) ?? {};
  if (!reach || isQuiet || (paths.length === 0 && call.stdin !== '' && /^(rg|ag|ack)$/.test(call.name))) return [];
  return (paths.length > 0 ? paths : ['.']).flatMap((path) => secretsInFolder(path, reach, call, facts));
}
