// The request that a call of an HTTP or gRPC client would send.
import { likelyOperands, parseArguments } from '../args.ts';
import { byName, type Call } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import type { Facts } from '../types.ts';

export interface Request {
  /** In upper case. */
  method: string;
  urls: string[];
  /** Bodies, form fields and headers, as they were given. */
  data: string[];
}

/** Of each body, only this many characters are judged. */
const MAX_BODY_LENGTH = 64 * 1024;

const methodOf = (given: string | undefined, hasBody: boolean) => given?.toUpperCase() ?? (hasBody ? 'POST' : 'GET');

function curl({ args }: Call): Request {
  const bodies = '-d --data --data-raw --data-binary --data-ascii --data-urlencode --json -F --form --form-string';
  const others =
    '-u --user -o --output -A --user-agent -e --referer -b --cookie -c -w --write-out -m --max-time -x --proxy -T -D ' +
    '--connect-timeout --retry --cacert --cert --key -E -K --resolve --unix-socket --oauth2-bearer --aws-sigv4';
  const { operands, values, has } = parseArguments(args, `${bodies} ${others} -X --request -H --header --url`);
  const method = methodOf(values('-X --request').at(-1), has(bodies) && !has('-G --get'));
  return { method, urls: [...values('--url'), ...operands], data: values(`${bodies} -H --header`) };
}

function wget({ args }: Call): Request {
  const [inline, files] = ['--post-data --body-data', '--post-file --body-file'];
  const { operands, values, has } = parseArguments(args, `${inline} ${files} --method --header -O -o -P -U -t -T`);
  const data = [...values(`${inline} --header`), ...values(files).map((file) => `@${file}`)];
  return { method: methodOf(values('--method')[0], has(`${inline} ${files}`)), urls: operands, data };
}

function httpie({ args, stdin }: Call): Request {
  const { operands, values } = parseArguments(args, '-a --auth -A --auth-type -o --output --session --raw --timeout');
  const given = /^(get|head|post|put|patch|delete)$/i.test(operands[0] ?? '') ? operands[0] : undefined;
  const [url = '', ...items] = operands.slice(given ? 1 : 0);
  const bodies = [...values('--raw'), stdin, ...items.filter((item) => /^[\w[\]]+:?=(?!=)/.test(item))];
  const urls = [url.replace(/^:/, 'localhost:')];
  return { method: methodOf(given, bodies.some(Boolean)), urls, data: [...values('--raw'), stdin, ...items] };
}

function forge({ args }: Call): Request | undefined {
  const fields = '-f -F --field --raw-field';
  const others = '-H --header -q --jq -t --template --hostname --cache -R --repo';
  const { operands, values, has } = parseArguments(args, `${fields} ${others} -X --method --input`);
  if (operands[0] !== 'api') return undefined;
  const data = [...values(fields), ...values('--input').map((file) => `@${file}`)];
  const method = methodOf(values('-X --method')[0], has(`${fields} --input`));
  return { method, urls: [`forge/${operands[1] ?? ''}`], data };
}

/** The address, and then `package.Service/Method`. */
function grpcurl({ args }: Call): Request | undefined {
  const [address = '', method = ''] = args.slice(-2);
  if (likelyOperands(args).some((arg) => /^(list|describe)$/.test(arg))) return undefined;
  return { method: 'POST', urls: [`${address}/${method.split(/[./]/).at(-1)}`], data: [] };
}

const clients = byName<(call: Call) => Request | undefined>({
  'curl curlie awscurl': curl,
  wget,
  'http https xh xhs httpie': httpie,
  'gh glab': forge,
  grpcurl,
});

export function requestOf(call: Call, facts: Facts): Request | undefined {
  const request = clients.get(call.name)?.(call);
  if (!request) return undefined;
  const loaded = (text: string) => {
    const [, key = '', file] = /^(\w+=)?@(\S+)$/.exec(text) ?? [];
    if (file === undefined) return text;
    if (file === '-') return key + call.stdin;
    return key + ((!call.scope.elsewhere && facts.read(resolvePath(file, call.scope))) || '');
  };
  // PowerShell builds a body from tables and variables, so its fields are looked for in the whole script.
  const data = call.scope.windows && request.method !== 'GET' ? [...request.data, call.text] : request.data;
  return { ...request, data: data.map((text) => loaded(text).slice(0, MAX_BODY_LENGTH)) };
}

function decoded(text: string): string {
  return text
    .replaceAll('+', ' ')
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export type Field = [name: string, value: string];

const QUOTED_FIELD = /(?<![\w-])([\w-]+)"?\s{0,9}[:=][\s[]{0,20}(?:"([^"\\]*(?:\\.[^"\\]*)*)"|'([^']*)')/g;

/** The named values in JSON, a form or a header. The whole text is one too, with no name. */
export function fieldsIn(text: string): Field[] {
  const quoted = [...text.matchAll(QUOTED_FIELD)].map(
    ([, name = '', double, single = '']): Field => [
      name,
      double?.replace(/\\[nrt]/g, '\n').replace(/\\(.)/g, '$1') ?? single,
    ],
  );
  const plain = text.split('&').flatMap((pair): Field[] => {
    const [, name, value = ''] = /^([\w-]+)(?:=|: ?)(.*)$/s.exec(pair) ?? [];
    return name ? [[name, decoded(value)]] : [];
  });
  const switches = [...text.matchAll(/"(\w+)": ?true/g)].map(([, name = '']): Field => [name, 'true']);
  const listed = /^\s*\[[\s[]*"/.test(text) ? text.split('"').map((item): Field => ['', item]) : [];
  return [['', text], ...quoted, ...plain, ...switches, ...listed];
}
