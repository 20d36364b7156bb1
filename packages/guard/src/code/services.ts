// Requests and SDK calls in code, as the commands that would do the same.
import { byName } from '../effects.ts';
import { isDestructiveName, wordsIn } from '../rules/destructive-words.ts';
import { hasUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';
import { isNamed, namedIn } from './chains.ts';
import { type CallInCode, type Code, type Follow, linksBehind } from './code.ts';
import { stringsIn } from './text.ts';
import { optionOf, valuesOf } from './values.ts';

const HTTP_MODULE = /^(requests|httpx|axios|got|ky|superagent|Faraday|HTTParty|RestClient|Http|HTTP|Req|HTTPoison)$/;

function send(method: string, target: string, found: CallInCode, code: Code): void {
  const { args, receiver, at, call } = found;
  const links = linksBehind(receiver, at, code);
  const client = links.flatMap((link) => link.args ?? []);
  const host = links.find(({ name }) => /^HTTPS?Connection$/.test(name))?.args?.[0] ?? namedIn(args, /^host(name)?$/);
  const base = host
    ? `https://${valuesOf(host, at, code)[0]}`
    : (optionOf(client, /^(base_?ur[li]|prefixUrl)$/i, at, code) ?? '');
  const body = stringsIn(namedIn(args, /^(json|data|body)$/) ?? args[1] ?? '', code);
  const isHttp = HTTP_MODULE.test(receiver.trim()) || found.name === 'fetch';
  for (const url of valuesOf(target.replace(/^URI(\.parse)?/, ''), at, code).map((path) => base + path)) {
    // Maps and routers have these methods too, and a saved script's unknown address may well be its own server.
    const isAddress = /^https?:\/\//.test(url) || (isHttp && hasUnknown(url) && !code.file);
    const data = body.flatMap((text) => ['-d', text.startsWith('{') ? text : JSON.stringify({ query: text })]);
    if (isAddress) code.analysis.run(['curl', '-X', method.toUpperCase(), '-o', '/dev/null', ...data, url], call);
  }
}

const requests: Follow = (found, code) => {
  const { args, at } = found;
  const [first = '', second = ''] = args.filter((arg) => !isNamed(arg));
  const [verb = ''] = stringsIn(first, code);
  const startsWithMethod = /^(delete|post|put)$/i.test(verb);
  const method = startsWithMethod ? verb : optionOf(args, /^method$/, at, code);
  if (method) send(method, namedIn(args, /^(url|path)$/) ?? (startsWithMethod ? second : first), found, code);
};

export const requestCalls = byName<Follow>({
  'delete delete! post put': (found, code) =>
    send(found.name.replace('!', ''), namedIn(found.args, /^url$/) ?? found.args[0] ?? '', found, code),
  'fetch request Request axios got ky': requests,
  new(found, code) {
    if (/HTTP *\.Delete$/.test(found.receiver)) send('delete', found.args[0] ?? '', found, code);
  },
});

interface Sdk {
  /** How code that uses it names it. */
  module: RegExp;
  /** `action` is in words, such as `delete bucket`. */
  command(action: string[], found: CallInCode, code: Code): string[];
}

const localAddress = (code: Code) => code.strings.find(({ text }) => /^https?:\/\/(localhost|127\.)/.test(text))?.text;
const nounOf = (action: string[]) => action.filter((word) => !VERB.test(word)).join('-') || 'resource';
const nameIn = ({ args }: CallInCode, code: Code) => stringsIn(args.join(), code)[0] ?? UNKNOWN_OUTPUT;

const VERB = /^(delete|del|destroy|terminate|purge|remove|prune|deregister)$/;

function awsCommand(action: string[], found: CallInCode, code: Code): string[] {
  const endpoint = localAddress(code);
  const options = endpoint ? ['--endpoint-url', endpoint] : [];
  const isBulk = action.at(-1) === 'objects' || /\b(objects|object_versions)\b/.test(found.receiver);
  if (isBulk) return ['aws', 's3', 'rm', '--recursive', `s3://${nameIn(found, code)}`, ...options];
  // One object or item goes as it does with `aws s3 rm`, which is everyday work.
  if (/^(object|item)$/.test(action.at(-1) ?? '')) return [];
  return ['aws', 'sdk', action.join('-'), '--name', nameIn(found, code), ...options];
}

const deleteRequest: Sdk['command'] = (action, _, code) => [
  'curl',
  '-X',
  'DELETE',
  `${localAddress(code) ?? 'https://service'}/${nounOf(action)}`,
];

const SDKS: Sdk[] = [
  { module: /\b(a?i?o?boto3|botocore|aws-sdk|Aws(::|\\))/, command: awsCommand },
  {
    module: /\bgoogle[.-]cloud|\bgoogleapi|\bfirebase[_-]admin/,
    command: (action, ...rest) => ['gcloud', nounOf(action), 'delete', nameIn(...rest)],
  },
  { module: /\bazure[./]/, command: (action, ...rest) => ['az', nounOf(action), 'delete', '--name', nameIn(...rest)] },
  {
    module: /\bkubernetes\b/,
    command: (action, ...rest) => [
      'kubectl',
      'delete',
      nounOf(action).replace(/namespaced|collection|-/g, ''),
      nameIn(...rest),
    ],
  },
  {
    module: /\bimport docker\b|\bdockerode\b/,
    command: (action, ...rest) =>
      action.some((word) => word.startsWith('volume')) ? ['docker', 'volume', 'rm', nameIn(...rest)] : [],
  },
  { module: /\b(stripe|supabase|octokit|github|gitlab|twilio|auth0|clerk)\b/i, command: deleteRequest },
  { module: /\b(cloudflare|digitalocean|hcloud|minio|kafka\w*|pika)\b/i, command: deleteRequest },
  { module: /\b(huggingface_hub|wandb|mlflow)\b/, command: deleteRequest },
];

/** Only what is imported counts, and not a mention in some text. */
export function sdksIn({ source, language }: Code): Sdk[] {
  const imports =
    language === 'php' || language === 'ruby'
      ? source
      : source.match(/\b(import|from|require)\b[^;\n]{0,100}/g)?.join('\n');
  return SDKS.filter(({ module }) => module.test(imports ?? ''));
}

/** A cheap test, for every name in code that uses an SDK. */
export const mayDestroy = (name: string): boolean =>
  /del|destroy|terminate|purge|remove|prune|deregister|empty/i.test(name);

/** A verb by itself takes its noun from the receiver, as in `client.buckets.get(name).delete()`. */
function actionOf({ name, receiver, at }: CallInCode, code: Code): string[] | undefined {
  const words = wordsIn(name.replace('emptyBucket', 'deleteBucket')).filter(
    (word) => !/^(command|begin|and|wait|async|recursive)$/.test(word),
  );
  if (!words.some((word) => VERB.test(word)) || (receiver === '' && !name.endsWith('Command'))) return undefined;
  if (words.length > 1) return isDestructiveName(words.join(' ')) ? words : undefined;
  const nouns = linksBehind(receiver, at, code).flatMap((link) => wordsIn(link.name));
  const noun = nouns.findLast(
    (word) => /^(repo|blob|group|instance|object)/.test(word) || isDestructiveName(`remove ${word}`),
  );
  const isOneItem = /^(doc|document|blob|object|file)$/.test(noun ?? '') && nouns.at(-1) !== 'versions';
  return noun && !isOneItem ? [words[0] === 'terminate' ? 'terminate' : 'delete', noun] : undefined;
}

export function followSdkCall(sdks: readonly Sdk[], found: CallInCode, code: Code): void {
  const isRehearsal =
    /\b(moto|mock_aws)\b/.test(code.source) || /^(true|§)/i.test(namedIn(found.args, /^dry_?run$/i) ?? '');
  const action = isRehearsal ? undefined : actionOf(found, code);
  if (action) code.analysis.run(sdks[0]?.command(action, found, code) ?? [], found.call);
}
