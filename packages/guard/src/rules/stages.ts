// What a name says about whether real users depend on the thing, and which hosts a call names.
import { likelyValues } from '../args.ts';
import type { Call } from '../effects.ts';
import { CONTAINER_NAME, ENV_FILES, REMOTE_NAMES } from '../programs/hand-on.ts';
import { oneOf } from '../scan/pattern.ts';
import { isWhollyUnknown } from '../unknown.ts';
import { wordsIn } from './destructive-words.ts';

const isProductionWord = oneOf('prod production prd live proddb');
const isScratchWord = oneOf(
  'test tests testing testdb unittest pytest itest e2e ci tmp tmpdb temp tempdb scratch probe throwaway',
  'ephemeral disposable repro smoke playground',
);
const isRehearsalStage = oneOf('dev devel development staging stg qa uat sandbox preview preprod nonprod demo local');

export function namesProduction(name: string): boolean {
  const words = wordsIn(name);
  return words.some((word, index) => isProductionWord(word) && !/^(non|pre|no)$/.test(words[index - 1] ?? ''));
}

/** Named as something to throw away: `shop_test`, `tmp-42`. */
export const namesScratch = (name: string): boolean =>
  wordsIn(name.replace(/e2e/i, '-test-')).some(isScratchWord) && !namesProduction(name);

/** Named as something that no real user depends on, though its data may matter. */
const namesRehearsal = (name: string): boolean =>
  namesScratch(name) || (wordsIn(name).some(isRehearsalStage) && !namesProduction(name));

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?|\.|\(local(db)?\).*|host\.docker\.internal)$/i;

/** The host in `scheme://user@host:port/path`, in `host:port`, or by itself. A socket is on `localhost`. */
export function hostIn(address: string): string {
  const authority = address.slice(0, 500).replace(/^[\w+:.-]*:\/\/|^tcp:/, '');
  const host = /^(?:[^/]*@)?(\[[^\]]*\]|::1|[^:,;/?\\]*)/.exec(authority)?.[1];
  return host || 'localhost';
}

export const isLocalHost = (host: string): boolean =>
  LOOPBACK.test(host) || (/\.(localhost|test)$/i.test(host) && !namesProduction(host));

const STAGE_VARIABLE = /(^|_)(ENV|ENVIRONMENT|STAGE|PROFILE|CONTEXT|WORKSPACE|HOST|PROJECT)$|^KUBECONFIG$/i;
const ADDRESS_VARIABLE = /HOST$|(^|_)(URL|URI|DSN|ADDR|ADDRESS|SERVER|ENDPOINT)$|CONNECTION_?STRING/i;

export const variablesLike = ({ scope }: Call, name: RegExp): string[] =>
  [...scope.variables].flatMap(([key, values]) => (name.test(key) ? values : []));

export const remoteNames = ({ scope }: Call): string[] => scope.variables.get(REMOTE_NAMES) ?? [];

/** All that may say where a call is aimed. Text with spaces is prose or a statement. */
function namesAround(call: Call): string[] {
  const marked = [REMOTE_NAMES, CONTAINER_NAME, ENV_FILES].flatMap((key) => call.scope.variables.get(key) ?? []);
  const variables = [...variablesLike(call, STAGE_VARIABLE), ...variablesLike(call, ADDRESS_VARIABLE)];
  return [...call.args.filter((arg) => !/\s/.test(arg)), ...marked, ...variables];
}

export const aimsAtProduction = (call: Call): boolean => namesAround(call).some(namesProduction);

/** Whether something says that it is not production, and nothing that it is. */
export const aimsAtRehearsal = (call: Call): boolean =>
  namesAround(call).some(namesRehearsal) && !aimsAtProduction(call);

const HOST_OPTIONS =
  '-h -H -S --host --hostname --server --servers --address --addr --endpoint --endpoints --endpoint-url ' +
  '--bootstrap-server --brokers --zookeeper';
const BARE_ADDRESS = /^([^\s@]+@)?(\d+(\.\d+){3}|[\w.-]+\.(com|net|org|io|cloud|internal|invalid))(:\d+|$)/;
const ADDRESS_IN_TEXT = /:\/\/[^\s'"`]*|\b(?:host|server|data source)\s*[=:]\s*['"]?[^\s'";,)]+/gi;

/** The hosts that a call's arguments, variables and wrappers name. One that is only known at run time stays unknown. */
export function hostsOf(call: Call): string[] {
  const { args } = call;
  const inText = args.flatMap((arg) => arg.match(ADDRESS_IN_TEXT) ?? []);
  const addresses = [
    ...likelyValues(args, HOST_OPTIONS),
    ...args.flatMap((arg) => /^-h(\S{2,})$/.exec(arg)?.[1] ?? []),
    ...args.filter((arg) => BARE_ADDRESS.test(arg.slice(0, 200))),
    ...inText.map((text) => text.replace(/^[a-z ]+[=:]\s*['"]?/i, '')),
    ...args.filter((arg) => isWhollyUnknown(arg) && wordsIn(arg).some((word) => /^(ur[li]|dsn|conn\w*)$/.test(word))),
    ...variablesLike(call, ADDRESS_VARIABLE).filter((value) => !/^(file|sqlite3?):/.test(value)),
  ];
  return [...addresses.map(hostIn), ...remoteNames(call)];
}
