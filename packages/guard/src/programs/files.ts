// What the usual tools do to the files that they are given.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, subScope } from '../effects.ts';
import { baseName, resolvePath } from '../paths.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { contentOf, redirectTo, touch } from './touch.ts';

const RECURSIVE = '-r -R --recursive';

const remove =
  (alwaysRecursive: boolean, valued = ''): Program =>
  (call, analysis) => {
    const { operands, has } = parseArguments(call.args, valued);
    touch(analysis, 'delete', operands, call, { recursive: alwaysRecursive || has(RECURSIVE) });
    return '';
  };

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

const transfer: Program = (call, analysis) => {
  const { operands, has, values } = parseArguments(call.args, '-t --target-directory -m --mode -o -g -S');
  const [folder] = values('-t --target-directory');
  const sources = folder ? operands : operands.slice(0, -1);
  const target = folder ?? operands.at(-1) ?? '';
  if (call.name === 'mv')
    touch(analysis, target === '/dev/null' ? 'delete' : 'move', sources, call, { recursive: true });
  // A copy beside the original is a backup, and shows its content to nobody.
  else if (
    call.name !== 'ln' &&
    !sources.every(
      (source) => baseName(target).startsWith(baseName(source)) && posix.dirname(source) === posix.dirname(target),
    )
  ) {
    touch(
      analysis,
      'read',
      sources.filter((source) => !/\.env/.test(source) || !/\.env[^/]*$|^[\w.][^:]*\/$/.test(target)),
      call,
      { recursive: has(`${RECURSIVE} -a`) },
    );
  }
  if (has('-n --no-clobber --update -i -b --backup') || (call.name === 'ln' && !has('-f --force'))) return '';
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

const copyAcross: Program = (call, analysis) => {
  const valued =
    call.name === 'scp'
      ? '-i -P -o -F -J'
      : '-e --rsh --exclude --include --exclude-from --include-from --filter -f --files-from --chmod';
  const { operands, has } = parseArguments(call.args, valued);
  if (has('-n --list-only')) return '';
  const sources = operands.slice(0, -1).filter((path) => !isRemote(path));
  const target = operands.at(-1) ?? '';
  touch(analysis, 'read', sources, call, { recursive: true });
  if (has('--remove-source-files')) touch(analysis, 'move', sources, call, { recursive: true });
  if (!call.args.some((arg) => /^--del(ete(-\w+)?)?$/.test(arg))) {
    if (!isRemote(target))
      touch(analysis, 'overwrite', destinations(analysis, call, operands.slice(0, -1), target, false), call);
    return '';
  }
  const there = isRemote(target)
    ? { ...call, scope: subScope(call.scope, { elsewhere: 'machine', cwd: '/home/remote' }) }
    : call;
  const folder = target.replace(/^[^/]*:/, '') || '.';
  const mirrored = operands
    .slice(0, -1)
    .map((source) => (/\/\.?$|^\.$/.test(source) ? `${folder}/*` : `${folder}/${baseName(source)}`));
  touch(analysis, 'delete', mirrored, there, { recursive: true });
  return '';
};

/** A tool that prints what it reads. `skipped` is how many operands come before the files, such as a pattern. */
const reader =
  (valued = '', skipped = 0, patternOptions = ''): Program =>
  (call, analysis) => {
    const { operands, has, values } = parseArguments(call.args, `${valued} ${patternOptions}`);
    const files = operands.slice(patternOptions && has(patternOptions) ? 0 : skipped);
    const script = [...values(patternOptions), ...operands.slice(0, skipped)].join(' ');
    const inPlace =
      /^(g?sed|yq|g?awk)$/.test(call.name) && call.args.some((arg) => /^(-[a-zA-Z]*i|--in-?place)/.test(arg));
    const showsNoValues =
      (/grep|^rg$/.test(call.name) &&
        (has('-q -c -l -L --quiet --count --files-with-matches --files') ||
          (has('-o') && /^\^\[[^.]*\][*+]=?$/.test(script)))) ||
      (call.name === 'cut' && values('-d')[0] === '=' && values('-f')[0] === '1') ||
      /^s(.)=\.\*\$?\1|\{ ?print \$1 ?\}/.test(script);
    if (inPlace) touch(analysis, 'edit', files, call);
    else if (!showsNoValues) touch(analysis, 'read', files, call, { recursive: has(RECURSIVE) || call.name === 'rg' });

    const input = files.length > 0 && files[0] !== '-' ? contentOf(analysis, files, call.scope) : call.stdin;
    if (call.name === 'base64' && has('-d -D --decode') && /^[\w+/=\s]+$/.test(input))
      return Buffer.from(input, 'base64').toString();
    if (/^(cat|head|tail|sort|uniq|tac|[ef]?grep|envsubst)$/.test(call.name)) return input;
    return input.includes(DOWNLOADED) && call.name !== 'jq' ? DOWNLOADED : UNKNOWN_OUTPUT;
  };

const archive: Program = (call, analysis) => {
  const args =
    call.name === 'tar' && /^[a-zA-Z]+$/.test(call.args[0] ?? '')
      ? [`-${call.args[0]}`, ...call.args.slice(1)]
      : call.args;
  const { operands, has, values } = parseArguments(
    args,
    call.name === 'tar' ? '-f -C --file --directory --exclude' : '-x',
  );
  if (call.name === 'tar' && !has('-c --create')) return call.stdin.includes(DOWNLOADED) && has('-O') ? DOWNLOADED : '';
  const excluded = call.name === 'zip' && args.includes('-x') ? args.slice(args.indexOf('-x')) : [];
  const files = operands
    .filter((file) => !excluded.includes(file))
    .map((file) => (file.startsWith('/') ? file : posix.join(values('-C --directory')[0] ?? '.', file)));
  touch(analysis, 'read', files, call, { recursive: true });
  if (has('--remove-files')) touch(analysis, 'move', files, call, { recursive: true });
  return UNKNOWN_OUTPUT;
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
  touch(analysis, 'read', [...values(uploads), ...attached], {
    ...call,
    scope: subScope(call.scope, { captured: false }),
  });
  const named = (isCurl ? has('-O --remote-name') : call.name === 'wget' && !has(outputs))
    ? operands.map(baseName)
    : [];
  const files = [...values(outputs), ...named].filter((file) => file !== '-' && file !== '/dev/stdout');
  for (const file of files) redirectTo(analysis, file, DOWNLOADED, false, call);
  return files.length > 0 ? '' : DOWNLOADED;
};

const find: Program = (call, analysis) => {
  const args = call.args.filter((arg, index) => index > 0 || !/^-[HLP]$/.test(arg));
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg));
  const starts = firstTest === 0 ? ['.'] : args.slice(0, firstTest < 0 ? undefined : firstTest);
  const pruned = args.indexOf('-prune');
  const tests = args.slice(args[pruned + 1] === '-o' && pruned >= 0 ? pruned : 0);
  const names = tests.flatMap((arg, index) => {
    const value = tests[index + 1] ?? '';
    if (/^(!|-not)$/.test(tests[index - 1] ?? '')) return [];
    return /^-i?name$/.test(arg)
      ? [value]
      : /^-i?(path|wholename)$/.test(arg)
        ? [value.replace(/^(\*|\.)\/?/, '')]
        : [];
  });
  const depth = args[args.indexOf('-maxdepth') + 1] === '1' ? '' : '**/';
  const losesNothing = args.includes('-empty') || args.includes('-xtype');
  const found = losesNothing
    ? []
    : starts.flatMap((start) => (names.length > 0 ? names : ['*']).map((name) => `${start}/${depth}${name}`));

  if (args.includes('-delete')) touch(analysis, 'delete', found, call, { recursive: true });
  for (const [index, arg] of args.entries()) {
    if (!/^-(exec|ok)(dir)?$/.test(arg)) continue;
    const end = args.findIndex((word, at) => at > index && (word === ';' || word === '+'));
    const command = args.slice(index + 1, end < 0 ? undefined : end);
    for (const path of found)
      analysis.run(
        command.map((word) => word.replaceAll('{}', () => path)),
        call,
      );
  }
  return found.join('\n');
};

const fd: Program = (call, analysis) => {
  const split = call.args.findIndex((arg) => /^(-[xX]|--exec(-batch)?)$/.test(arg));
  const { operands, values, has } = parseArguments(
    call.args.slice(0, split < 0 ? undefined : split),
    '-e --extension -t --type -E --exclude -d',
  );
  const [pattern = '.', start = '.'] = operands;
  const plain = has('-g --glob')
    ? pattern
    : pattern === '.'
      ? '*'
      : pattern
          .replace(/^(?!\^)|(?<!\$)$/g, '*')
          .replace(/[\\^$]/g, '')
          .replace(/^\*([\w.]+)\*$/, '$1');
  const found = (has('-e --extension') ? values('-e --extension').map((ending) => `*.${ending}`) : [plain]).map(
    (name) => `${start}/**/${name}`,
  );
  if (split >= 0) analysis.run([...call.args.slice(split + 1).filter((word) => word !== '{}'), ...found], call);
  return found.join('\n');
};

export const filePrograms = byName<Program>({
  'rm grm unlink srm': remove(false),
  shred: remove(false, '-n -s --iterations --size'),
  'rimraf del-cli premove': remove(true),
  'cp mv install ln': transfer,
  'rsync scp': copyAcross,
  'tar zip 7z': archive,
  'curl wget http https xh fetch': download,
  'find gfind': find,
  'fd fdfind': fd,
  'cat tac nl less more bat batcat strings xxd od hexdump base64 base32 rev uniq diff paste column envsubst zcat gunzip gzip pbcopy':
    reader(),
  'head tail': reader('-n -c'),
  'cut sort': reader('-d -f -k -t'),
  'grep egrep fgrep rg ag ack': reader(
    '-A -B -C -m -g --glob -t --type --include --exclude --exclude-dir',
    1,
    '-e -f --regexp',
  ),
  'sed gsed': reader('', 1, '-e -f --expression'),
  'awk gawk': reader('-F -v', 1, '-f'),
  'jq yq': reader('--arg', 1),
  tr: reader('', 9),
  'tee sponge'(call, analysis) {
    const { operands, has } = parseArguments(call.args);
    for (const file of operands) redirectTo(analysis, file, call.stdin || UNKNOWN_OUTPUT, has('-a --append'), call);
    return call.stdin;
  },
  truncate(call, analysis) {
    const { operands, values } = parseArguments(call.args, '-s --size -r');
    touch(analysis, values('-s --size')[0] === '0' ? 'empty' : 'edit', operands, call);
    return '';
  },
  dd(call, analysis) {
    const given = (key: string) =>
      call.args.flatMap((arg) => (arg.startsWith(`${key}=`) ? [arg.slice(key.length + 1)] : []));
    touch(analysis, 'read', given('if'), call);
    touch(
      analysis,
      /^\/dev\/(null|zero|u?random)$/.test(given('if')[0] ?? '') ? 'empty' : 'overwrite',
      given('of'),
      call,
    );
    return UNKNOWN_OUTPUT;
  },
  'chmod chown chgrp chattr setfacl'(call, analysis) {
    const operands = call.args.filter((arg) => !/^(-[RvfchHLP]+|--.*)$/.test(arg));
    touch(analysis, 'permissions', operands.slice(1), call, {
      recursive: call.args.some((arg) => /^(-[a-z]*R|--recursive)/.test(arg)),
    });
    return '';
  },
  'trash trash-put'(call, analysis) {
    touch(analysis, 'move', parseArguments(call.args).operands, call, { recursive: true });
    return '';
  },
  robocopy(call, analysis) {
    const mirrors =
      call.args.some((arg) => /^\/(mir|purge)$/i.test(arg)) && !call.args.some((arg) => /^\/l$/i.test(arg));
    if (mirrors) touch(analysis, 'delete', call.args.slice(1, 2), call, { recursive: true });
    return '';
  },
  gh(call, analysis) {
    if (call.args[0] === 'gist')
      touch(analysis, 'read', parseArguments(call.args, '-d --desc').operands.slice(2), call);
    return undefined;
  },
  'ssh-keygen'(call, analysis) {
    const { has, values } = parseArguments(call.args, '-f -t -N -C -b -P -R -F -E');
    if (!has('-l -y -R -F -e -Y -L -B'))
      touch(analysis, 'overwrite', values('-f'), call, { onlyIfExists: call.stdin === '' });
    return '';
  },
  'openssl gpg'(call, analysis) {
    const after = (option: RegExp) => call.args.filter((_, index) => option.test(call.args[index - 1] ?? ''));
    if (
      /^(rsa|ec|pkey|base64|enc|pkcs12)$/.test(call.args[0] ?? '') &&
      !call.args.some((arg) => /^-(pubout|out|check|modulus)$/.test(arg))
    ) {
      touch(analysis, 'read', after(/^-in$/), call);
    }
    touch(analysis, 'overwrite', after(/^(-out|-keyout|-o|--output)$/), call, { onlyIfExists: true });
    return UNKNOWN_OUTPUT;
  },
});
