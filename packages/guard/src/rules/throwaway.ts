// Things that exist only for a test: named so and on this machine, or made earlier on the same line.
import { likelyOperands, likelyValues } from '../args.ts';
import type { Call, Effect } from '../effects.ts';
import { CONTAINER_NAME } from '../programs/hand-on.ts';
import { hasUnknown, isWhollyUnknown } from '../unknown.ts';
import { isHarmfulVerb, isResource, isStore, oneOf, wordsIn } from './destructive-words.ts';
import { infoOf, meetsRule, type Rule, type Scene } from './rule.ts';
import { aimsAtProduction, hostsOf, isLocalHost, namesScratch, remoteNames } from './stages.ts';

/** The rule, but for the effects that `spares` lets pass. Unlike `unless`, that can look at the rest of the line. */
export const sparing =
  (spares: (effect: Effect, scene: Scene) => boolean) =>
  (rule: Rule): Rule => ({
    ...infoOf(rule),
    matches: (effect, scene) => meetsRule(rule, effect, scene) && !spares(effect, scene),
  });

/** How far back a line is searched, which keeps a long script's time linear. */
const MAX_LOOK_BACK = 400;

export function effectsBefore(call: Call, { effects }: Scene): readonly Effect[] {
  const end = effects.findIndex((effect) => effect.call === call);
  return effects.slice(Math.max(end - MAX_LOOK_BACK, 0), Math.max(end, 0));
}

export const callsBefore = (call: Call, scene: Scene): Call[] =>
  effectsBefore(call, scene).flatMap((effect) => (effect.kind === 'run' ? [effect.call] : []));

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

function makes({ name, args }: Call): boolean {
  const [first = '', second = '', third = ''] = likelyOperands(args);
  const starts = /^(docker|podman|minikube|colima|limactl|helm)$/.test(name) && /^(run|start|install)$/.test(first);
  const verbs = [name, first, second, third, ...args.filter((arg) => arg === '--create')];
  return starts || verbs.some((verb) => wordsIn(verb).slice(0, 2).some(isMakingVerb));
}

/** What a call names after its verb. `nameOptions` are the tool's other ways to name it. */
export function subjectsOf({ name, args }: Call, nameOptions = ''): string[] {
  const isVerb = (word: string) => wordsIn(word).some((part) => isHarmfulVerb(part) || isMakingVerb(part));
  const operands = likelyOperands(args);
  const verb = operands.findIndex((word) => isVerb(word) || /^(uninstall|install|stop|kill|start)$/.test(word));
  const after = operands.slice(isVerb(name) ? 0 : verb + 1);
  const named = likelyValues(args, `${NAME_OPTIONS} ${nameOptions}`.trim());
  const [first = ''] = after;
  const startsWithKind = after.length + named.length > 1 && (isKind(first) || isStore(first) || isResource(first));
  return [...after.slice(startsWithKind ? 1 : 0), ...named];
}

/** What two calls must share for one name to mean one thing. */
function placeOf(call: Call): string {
  const places = likelyValues(call.args, '--context --kube-context --namespace --project --region --profile');
  return [...hostsOf(call).filter((host) => !isLocalHost(host)), ...places].join();
}

function isMadeBy(maker: Call, name: string): boolean {
  if (!makes(maker)) return false;
  // The operands of `docker run` are an image and its command.
  if (maker.args.includes('run')) return likelyValues(maker.args, '--name').includes(name);
  const named = maker.name === 'createdb' ? likelyOperands(maker.args).slice(0, 1) : subjectsOf(maker, '-n -p');
  return named.includes(name);
}

/** Whether one of `makers` made the thing earlier on the line, in the same place. */
export function wasMade(name: string, call: Call, scene: Scene, makers = [call.name]): boolean {
  if (aimsAtProduction(call) || name.includes('\uE000:')) return false;
  return callsBefore(call, scene).some(
    (maker) => makers.includes(maker.name) && isMadeBy(maker, name) && placeOf(maker) === placeOf(call),
  );
}

const ENGINES = ['docker', 'podman', 'nerdctl'];

/** Whether a call runs in a container that is there only for a test. */
export function isInScratchContainer(call: Call, scene: Scene): boolean {
  const names = call.scope.variables.get(CONTAINER_NAME) ?? [];
  const isScratch = (name: string) => namesScratch(name) || wasMade(name, call, scene, ENGINES);
  return names.some(isScratch) && staysLocal(call);
}

export const takesAll = ({ args }: Call): boolean => args.some((arg) => /^(--all(-\w+)?|-A|-a|-af|-fa)$/.test(arg));

/** Whether all that a call removes was made on this line, or, if the tool `isLocal`, is named as scratch. */
export function removesOnlyScratch(call: Call, scene: Scene, isLocal: boolean, nameOptions = ''): boolean {
  const subjects = subjectsOf(call, nameOptions);
  if (subjects.length === 0 || takesAll(call)) return false;
  const trustsNames = isLocal && staysLocal(call);
  const isNamedSo = (name: string) => namesScratch(name) && !(hasUnknown(name) && name.includes(':'));
  return subjects.every((name) => (trustsNames && isNamedSo(name)) || wasMade(name, call, scene));
}

/** For a service's own client, which talks to a real server unless it is pointed at this machine. */
export function removesScratchFromService({ call }: Effect, scene: Scene): boolean {
  return isInScratchContainer(call, scene) || removesOnlyScratch(call, scene, hostsOf(call).length > 0);
}
