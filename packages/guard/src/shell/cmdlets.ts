// PowerShell's cmdlets and .NET calls, as the POSIX commands that do the same.
import { type Analysis, byName, type Call } from '../effects.ts';
import { redirectTo, touch } from '../programs/touch.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';

interface Parameters {
  /** The paths, named or in first place, or else from the pipeline. */
  paths: string[];
  positional: string[];
  has(name: string): boolean;
  values(...names: string[]): string[];
}

type Cmdlet = (parameters: Parameters, run: (...words: string[]) => string, call: Call, analysis: Analysis) => string;

/** The parameters that take a value. They can be shortened to three letters, and the first that fits is meant. */
const VALUED = (
  'path literalpath filepath destination newname value filter include exclude erroraction ea encoding itemtype ' +
  'name pattern depth uri outfile method command argumentlist childpath totalcount tail query inputobject'
).split(' ');
/** After the value of any other parameter, words are positional again. */
const TAKES_LIST = /^(path|literalpath|include|exclude|argumentlist)$/;

/** Adds a parameter to `named`, and returns its full name if its value is still to come. */
function nameParameter(named: Map<string, string[]>, written: string, attached = ''): string | undefined {
  const name = written.toLowerCase();
  const valued = VALUED.find((known) => known === name || (name.length > 2 && known.startsWith(name)));
  if (attached.toLowerCase() !== '$false') named.set(valued ?? name, attached ? [attached] : []);
  return attached ? undefined : valued;
}

function sortArguments(args: string[]): { named: Map<string, string[]>; positional: string[] } {
  const named = new Map<string, string[]>();
  const positional: string[] = [];
  let awaited: string | undefined;
  for (const arg of args) {
    const [, name, attached] = /^-([a-z]+)(?::(.*))?$/i.exec(arg) ?? [];
    if (name !== undefined) awaited = nameParameter(named, name, attached);
    else if (awaited === undefined) positional.push(arg);
    else {
      named.get(awaited)?.push(arg);
      if (!TAKES_LIST.test(awaited)) awaited = undefined;
    }
  }
  return { named, positional };
}

function parametersOf({ args, stdin }: Call): Parameters {
  const { named, positional } = sortArguments(args);
  const values = (...names: string[]) => names.flatMap((name) => named.get(name) ?? []);
  const candidates = [values('path', 'literalpath', 'filepath'), positional, stdin.split('\n').filter(Boolean)];
  return {
    paths: candidates.find((list) => list.length > 0) ?? [],
    positional,
    values,
    has: (name) => [...named.keys()].some((given) => name.startsWith(given) || /^(rf|fr)$/.test(given)),
  };
}

function narrowed({ paths, values, has }: Parameters, fallback: string[]): string[] {
  const filters = values('filter', 'include');
  const names = filters.length > 0 ? filters : fallback;
  if (names.length === 0) return paths;
  return (paths.length > 0 ? paths : ['.']).flatMap((path) =>
    names.map((name) => `${path.replace(/[\\/]\*$/, '')}/${has('recurse') ? '**/' : ''}${name}`),
  );
}

const transfer =
  (program: string): Cmdlet =>
  (parameters, run) => {
    const named = parameters.values('path', 'literalpath').length > 0 ? parameters.positional : [];
    return run(
      program,
      ...(parameters.has('recurse') ? ['-r'] : []),
      '--',
      ...parameters.paths,
      ...named,
      ...parameters.values('destination', 'newname'),
    );
  };

const write =
  (append: boolean): Cmdlet =>
  (parameters, _, call, analysis) => {
    const content = parameters.values('value')[0] ?? parameters.positional[1] ?? (call.stdin || UNKNOWN_OUTPUT);
    redirectTo(analysis, parameters.paths[0] ?? '', content, append || parameters.has('append'), call);
    return '';
  };

const cmdlets = byName<Cmdlet>({
  'remove-item rm ri del erase rd rmdir': (parameters, run) =>
    run('rm', parameters.has('recurse') ? '-r' : '-f', '--', ...narrowed(parameters, [])),
  'get-childitem gci ls dir': (parameters) => {
    const [path, filter] = parameters.positional;
    if (filter) return narrowed({ ...parameters, paths: [path ?? '.'] }, [filter]).join('\n');
    const [, folder, glob] = /^(?:(.*)[\\/])?([^\\/]*\*[^\\/]*)$/.exec(parameters.paths[0] ?? '') ?? [];
    return narrowed(glob ? { ...parameters, paths: [folder ?? '.'] } : parameters, [glob ?? '*']).join('\n');
  },
  'get-item gi resolve-path convert-path': ({ paths }) => paths.join('\n'),
  'join-path': ({ paths, values }) => [...paths, ...values('childpath')].join('/'),
  'where-object where ?': (_, __, { stdin, args }) => {
    const name = /(?:name|extension)\W*\s-(?:eq|like)\s(\S+)/i.exec(args.join(' ').replace(/\s+/g, ' '))?.[1];
    return name ? stdin.replace(/\*$/gm, name.startsWith('.') ? `*${name}` : name) : stdin;
  },
  'select-object select sort-object sort out-string foreach-object % tee-object': (_, __, { stdin }) => stdin,
  'set-location sl cd chdir push-location pushd': ({ paths }, run) => run('pushd', ...paths),
  'pop-location': (_, run) => run('popd'),
  'get-location gl': (_, run) => run('pwd'),
  'new-temporaryfile': (_, run) => run('mktemp'),
  'test-path': ({ paths }, run) => run('test', '-e', ...paths),
  'get-content gc cat type': ({ paths }, run) => run('cat', '--', ...paths),
  'select-string sls': ({ values, positional }, run) =>
    run('grep', '--', '.', ...values('path', 'literalpath'), ...positional.slice(values('pattern').length > 0 ? 0 : 1)),
  'set-content out-file': write(false),
  'add-content ac': write(true),
  'clear-content clc': ({ paths }, run) => run('truncate', '-s0', ...paths),
  'new-item ni': (parameters, run, call, analysis) => {
    const replaces = parameters.has('force') && !/^d/i.test(parameters.values('itemtype')[0] ?? '');
    return replaces ? write(false)(parameters, run, call, analysis) : parameters.paths.join('\n');
  },
  'copy-item cpi copy cp': transfer('cp'),
  'move-item mi move mv rename-item ren rni': transfer('mv'),
  'write-output write-host write echo': ({ positional }, run) => run('echo', ...positional),
  'invoke-webrequest iwr invoke-restmethod irm': ({ values, positional }, run) =>
    run(
      'curl',
      ...values('method').flatMap((method) => ['-X', method]),
      ...values('outfile').flatMap((file) => ['-o', file]),
      ...values('uri'),
      ...positional.slice(0, 1),
    ),
  'invoke-expression iex': ({ values, positional }, _, call, analysis) => {
    const source = [...values('command'), ...positional].join(' ') || call.stdin;
    if (source.includes(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
    return analysis.script(source, 'powershell', call.scope);
  },
  'start-process saps start': ({ paths, values }, _, call, analysis) =>
    analysis.script([...paths, ...values('argumentlist')].join(' '), 'cmd', call.scope),
  'invoke-sqlcmd': ({ values, positional }, run) => run('sqlcmd', '-Q', [...values('query'), ...positional].join(';')),
});

export function translateCmdlet(call: Call, analysis: Analysis): string | undefined {
  const cmdlet = cmdlets.get(call.name);
  if (!cmdlet) return undefined;
  const parameters = parametersOf(call);
  if (call.args.some((arg) => /^-whatif(:\$true)?$/i.test(arg))) return '';
  return cmdlet(parameters, (...words) => analysis.run(words, call), call, analysis);
}

export function dotNetCall(method: string, args: string[], call: Call, analysis: Analysis): string {
  const name = method.toLowerCase().replace(/^system\./, '');
  const paths = args.slice(0, 1);
  if (/^io\.(directory|file)\.delete$/.test(name))
    touch(analysis, 'delete', paths, call, { recursive: name.includes('directory') });
  else if (/^io\.file\.write/.test(name)) touch(analysis, 'overwrite', paths, call);
  else if (/^io\.file\.read/.test(name)) touch(analysis, 'read', paths, call);
  else if (/^io\.path\.gettemp/.test(name)) return analysis.run(['mktemp'], call);
  else if (name === 'io.path.combine') return args.join('/');
  else if (/scriptblock\.create$/.test(name)) return args.join('\n');
  else if (name === 'environment.getfolderpath') return `${analysis.facts.home}/${args[0]}`;
  return UNKNOWN_OUTPUT;
}
