// Programs that run another command.
import { parseArguments } from '../args.ts';
import { byName, type Program, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { setPositionals } from '../shell/builtins.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { afterDashes, ENV_FILES, runScript, runWords, withCommandOption } from './hand-on.ts';
import { remoteRunners } from './remote.ts';
import { terminals } from './terminals.ts';
import { contentOf } from './touch.ts';

/** `skipped` is how many operands come before the command, such as a duration. */
const prefix =
  (valued = '', skipped = 0): Program =>
  (call, analysis) =>
    runWords(parseArguments(call.args, valued, true).operands.slice(skipped), call, analysis);

/** A tool that runs a command under one of its verbs, as in `bundle exec`. */
const under =
  (verbs: string, valued = ''): Program =>
  (call, analysis) => {
    const [verb = '', ...rest] = parseArguments(call.args, valued, true).operands;
    if (!verbs.split(' ').includes(verb)) return undefined;
    return runWords(
      rest.includes('--') && !/^[a-z]+$/.test(rest[0] ?? '')
        ? rest.slice(rest.indexOf('--') + 1)
        : parseArguments(rest, valued, true).operands,
      call,
      analysis,
    );
  };

const posixShell: Program = (call, analysis) => {
  const { operands, has } = parseArguments(call.args, '-o -O --rcfile', true);
  const scope = subScope(call.scope, { windows: false });
  if (has('-n --version')) return '';
  if (has('-c')) {
    setPositionals(scope, operands.slice(2));
    return runScript(operands[0] ?? '', 'posix', call, analysis, scope);
  }
  const fromStdin = has('-s') || operands.length === 0 || /^(-|\/dev\/stdin)$/.test(operands[0] ?? '');
  return runScript(
    fromStdin ? call.stdin : contentOf(analysis, operands.slice(0, 1), scope),
    'posix',
    call,
    analysis,
    scope,
  );
};

const powerShell: Program = (call, analysis) => {
  const at = call.args.findIndex((arg) => /^[-/](c|command|e|ec|enc|encodedcommand|f|file)$/i.test(arg));
  const rest =
    at < 0
      ? call.args.filter((arg, index) => !/^-/.test(arg) && !/^-(ex|ep|w)/i.test(call.args[index - 1] ?? ''))
      : call.args.slice(at + 1);
  const option = call.args[at]?.[1]?.toLowerCase();
  if (option === 'f') return runScript(contentOf(analysis, rest.slice(0, 1), call.scope), 'powershell', call, analysis);
  const source = option === 'e' ? Buffer.from(rest[0] ?? '', 'base64').toString('utf16le') : rest.join(' ');
  return runScript(source === '' || source === '-' ? call.stdin : source, 'powershell', call, analysis);
};

const xargs: Program = (call, analysis) => {
  const { operands, values, has } = parseArguments(
    call.args,
    '-I -J -n -P -d -L -s -a -E -j --max-args --max-procs --delimiter --jobs',
    true,
  );
  const listed = operands.indexOf(':::');
  const command = listed < 0 ? operands : operands.slice(0, listed);
  const placeholder =
    values('-I -J --replace')[0] ??
    (has('-i --replace') || (call.name === 'parallel' && command.join().includes('{}')) ? '{}' : undefined);
  const input = has('-a') ? UNKNOWN_OUTPUT : call.stdin.trim();
  const items =
    listed < 0 ? input.split(placeholder || has('-0 -d') ? '\n' : /\s+/).filter(Boolean) : operands.slice(listed + 1);
  const inner = { ...call, stdin: '' };
  const run = (words: string[]) =>
    call.name === 'parallel' ? runScript(words.join(' '), 'posix', inner, analysis) : analysis.run(words, inner);
  if (command.length === 0) return input;
  if (!placeholder) return run([...command, ...items]);
  return (items.length > 0 ? items : [UNKNOWN_OUTPUT])
    .map((item) => run(command.map((word) => word.replaceAll(placeholder, () => item))))
    .join('\n');
};

export const wrappers = byName<Program>({
  'sudo doas gsudo pkexec run0'(call, analysis) {
    const { operands, has } = parseArguments(
      call.args,
      '-u -g -h -p -C -D -R -T -U -r -t --user --group --chdir',
      true,
    );
    if (has('-l -v')) return '';
    return operands.length > 0 ? runWords(operands, call, analysis) : runScript(call.stdin, 'posix', call, analysis);
  },
  env(call, analysis) {
    const { operands, values } = parseArguments(call.args, '-u -C -S --unset --chdir --split-string', true);
    const words = [
      ...values('-S --split-string').flatMap((text) => text.split(/\s+/)),
      ...operands.filter((word, index) => index > 0 || word !== '-'),
    ];
    // With no command it prints the environment.
    if (words.length === 0) return undefined;
    return runWords(words, call, analysis, { cwd: resolvePath(values('-C --chdir')[0] ?? '.', call.scope) });
  },
  command: (call, analysis) =>
    /^-[vV]/.test(call.args[0] ?? '') ? call.args[1] : analysis.run(parseArguments(call.args, '', true).operands, call),
  builtin: (call, analysis) => analysis.run(call.args, call),
  'nohup setsid caffeinate unbuffer chronic busybox toybox shx cross-env noglob fakeroot torsocks proxychains proxychains4 winpty corepack xvfb-run arch':
    prefix(),
  'exec time nice ionice stdbuf strace ltrace systemd-run unshare': prefix('-a -n -c -f -o -e -p -u --adjustment'),
  'timeout gtimeout': prefix('-s -k --signal --kill-after', 1),
  'chroot taskset chrt gosu su-exec': prefix('', 1),
  sshpass: prefix('-p -f'),
  'dotenv env-cmd'(call, analysis) {
    const { operands, values } = parseArguments(call.args, '-e -f -c -v', true);
    const variables = new Map(call.scope.variables).set(ENV_FILES, values('-e -f -c'));
    return runWords([...values('-v'), ...operands], call, analysis, { variables });
  },
  flock: (call, analysis) => (call.args.includes('-c') ? withCommandOption('-c') : prefix('-w -E', 1))(call, analysis),
  watch: (call, analysis) =>
    runScript(parseArguments(call.args, '-n --interval', true).operands.join(' '), 'posix', call, analysis),
  'su runuser script nix-shell sg': (call, analysis) =>
    withCommandOption('-c --command --run')(call, analysis) ?? runScript(call.stdin, 'posix', call, analysis),
  'sh bash zsh dash ksh ash fish csh tcsh': posixShell,
  'powershell pwsh': powerShell,
  cmd(call, analysis) {
    const rest = call.args.slice(call.args.findIndex((arg) => /^\/{1,2}[ck]$/i.test(arg)) + 1);
    const line = rest.map((word) => (rest.length > 1 && word.includes(' ') ? `"${word}"` : word)).join(' ');
    return runScript(rest.length > 0 ? line : call.stdin, 'cmd', call, analysis);
  },
  wsl: (call, analysis) =>
    /^--(unregister|shutdown)$/.test(call.args[0] ?? '')
      ? undefined
      : runScript(
          parseArguments(call.args, '-d -u --distribution --user', true).operands.join(' '),
          'posix',
          call,
          analysis,
          subScope(call.scope, { windows: false }),
        ),
  eval: (call, analysis) =>
    runScript(call.args.join(' '), call.scope.windows ? 'powershell' : 'posix', call, analysis, call.scope),
  'source .'(call, analysis) {
    const content = /^\/dev\/stdin$/.test(call.args[0] ?? '')
      ? call.stdin
      : contentOf(analysis, call.args.slice(0, 1), call.scope);
    return runScript(content, 'posix', call, analysis, call.scope);
  },
  trap: (call, analysis) =>
    call.args.length > 1 ? runScript(call.args.find((arg) => arg !== '--') ?? '', 'posix', call, analysis) : '',
  'at batch': (call, analysis) => runScript(call.stdin, 'posix', call, analysis),
  'xargs gxargs parallel': xargs,
  ...remoteRunners,
  ...terminals,
  'bundle rbenv pyenv asdf fnm nvm spring composer stack cabal opam': under('exec'),
  'poetry pipenv pdm hatch rye uv conda mamba micromamba pixi pipx volta devbox foreman honcho': under(
    'run',
    '-n --name -p --python --with --env-file --project --directory -e --group --extra --package',
  ),
  uvx: prefix('--from --with -p --python'),
  'doppler op infisical aws-vault mise dotenvx chamber with-contenv': afterDashes,
  direnv: (call, analysis) => (call.args[0] === 'exec' ? runWords(call.args.slice(2), call, analysis) : undefined),
  nix: (call, analysis) => {
    const at = call.args.findIndex((arg) => /^(-c|--command)$/.test(arg));
    return at < 0 ? undefined : runWords(call.args.slice(at + 1), call, analysis);
  },
  keelson(call, analysis) {
    for (const oracle of parseArguments(call.args, '--oracle').values('--oracle'))
      runScript(oracle, 'posix', call, analysis);
    return undefined;
  },
});
