// Tools that copy or move files: on this machine, to another, into an archive, or from the network.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, subScope } from '../effects.ts';
import { baseName, resolvePath } from '../paths.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { contentOf, RECURSIVE, redirectTo, touch } from './touch.ts';

function destinations(
  analysis: Analysis,
  call: Call,
  sources: string[],
  target: string,
  intoFolder: boolean,
): string[] {
  const isFolder =
    intoFolder ||
    sources.length > 1 ||
    /(^|\/)\.{0,2}$/.test(target) ||
    analysis.facts.kindOf(resolvePath(target, call.scope)) === 'folder';
  return isFolder ? sources.map((source) => posix.join(target, baseName(source.replace(/\/$/, '')))) : [target];
}

/** The sources whose content a copy puts where others may see it. */
function exposedBy(sources: string[], target: string): string[] {
  // A copy beside the original is a backup, and shows its content to nobody.
  const isBackup = (source: string) =>
    baseName(target).startsWith(baseName(source)) && posix.dirname(source) === posix.dirname(target);
  if (sources.every(isBackup)) return [];
  const keepsEnvFile = /\.env[^/]*$|^[\w.][^:]*\/$/.test(target);
  return keepsEnvFile ? sources.filter((source) => !source.includes('.env')) : sources;
}

const transfer: Program = (call, analysis) => {
  const { operands, has, values } = parseArguments(call.args, '-t --target-directory -m --mode -o -g -S');
  const [folder] = values('-t --target-directory');
  const sources = folder ? operands : operands.slice(0, -1);
  const target = folder ?? operands.at(-1) ?? '';
  if (call.name === 'mv')
    touch(analysis, target === '/dev/null' ? 'delete' : 'move', sources, call, { recursive: true });
  else if (call.name !== 'ln')
    touch(analysis, 'read', exposedBy(sources, target), call, { recursive: has(`${RECURSIVE} -a`) });

  const sparesTarget = has('-n --no-clobber --update -i -b --backup') || (call.name === 'ln' && !has('-f --force'));
  if (sparesTarget) return '';
  const paths = destinations(analysis, call, sources, target, folder !== undefined).filter(
    (path) => !analysis.tested.has(resolvePath(path, call.scope)),
  );
  const isTemplate = sources.every((source) => /[.-](example|sample|template|dist|defaults)\b/.test(source));
  touch(analysis, sources[0] === '/dev/null' ? 'empty' : 'overwrite', paths, call, { onlyIfExists: isTemplate });
  for (const path of paths)
    analysis.written.set(resolvePath(path, call.scope), contentOf(analysis, sources, call.scope));
  return '';
};

const isRemote = (path: string) => /^([\w.-]+@)?[\w.-]{2,}:|^\uE000[^/]*:/.test(path);

/** A mirror deletes whatever the target has and the sources have not. */
function mirror(sources: string[], target: string, call: Call, analysis: Analysis): void {
  const there = isRemote(target)
    ? { ...call, scope: subScope(call.scope, { elsewhere: 'machine', cwd: '/home/remote' }) }
    : call;
  const folder = target.replace(/^[^/]*:/, '') || '.';
  const mirrored = sources.map((source) => `${folder}/${/\/\.?$|^\.$/.test(source) ? '*' : baseName(source)}`);
  touch(analysis, 'delete', mirrored, there, { recursive: true });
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
    else if (!isRemote(target))
      touch(analysis, 'overwrite', destinations(analysis, call, sources, target, false), call);
    return '';
  };

function pack(args: string[], valued: string, call: Call, analysis: Analysis): string {
  const { operands, has, values } = parseArguments(args, valued);
  const excluded = call.name === 'zip' && args.includes('-x') ? args.slice(args.indexOf('-x')) : [];
  const [folder = '.'] = values('-C --directory');
  const files = operands
    .filter((file) => !excluded.includes(file))
    .map((file) => (file.startsWith('/') ? file : posix.join(folder, file)));
  touch(analysis, 'read', files, call, { recursive: true });
  if (has('--remove-files')) touch(analysis, 'move', files, call, { recursive: true });
  return UNKNOWN_OUTPUT;
}

const tar: Program = (call, analysis) => {
  const valued = '-f -C --file --directory --exclude';
  // Its first options need no dash, as in `tar czf`.
  const args = call.args.map((arg, index) => (index === 0 && /^[a-zA-Z]+$/.test(arg) ? `-${arg}` : arg));
  const { has } = parseArguments(args, valued);
  if (has('-c --create')) return pack(args, valued, call, analysis);
  return call.stdin.includes(DOWNLOADED) && has('-O') ? DOWNLOADED : '';
};

const download: Program = (call, analysis) => {
  const isCurl = call.name === 'curl';
  const uploads = '-T --upload-file --post-file --body-file';
  const outputs = isCurl ? '-o --output' : '-O --output-document';
  const { operands, values, has } = parseArguments(
    call.args,
    `${outputs} ${uploads} -H --header -X -u -A${isCurl ? ' -d -F' : ''}`,
  );
  const attached = call.args.flatMap((arg) => /(?:^|^-[dF]|=)[@<]([^;]+)/.exec(arg)?.[1] ?? []);
  const sending = { ...call, scope: subScope(call.scope, { captured: false }) };
  touch(analysis, 'read', [...values(uploads), ...attached], sending);

  const keepsRemoteName = isCurl ? has('-O --remote-name') : call.name === 'wget' && !has(outputs);
  const named = keepsRemoteName ? operands.map(baseName) : [];
  const files = [...values(outputs), ...named].filter((file) => file !== '-' && file !== '/dev/stdout');
  for (const file of files) redirectTo(analysis, file, DOWNLOADED, false, call);
  return files.length > 0 ? '' : DOWNLOADED;
};

export const copyPrograms = byName<Program>({
  'cp mv install ln': transfer,
  scp: copyAcross('-i -P -o -F -J'),
  rsync: copyAcross('-e --rsh --exclude --include --exclude-from --include-from --filter -f --files-from --chmod'),
  tar,
  'zip 7z': (call, analysis) => pack(call.args, '-x', call, analysis),
  'curl wget http https xh fetch': download,
});
