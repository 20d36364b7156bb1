// Programs that run a command on another machine, or in a container.
import { likelyOperands, likelyValues, parseArguments } from '../args.ts';
import { type Program, REMOTE_APP, REMOTE_HOME } from '../effects.ts';
import { ansible } from './ansible.ts';
import { afterDashes, CONTAINER_NAME, movedTo, runScript, runWords, withCommandOption } from './hand-on.ts';

const ssh: Program = (call, analysis) => {
  const valued = '-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w';
  const [host = '', ...rest] = parseArguments(call.args, valued, true).operands;
  const command = parseArguments(rest, valued, true).operands.join(' ');
  const there = movedTo(call, [host.replace(/^.*@/, '')], { cwd: REMOTE_HOME });
  return runScript(command || call.stdin, 'posix', there, analysis);
};

const parallelSsh: Program = (call, analysis) => {
  const hosts = '-h -H -w -g --hosts --host';
  const { operands, values } = parseArguments(call.args, `${hosts} -l -p -t -o -e -x -O -f -R`, true);
  return runScript(operands.join(' '), 'posix', movedTo(call, values(hosts)), analysis);
};

const CONTAINER_VALUED =
  '-e --env --env-file -u --user -w --workdir -v --volume --mount --volumes-from -p --publish --name --network --net --platform ' +
  '--entrypoint -l --label -m --memory --cpus --gpus --add-host --link -h --hostname --index --restart --pull --cap-add';

const container: Program = (call, analysis) => {
  const global = '-H --host --context -c -f --file -p --project-name --profile --env-file --project-directory';
  const engine = parseArguments(call.args, global, true);
  const [first = '', ...rest] = engine.operands;
  const isCompose = call.name.endsWith('compose') || first === 'compose';
  const group = /^(compose|container)$/.test(first) ? parseArguments(rest, global, true) : engine;
  const [verb, ...words] = group.operands;
  if (verb !== 'exec' && verb !== 'run') return undefined;

  const { operands, values, has } = parseArguments(words, CONTAINER_VALUED, true);
  // Later commands may refer to the container by its name or its port.
  if (verb === 'run' && has('--name -p --publish')) analysis.effects.push({ kind: 'run', call });
  const keepsData = verb === 'exec' || isCompose || has('-v --volume --mount --volumes-from');
  const hosts = [...engine.values('-H --host --context -c'), ...(call.scope.variables.get('DOCKER_HOST') ?? [])];
  const cwd = values('-w --workdir')[0] ?? REMOTE_APP;
  const inside = movedTo(call, hosts, { elsewhere: keepsData ? 'machine' : 'throwaway', cwd });
  if (verb === 'exec' || isCompose)
    inside.scope.variables.set(CONTAINER_NAME, [
      ...operands.slice(0, 1),
      ...group.values('-p --project-name -f --file'),
    ]);
  const settings = values('-e --env').filter((setting) => /^\w+=/.test(setting));
  return runWords([...settings, ...values('--entrypoint'), ...operands.slice(1)], inside, analysis);
};

const kubectl: Program = (call, analysis) => {
  const own = call.args.slice(0, Math.max(call.args.indexOf('--'), 0));
  const verb = own.find((arg) => /^(exec|run|debug|rsh)$/.test(arg));
  if (!verb) return undefined;
  const names = [...likelyValues(own, '--context -n --namespace'), ...likelyOperands(own).slice(1), 'cluster'];
  return afterDashes(movedTo(call, names, { elsewhere: verb === 'run' ? 'throwaway' : 'machine' }), analysis);
};

/** A tool that, under one of `verbs`, takes a script in one of `options` or a command after `--`. */
const onTarget =
  (verbs: RegExp, options: string): Program =>
  (call, analysis) => {
    if (!call.args.some((arg) => verbs.test(arg))) return undefined;
    const own = call.args.includes('--') ? call.args.slice(0, call.args.indexOf('--')) : call.args;
    const names = own.filter((arg) => !/\s/.test(arg));
    return withCommandOption(options)(movedTo(call, [call.name, ...names]), analysis);
  };

/** Systems Manager takes its script as `commands=["…"]`, or as the same in JSON. */
const sendCommand: Program = (call, analysis) => {
  const [parameters = ''] = likelyValues(call.args, '--parameters');
  const list = /commands"?\s*[=:]\s*(.*)/s.exec(parameters)?.[1];
  if (list === undefined) return undefined;
  const quoted = [...list.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single);
  const source = /^\[?\s*["']/.test(list) && !list.includes('\\') ? quoted.join('\n') : list.replace(/^\[|\]$/g, '');
  const names = likelyValues(call.args, '--instance-ids --targets --profile');
  return runScript(source, 'posix', movedTo(call, [call.name, ...names]), analysis);
};

const hostedApp: Program = (call, analysis) => {
  const appOptions = '-a --app -r --remote';
  const isOwn = (arg = '') => appOptions.split(' ').includes(arg);
  const [verb, ...words] = call.args.filter((arg, at) => arg !== '--' && !isOwn(arg) && !isOwn(call.args[at - 1]));
  if (!/^run(:detached)?$/.test(verb ?? '')) return undefined;
  const { variables } = movedTo(call, [call.name, ...likelyValues(call.args, appOptions)]).scope;
  // Railway runs the command on this machine, with the hosted app's settings.
  const hosted = { ...call, scope: { ...call.scope, variables } };
  return words.length === 1 ? runScript(words.join(''), 'posix', hosted, analysis) : runWords(words, hosted, analysis);
};

export const remoteRunners: Record<string, Program> = {
  'ssh autossh mosh': ssh,
  'pssh parallel-ssh pdsh clush': parallelSsh,
  'docker podman nerdctl docker-compose podman-compose finch': container,
  'kubectl oc k': kubectl,
  'gcloud vagrant fly flyctl': onTarget(/^(ssh|exec)$/, '--command -c -C'),
  az: onTarget(/^(ssh|exec|run-command)$/, '--command --scripts --exec-command -c'),
  'multipass lxc incus pct': onTarget(/^exec$/, '--command'),
  aws: (call, analysis) =>
    (call.args.includes('send-command') ? sendCommand : onTarget(/^execute-command$/, '--command'))(call, analysis),
  ansible,
  'heroku railway': hostedApp,
};
