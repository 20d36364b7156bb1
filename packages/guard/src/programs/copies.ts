// Tools that copy or move files: on this machine, to another, or from the network.
import { posix } from 'node:path';
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, REMOTE_HOME, subScope } from '../effects.ts';
import { baseName, resolvePath } from '../paths.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { contentOf, RECURSIVE, redirectTo, touch } from './touch.ts';

function isFolder(target: string, sources: string[], call: Call, { facts }: Analysis): boolean {
  if (sources.length > 1 || /(^|\/)\.{0,2}$/.test(target)) return true;
  return !call.scope.elsewhere && facts.kindOf(resolvePath(target, call.scope)) === 'folder';
}

const inFolder = (folder: string, source: string) => `${folder || '.'}/${baseName(source.replace(/\/$/, ''))}`;

/** The sources whose content a copy puts where others may see it. */
function exposedBy(sources: string[], target: string): string[] {
  // A copy beside the original is a backup, and shows its content to nobody.
  const isBackup = (source: string) =>
    baseName(target).startsWith(baseName(source)) && posix.dirname(source) === posix.dirname(target);
  if (sources.every(isBackup)) return [];
  const keepsEnvFile = /\.env[^/]*$|^[\w.][^:]*\/$/.test(target);
  return keepsEnvFile ? sources.filter((source) => !source.includes('.env')) : sources;
}

function sparesTarget({ name }: Call, { has }: Arguments): boolean {
  if (name === 'ln') return !has('-f --force') || has('-i -b --backup');
  return has('-n --no-clobber -u --update -i --interactive -b --backup') || (name === 'install' && has('-d'));
}

function copyTo(path: string, source: string, recursive: boolean, call: Call, analysis: Analysis): void {
  if (analysis.tested.has(resolvePath(path, call.scope))) return;
  const onlyIfExists = /[.-](example|sample|template|dist|defaults)\b/.test(source);
  const by = { copyOf: resolvePath(source, call.scope) };
  touch(analysis, source === '/dev/null' ? 'empty' : 'overwrite', [path], call, { onlyIfExists, recursive, by });
  analysis.written.set(resolvePath(path, call.scope), contentOf(analysis, [source], call.scope));
}

const transfer: Program = (call, analysis) => {
  const given = parseArguments(call.args, '-t --target-directory -m --mode -o -g -S');
  const { operands, has, values } = given;
  const [folder] = values('-t --target-directory');
  const sources = folder ? operands : operands.slice(0, -1);
  const target = folder ?? operands.at(-1) ?? '';
  const recursive = has(`${RECURSIVE} -a --archive`);
  if (call.name === 'mv')
    touch(analysis, target === '/dev/null' ? 'delete' : 'move', sources, call, { recursive: true });
  else if (call.name !== 'ln') touch(analysis, 'read', exposedBy(sources, target), call, { recursive });
  if (sparesTarget(call, given)) return '';

  const goesInside =
    folder !== undefined || (!has('-T --no-target-directory') && isFolder(target, sources, call, analysis));
  for (const source of sources)
    copyTo(goesInside ? inFolder(target, source) : target, source, recursive, call, analysis);
  return '';
};

const isRemote = (path: string) => /^([\w.-]+@)?[\w.-]{2,}:|^\uE000[^/]*:/.test(path);

/** Where a target such as `host:folder` is, and the call as it is on that machine. */
function placeOf(target: string, call: Call): { place: string; there: Call } {
  if (!isRemote(target)) return { place: target, there: call };
  const scope = subScope(call.scope, { elsewhere: 'machine', cwd: REMOTE_HOME });
  return { place: target.replace(/^[^/]*:(~\/?)?/, '') || '.', there: { ...call, scope } };
}

/** To rsync, a slash after a folder means what is in it. */
const namesContent = (source: string) => /\/\.?$|^\.$/.test(source);

/** A mirror deletes whatever the target has and the sources have not. */
function mirror(sources: string[], target: string, call: Call, analysis: Analysis): void {
  const { place, there } = placeOf(target, call);
  const mirrored = sources.map((source) => `${place}/${namesContent(source) ? '*' : baseName(source)}`);
  touch(analysis, 'delete', mirrored, there, { recursive: true });
}

function copyOver(sources: string[], target: string, recursive: boolean, call: Call, analysis: Analysis): void {
  const { place, there } = placeOf(target, call);
  // Whether a path on another machine is a folder can only be guessed from its name.
  const looksLikeFolder =
    there !== call && !baseName(place).includes('.') && sources.every((source) => baseName(source).includes('.'));
  const goesInside = looksLikeFolder || isFolder(place, sources, there, analysis);
  for (const source of sources) {
    const merges = !goesInside || (call.name === 'rsync' && namesContent(source));
    const path = merges ? place : inFolder(place, source.replace(/^[^/]*:/, ''));
    const by = { copyOf: isRemote(source) ? source : resolvePath(source, call.scope) };
    touch(analysis, 'overwrite', [path], there, { recursive, by });
  }
}

const copyAcross =
  (valued: string): Program =>
  (call, analysis) => {
    const { operands, has } = parseArguments(call.args, valued);
    if (has('-n --list-only')) return '';
    const sources = operands.slice(0, -1);
    const target = operands.at(-1) ?? '';
    const local = sources.filter((path) => !isRemote(path));
    touch(analysis, 'read', local, call, { recursive: true });
    if (has('--remove-source-files')) touch(analysis, 'move', local, call, { recursive: true });
    if (call.args.some((arg) => /^--del(ete(-\w+)?)?$/.test(arg))) mirror(sources, target, call, analysis);
    else if (!has('--ignore-existing -u --update -b --backup'))
      copyOver(sources, target, has(`${RECURSIVE} -a --archive`), call, analysis);
    return '';
  };

/** Follows the `put` lines of a batch. */
const sftp: Program = (call, analysis) => {
  const [destination = ''] = parseArguments(call.args, '-b -i -P -o -F -J').operands;
  const [host, start] = destination.split(':');
  let folder = start || '.';
  for (const line of call.stdin.split('\n')) {
    const [verb, ...words] = line.trim().split(/\s+/);
    const { operands, has } = parseArguments(words);
    const [first = '', second = ''] = operands;
    const there = (path: string) => (path.startsWith('/') ? path : `${folder}/${path}`);
    if (verb === 'cd') folder = there(first);
    if (verb === 'put') copyOver([first], `${host}:${there(second)}`, has('-r -R'), call, analysis);
  }
  return UNKNOWN_OUTPUT;
};

const download: Program = (call, analysis) => {
  const isCurl = call.name === 'curl';
  const uploads = '-T --upload-file --post-file --body-file';
  const outputs = isCurl ? '-o --output' : '-O --output-document';
  const { operands, values, has } = parseArguments(
    call.args,
    `${outputs} ${uploads} --output-dir --directory-prefix -H --header -X -u -A${isCurl ? ' -d -F' : ''}`,
  );
  const attached = call.args.flatMap((arg) => /(?:^|^-[dF]|=)[@<]([^;]+)/.exec(arg)?.[1] ?? []);
  const sending = { ...call, scope: subScope(call.scope, { captured: false }) };
  touch(analysis, 'read', [...values(uploads), ...attached], sending);

  for (const url of has('-T --upload-file') && !has('--append') ? operands : []) {
    const [, host, path] = /^(?:s?ftps?|scp):\/\/([^/:]+)[^/]*(\/.*)$/.exec(url) ?? [];
    if (host) copyOver(values('-T --upload-file'), `${host}:${path}`, false, call, analysis);
  }

  const keepsRemoteName = isCurl ? has('-O --remote-name') : call.name === 'wget' && !has(outputs);
  const [folder = '.'] = values('--output-dir --directory-prefix');
  const named = keepsRemoteName ? operands.map((url) => `${folder}/${baseName(url)}`) : [];
  const files = [...values(outputs), ...named].filter((file) => file !== '-' && file !== '/dev/stdout');
  for (const file of files) redirectTo(analysis, file, DOWNLOADED, false, call);
  return files.length > 0 ? '' : DOWNLOADED;
};

export const copyPrograms = byName<Program>({
  'cp mv install ln': transfer,
  sftp,
  scp: copyAcross('-i -P -o -F -J'),
  rsync: copyAcross('-e --rsh --exclude --include --exclude-from --include-from --filter -f --files-from --chmod'),
  'curl wget http https xh fetch': download,
});
