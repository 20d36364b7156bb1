// Tools that pack files into an archive, or unpack one over what is there.
import { posix } from 'node:path';
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program } from '../effects.ts';
import { baseName, resolvePath } from '../paths.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { gitCall } from './git.ts';
import { touch } from './touch.ts';

const NAMED_AS_EARLIER_STATE = /backup|\bbak\b|snapshot|\bold\b|\bsrc\b|\bsources?\b|\brepo\b|project/i;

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

/** With no members named, anything in the folder may be replaced. */
function unpack(archive: string, members: string[], folder: string, call: Call, analysis: Analysis): string {
  const paths = members.length > 0 ? members.map((member) => `${folder}/${member}`) : [folder];
  const by = { archive: resolvePath(archive, call.scope) };
  touch(analysis, 'overwrite', paths, call, { recursive: true, onlyIfExists: true, by });
  return '';
}

/** The paths that a `git archive` earlier on the line packs. */
function archivedByGit({ effects }: Analysis): string[] | undefined {
  const packing = effects.slice(-4).findLast(({ kind, call }) => kind === 'run' && call.name === 'git');
  const git = packing && gitCall(packing.call);
  return git?.verb === 'archive' && !git.has('--prefix') ? git.operands.slice(1) : undefined;
}

function untar({ operands, has, values }: Arguments, call: Call, analysis: Analysis): string {
  if (has('-k --keep-old-files --skip-old-files --keep-newer-files --backup --one-top-level')) return '';
  const [archive = '-'] = values('-f --file');
  const [folder = '.'] = values('-C --directory');
  const fromGit = archivedByGit(analysis);
  // A release unpacks into a folder of its own, so it takes a sign that this archive has the files that are here.
  const landsHere =
    fromGit !== undefined ||
    operands.length > 0 ||
    has('--strip-components --overwrite --recursive-unlink -U') ||
    NAMED_AS_EARLIER_STATE.test(baseName(archive).replaceAll('_', '-')) ||
    resolvePath(folder, call.scope).startsWith(`${analysis.facts.root}/`);
  return landsHere ? unpack(archive, operands.length > 0 ? operands : (fromGit ?? []), folder, call, analysis) : '';
}

const tar: Program = (call, analysis) => {
  const valued = '-f -C --file --directory --exclude --strip-components';
  // Its first options need no dash, as in `tar czf`.
  const args = call.args.map((arg, index) => (index === 0 && /^[a-zA-Z]+$/.test(arg) ? `-${arg}` : arg));
  const given = parseArguments(args, valued);
  if (given.has('-c --create')) return pack(args, valued, call, analysis);
  if (given.has('-O --to-stdout')) return call.stdin.includes(DOWNLOADED) ? DOWNLOADED : UNKNOWN_OUTPUT;
  return given.has('-x --extract --get') ? untar(given, call, analysis) : '';
};

const sevenZip: Program = (call, analysis) => {
  const [verb, archive = '', ...members] = call.args.filter((arg) => !arg.startsWith('-'));
  if (verb !== 'x' && verb !== 'e') return pack(call.args, '-x', call, analysis);
  const overwrites =
    call.args.includes('-aoa') || (call.args.includes('-y') && !call.args.some((arg) => /^-ao/.test(arg)));
  const folder = call.args.find((arg) => arg.startsWith('-o'))?.slice(2) ?? '.';
  return overwrites ? unpack(archive, members, folder, call, analysis) : '';
};

// Without being told to overwrite, these ask or refuse.
export const archivePrograms = byName<Program>({
  'tar gtar bsdtar': tar,
  zip: (call, analysis) => pack(call.args, '-x', call, analysis),
  '7z 7za 7zz': sevenZip,
  unzip(call, analysis) {
    const { operands, has, values } = parseArguments(call.args, '-d -x -P');
    const [archive = '', ...members] = operands;
    if (!has('-o') || has('-l -t -p -c -v -Z -B')) return UNKNOWN_OUTPUT;
    return unpack(archive, members, values('-d')[0] ?? '.', call, analysis);
  },
  'expand-archive'(call, analysis) {
    const { args } = call;
    if (!args.some((arg) => /^-force$/i.test(arg))) return '';
    const named = args.find((_, index) => /^-dest/i.test(args[index - 1] ?? ''));
    const [archive = '', second] = args.filter((arg) => !arg.startsWith('-') && arg !== named);
    const folder = named ?? second;
    return folder === undefined ? '' : unpack(archive, [], folder, call, analysis);
  },
});
