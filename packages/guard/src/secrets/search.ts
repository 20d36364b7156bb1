// How the tools that search text read their arguments, and which lines they print.
import { type Arguments, parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { gitCall } from '../programs/git.ts';
import { hasUnknown } from '../unknown.ts';
import { type Content, mapLines, withLinesFor } from './content.ts';
import type { Reach } from './found-files.ts';
import { type Dialect, sourceOf } from './patterns.ts';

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

function expressionOf({ patterns, dialect, given }: Search, name: string, flags = ''): RegExp {
  const isSmart = (name === 'ag' || given.has('-S --smart-case')) && !/[A-Z]/.test(patterns.join(''));
  const ignoresCase = isSmart || given.has('-i --ignore-case') || patterns.some((text) => text.includes('(?i)'));
  let source = `(?:${patterns.map((pattern) => sourceOf(pattern, dialect)).join('|')})`;
  if (given.has('-w --word-regexp')) source = `(?<!\\w)${source}(?!\\w)`;
  if (given.has('-x --line-regexp')) source = `^${source}$`;
  return new RegExp(source, ignoresCase ? `i${flags}` : flags);
}

function withNeighbours(content: Content, expression: RegExp, { values }: Arguments): Content {
  const most = (options: string) => Math.max(0, ...values(`${options} -C --context`).map((text) => Number(text) || 0));
  const [before, after] = [most('-B --before-context'), most('-A --after-context')];
  const { lines, layout, density } = content;
  // Nothing is known about the order of stand-ins.
  const opensSecrets = density === 'dense' || (density === 'sparse' && /env|data/i.test(expression.source));
  if (layout && before + after > 0 && opensSecrets) return content;
  const hits = lines.map(({ text }) => expression.test(text));
  const isNear = (index: number) => hits.slice(Math.max(index - after, 0), index + before + 1).includes(true);
  return { ...content, lines: lines.filter((_, index) => (layout && !content.isRead ? hits[index] : isNear(index))) };
}

/** What a search prints of some content. */
export function searched(search: Search, name: string, whole: Content): Content {
  const { given, patterns, isQuiet } = search;
  if (isQuiet) return { ...whole, lines: [] };
  const isUnknown = whole.isOpaque || given.has('-f --file') || patterns.some(hasUnknown);
  if (isUnknown) return whole.density === 'dense' ? whole : { ...whole, lines: [] };
  const expression = expressionOf(search, name);
  if (given.has('-v --invert-match')) return mapLines(whole, (text) => (expression.test(text) ? undefined : text));
  const content = withLinesFor(patterns.join(' '), whole);
  if (!given.has('-o --only-matching')) return withNeighbours(content, expression, given);
  const everywhere = expressionOf(search, name, 'g');
  return mapLines(content, (text) => text.match(everywhere)?.join('\n'));
}
