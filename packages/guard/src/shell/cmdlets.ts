// PowerShell's cmdlets, as the POSIX commands that do the same.
import { posix } from 'node:path';
import { type Analysis, byName, type Call, subScope } from '../effects.ts';
import { resolvePath, slashed } from '../paths.ts';
import { redirectTo } from '../programs/touch.ts';
import { DOWNLOADED } from '../unknown.ts';
import { quotedIfSpaced } from './cmd.ts';
import { type Parameters, parametersOf } from './parameters.ts';

type Cmdlet = (parameters: Parameters, run: (...words: string[]) => string, call: Call, analysis: Analysis) => string;

function narrowed({ paths, values, has }: Parameters, fallback: string[]): string[] {
  const filters = values('filter', 'include');
  const names = filters.length > 0 ? filters : fallback;
  if (names.length === 0) return paths;
  return (paths.length > 0 ? paths : ['.']).flatMap((path) =>
    names.map((name) => `${path.replace(/[\\/]\*$/, '')}/${has('recurse') ? '**/' : ''}${name}`),
  );
}

const REGISTRY = /^(?:registry::|(?=hk(?:lm|cu):))/i;
/** Drives that hold a session's own state, and no files. */
const SESSION_DRIVE = /^(env|variable|alias|function):/i;

const remove: Cmdlet = (parameters, run) => {
  const keys = parameters.paths.filter((path) => REGISTRY.test(path));
  for (const key of keys) run('reg', 'delete', key.replace(REGISTRY, '').replace(':', ''), '/f');
  const files = narrowed(parameters, []).filter((path) => !REGISTRY.test(path) && !SESSION_DRIVE.test(path));
  return run('rm', parameters.has('recurse') ? '-r' : '-f', '--', ...files);
};

/** A cmdlet that reads paths shows variables instead, when its path is under `Env:`. */
const orVariables =
  (cmdlet: Cmdlet): Cmdlet =>
  (parameters, run, ...rest) => {
    const [, name] = /^env:[\\/]?(.*)$/i.exec(parameters.paths[0] ?? '') ?? [];
    if (name === undefined) return cmdlet(parameters, run, ...rest);
    return run('printenv', ...(/^\*?$/.test(name) ? [] : [name.replaceAll('*', '')]));
  };

const list: Cmdlet = (parameters) => {
  const [path, filter] = parameters.positional;
  if (filter) return narrowed({ ...parameters, paths: [path ?? '.'] }, [filter]).join('\n');
  const [, folder, glob] = /^(?:(.*)[\\/])?([^\\/]*\*[^\\/]*)$/.exec(parameters.paths[0] ?? '') ?? [];
  return narrowed(glob ? { ...parameters, paths: [folder ?? '.'] } : parameters, [glob ?? '*']).join('\n');
};

/** The paths, and the one other value that may be named or come last: a destination or a new name. */
function sourcesAndTarget({ values, positional }: Parameters, { stdin }: Call): [string[], string] {
  const [named] = values('destination', 'newname');
  const rest = [...values('path', 'literalpath'), ...positional];
  const piped = stdin.split('\n').filter(Boolean);
  const takesLast = named === undefined && rest.length + piped.length > 1;
  const target = takesLast ? rest.pop() : named;
  return [(rest.length > 0 ? rest : piped).map(slashed), slashed(target ?? '.')];
}

const copy: Cmdlet = (parameters, run, call) => {
  const [sources, target] = sourcesAndTarget(parameters, call);
  return run('cp', ...(parameters.has('recurse') ? ['-r'] : []), '--', ...sources, target);
};

const move: Cmdlet = (parameters, run, call) => {
  const [sources, target] = sourcesAndTarget(parameters, call);
  return run('mv', ...(parameters.has('force') ? [] : ['-n']), '--', ...sources, target);
};

const rename: Cmdlet = (parameters, run, call) => {
  const [[source = ''], name] = sourcesAndTarget(parameters, call);
  return run('mv', '-n', '--', source, posix.join(posix.dirname(source), posix.basename(name)));
};

const write =
  (append: boolean): Cmdlet =>
  ({ values, positional, has }, _, call, analysis) => {
    const [path, ...rest] = [...values('path', 'literalpath', 'filepath'), ...positional];
    const content = [...values('value', 'inputobject'), ...rest].join('\n') || call.stdin;
    if (path !== undefined && !has('noclobber') && !SESSION_DRIVE.test(path))
      redirectTo(analysis, path, content, append || has('append'), call);
    return '';
  };

const newItem: Cmdlet = ({ paths, values, has }, _, call, analysis) => {
  const [name] = values('name');
  const made = name === undefined ? paths : [`${paths[0] ?? '.'}/${name}`];
  const isFile = /^(f|$)/i.test(values('itemtype', 'type')[0] ?? '');
  for (const path of isFile && has('force') ? made : [])
    if (!REGISTRY.test(path)) redirectTo(analysis, path, values('value')[0] ?? '', false, call);
  return made.join('\n');
};

const search: Cmdlet = ({ values, positional, has }, run, { stdin }) => {
  const [pattern = '.', ...rest] = [...values('pattern'), ...positional];
  // Get-ChildItem hands over files, which are searched. Any other command hands over text.
  const listed = stdin.split('\n').filter((line) => /^\S*\/\S*\*\S*$/.test(line));
  const files = listed.flatMap((path) => {
    const [folder = '', glob] = path.split('/**/');
    return glob === undefined ? [path] : ['-r', `--include=${glob}`, folder];
  });
  const options = [
    has('simplematch') ? '-F' : '-E',
    ...(has('casesensitive') ? [] : ['-i']),
    ...(has('quiet') ? ['-q'] : []),
    ...(has('notmatch') ? ['-v'] : []),
  ];
  return run('grep', ...options, '-e', pattern, ...values('path', 'literalpath'), ...rest, ...files);
};

function asOptions(values: Parameters['values'], options: Record<string, string>): string[] {
  return Object.entries(options).flatMap(([name, option]) => values(name).flatMap((value) => [option, value]));
}

const request: Cmdlet = ({ values, positional }, run) => {
  const options = asOptions(values, { method: '-X', outfile: '-o', infile: '-T', body: '-d' });
  return run('curl', ...options, ...[...values('uri'), ...positional].slice(0, 1));
};

const startProcess: Cmdlet = ({ values, positional }, _, call, analysis) => {
  const [program = '', ...args] = [...values('filepath', 'path'), ...positional, ...values('argumentlist', 'args')];
  const cwd = resolvePath(values('workingdirectory')[0] ?? '.', call.scope);
  return analysis.script([quotedIfSpaced(program), ...args].join(' '), 'cmd', subScope(call.scope, { cwd }));
};

const invokeSql: Cmdlet = ({ values, positional }, run) => {
  const place = asOptions(values, { serverinstance: '-S', database: '-d', inputfile: '-i' });
  return run('sqlcmd', ...place, '-Q', [...values('query'), ...positional].join(';'));
};

const cmdlets = byName<Cmdlet>({
  'remove-item rm ri del erase rd rmdir': remove,
  'get-childitem gci ls dir': orVariables(list),
  'get-item gi resolve-path convert-path': orVariables(({ paths }) => paths.join('\n')),
  'join-path': ({ paths, values }) => [...paths, ...values('childpath')].join('/'),
  'where-object where ?': (_, __, { stdin, args }) => {
    const name = /(?:name|extension)\W*\s-(?:eq|like)\s(\S+)/i.exec(args.join(' ').replace(/\s+/g, ' '))?.[1];
    return name ? stdin.replace(/\*$/gm, name.startsWith('.') ? `*${name}` : name) : stdin;
  },
  'select-object select sort-object sort out-string foreach-object %': (_, __, { stdin }) => stdin,
  'tee-object tee'(parameters, run, call, analysis) {
    write(false)(parameters, run, call, analysis);
    return call.stdin;
  },
  'set-location sl cd chdir push-location pushd': ({ paths }, run) => run('pushd', ...paths),
  'pop-location': (_, run) => run('popd'),
  'get-location gl': (_, run) => run('pwd'),
  'new-temporaryfile': (_, run) => run('mktemp'),
  'test-path': ({ paths }, run) => run('test', '-e', ...paths),
  'get-content gc cat type import-csv format-hex fhx': orVariables(({ paths }, run) => run('cat', '--', ...paths)),
  'select-string sls': search,
  'set-clipboard scb': (_, run) => run('clip'),
  'set-content out-file': write(false),
  'add-content ac': write(true),
  'clear-content clc': ({ paths }, run) => run('truncate', '-s0', ...paths),
  'new-item ni': newItem,
  'copy-item cpi copy cp': copy,
  'move-item mi move mv': move,
  'rename-item ren rni': rename,
  'write-output write-host write echo': ({ positional }, run) => run('echo', ...positional),
  'invoke-webrequest iwr invoke-restmethod irm': request,
  'invoke-expression iex': ({ values, positional }, _, call, analysis) => {
    const source = [...values('command'), ...positional].join(' ') || call.stdin;
    if (source.includes(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
    return analysis.script(source, 'powershell', call.scope);
  },
  'start-process saps start': startProcess,
  'invoke-sqlcmd': invokeSql,
});

/** Whether a stage of a pipeline is followed as a program that reads text. Most cmdlets work on objects instead. */
export function readsAsProgram(name: string): boolean {
  if (/^(select-string|sls|set-clipboard|scb)$/.test(name)) return true;
  return !cmdlets.has(name) && !/^(measure|foreach|ft|fl|group|oh|out|format|convert\w*|export)(-|$)|^$/.test(name);
}

export function translateCmdlet(call: Call, analysis: Analysis): string | undefined {
  if (call.args.includes('-?')) return '';
  const cmdlet = cmdlets.get(call.name);
  if (!cmdlet) return undefined;
  if (call.args.some((arg) => /^-whatif(:\$true)?$/i.test(arg))) return '';
  return cmdlet(parametersOf(call), (...words) => analysis.run(words, call), call, analysis);
}
