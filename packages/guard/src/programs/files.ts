// What the usual tools do to the files that they are given. Copies, readers and finders have files of their own.
import { parseArguments } from '../args.ts';
import { byName, type Program } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { RECURSIVE, redirectTo, touch } from './touch.ts';

const remove =
  (alwaysRecursive: boolean, valued = ''): Program =>
  (call, analysis) => {
    const { operands, has } = parseArguments(call.args, valued);
    touch(analysis, 'delete', operands, call, { recursive: alwaysRecursive || has(RECURSIVE) });
    return '';
  };

export const filePrograms = byName<Program>({
  'rm grm unlink srm': remove(false),
  shred: remove(false, '-n -s --iterations --size'),
  'rimraf del-cli premove': remove(true),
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
      { by: { copyOf: resolvePath(given('if')[0] ?? '/dev/stdin', call.scope) } },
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
