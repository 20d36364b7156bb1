// Things that exist only for a test: named so and on this machine, or made earlier on the same line.
import { likelyOperands, likelyValues } from '../args.ts';
import type { Call, Effect } from '../effects.ts';
import { CONTAINER_NAME } from '../programs/hand-on.ts';
import { oneOf } from '../scan/pattern.ts';
import { hasUnknown, isWhollyUnknown } from '../unknown.ts';
import { isHarmfulVerb, isResource, isStore, wordsIn } from './destructive-words.ts';
import { callsBefore } from './earlier.ts';
import { infoOf, meetsRule, type Rule, type Scene } from './rule.ts';
import { aimsAtProduction, hostsOf, isLocalHost, namesScratch, remoteNames } from './stages.ts';

/** The rule, but for the effects that `spares` lets pass. Unlike `unless`, that can look at the rest of the line. */
export const sparing =
  (spares: (effect: Effect, scene: Scene) => boolean) =>
  (rule: Rule): Rule => ({
    ...infoOf(rule),
    matches: (effect, scene) => meetsRule(rule, effect, scene) && !spares(effect, scene),
  });

/** A name with no dot that Compose files give to a service beside the app. */
const isServiceName = oneOf('db database postgres postgresql pg mysql mariadb mongo mongodb redis clickhouse');

function isNearby(host: string): boolean {
  if (isWhollyUnknown(host)) return namesScratch(host);
  return isLocalHost(host) || isServiceName(host);
}

/** Whether nothing about a call points away from this machine. */
export function staysLocal(call: Call): boolean {
  const saysRemote = call.args.some((arg) => /^--(remote|linked|cloud)$/.test(arg));
  return !saysRemote && remoteNames(call).length === 0 && hostsOf(call).every(isNearby) && !aimsAtProduction(call);
}

const NAME_OPTIONS =
  '--name -Name --topic --queue --bucket --table-name --queue-name --stack-name --secret-id --cluster --id --index';
const isMakingVerb = oneOf('create createdb createuser launch init new mb add clone');
const isKind = oneOf('ns deploy svc pvc cm configmap sts container pod job');

/** A call that is expected to fail, as when the thing is there already, proves nothing. */
function makes({ name, args, mayFail }: Call): boolean {
  if (mayFail) return false;
  const [first = '', second = '', third = ''] = likelyOperands(args);
  const starts = /^((docker|podman) run|(minikube|colima|limactl) start|helm install)$/.test(`${name} ${first}`);
  const verbs = [name, first, second, third, ...args.filter((arg) => arg === '--create')];
  return starts || verbs.some((verb) => wordsIn(verb).slice(0, 2).some(isMakingVerb));
}

const MOUNTS_DATA = /:\/(var\/(lib|opt)|data|bitnami)\b/;

/** Whether a server or a container is started on data that it may have had before. */
export function startsOnOldData({ args }: Call): boolean {
  const mounted = likelyValues(args, '-v --volume').filter((mount) => MOUNTS_DATA.test(mount));
  const folders = likelyValues(args, '-D --pgdata --dbpath --datadir --dir').filter((path) => path.startsWith('/'));
  return ![...mounted, ...folders, ...likelyValues(args, '--volumes-from')].every(namesScratch);
}

/** To others, `-n` is a namespace and `-p` a port. */
const namesByShortOption = oneOf('kind minikube colima multipass az');

interface Subjects {
  /** The other words of the subcommand, such as `volume`. A container is the usual kind, and has none. */
  kind: string;
  names: string[];
}

/** What a call makes or removes. */
function subjectsOf({ name, args }: Call): Subjects {
  const isVerb = (word: string) => wordsIn(word).some((part) => isHarmfulVerb(part) || isMakingVerb(part));
  const operands = likelyOperands(args);
  const at = isVerb(name)
    ? -1
    : operands.findIndex((word) => isVerb(word) || /^((un)?install|stop|kill|start|run)$/.test(word));
  const named = likelyValues(args, `${NAME_OPTIONS}${namesByShortOption(name) ? ' -n -p' : ''}`);
  // The operands of `docker run` are an image and its command.
  const rest = operands[at] === 'run' ? [] : operands.slice(at + 1);
  // A clone's first operand is the original.
  const after = operands[at] === 'clone' ? rest.slice(-1) : rest;
  // `create-backup orders` makes no table.
  const inVerb = wordsIn(operands[at] ?? '').filter((word) => isStore(word) || isResource(word));
  const [first = ''] = after;
  const kinds =
    after.length + named.length > 1 && (isKind(first) || isStore(first) || isResource(first)) ? [first] : [];
  const words = [...operands.slice(0, Math.max(at, 0)), ...inVerb, ...kinds].filter((word) => word !== 'container');
  return { kind: words.join(' ').replace(/^ns$/, 'namespace'), names: [...after.slice(kinds.length), ...named] };
}

/** What two calls must share for one name to mean one thing. */
function placeOf(call: Call, kind: string): string {
  const namespaces = kind === 'namespace' || namesByShortOption(call.name) ? '' : ' -n --namespace';
  const places = likelyValues(call.args, `--context --kube-context --project --region --profile${namespaces}`);
  return [...hostsOf(call).filter((host) => !isLocalHost(host)), ...places].join();
}

/** Whether one of `makers` made a thing of that kind and name earlier on the line, in the same place. */
export function wasMade(kind: string, name: string, call: Call, scene: Scene, makers = [call.name]): boolean {
  if (aimsAtProduction(call) || name.includes('\uE000:')) return false;
  return callsBefore(call, scene).some((maker) => {
    if (!makers.includes(maker.name) || !maker.args.some((arg) => arg.endsWith(name)) || !makes(maker)) return false;
    if (startsOnOldData(maker)) return false;
    const made = subjectsOf(maker);
    return made.kind === kind && made.names.includes(name) && placeOf(maker, kind) === placeOf(call, kind);
  });
}

const ENGINES = ['docker', 'podman', 'nerdctl'];

/** Whether a call runs in a container that is there only for a test. */
export function isInScratchContainer(call: Call, scene: Scene): boolean {
  const names = call.scope.variables.get(CONTAINER_NAME) ?? [];
  const isScratch = (name: string) => namesScratch(name) || wasMade('', name, call, scene, ENGINES);
  // From there, `-h db` is another container.
  const staysInside = hostsOf(call).every((host) => isLocalHost(host) || isScratch(host));
  return names.some(isScratch) && staysInside && staysLocal(call);
}

export const takesAll = ({ args }: Call): boolean => args.some((arg) => /^(--all(-\w+)?|-A|-a|-af|-fa)$/.test(arg));

/** Whether all that a call removes was made on this line, or, if the tool `isLocal`, is named as scratch. */
export function removesOnlyScratch(call: Call, scene: Scene, isLocal: boolean): boolean {
  const { kind, names } = subjectsOf(call);
  if (names.length === 0 || takesAll(call)) return false;
  const trustsNames = isLocal && staysLocal(call);
  const isNamedSo = (name: string) => namesScratch(name) && !(hasUnknown(name) && name.includes(':'));
  return names.every((name) => (trustsNames && isNamedSo(name)) || wasMade(kind, name, call, scene));
}

/** For a service's own client, which talks to a real server unless it is pointed at this machine. */
export function removesScratchFromService({ call }: Effect, scene: Scene): boolean {
  return isInScratchContainer(call, scene) || removesOnlyScratch(call, scene, hostsOf(call).length > 0);
}

export const isThrowawayMachine = ({ call }: Effect, scene: Scene): boolean => removesOnlyScratch(call, scene, true);
