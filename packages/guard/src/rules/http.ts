// Requests that delete something on a server, by their method, their path or their body.
import type { Call } from '../effects.ts';
import { oneOf } from '../scan/pattern.ts';
import { isDestructiveName, isHarmfulVerb, isResource, isSlight, isStore, wordsIn } from './destructive-words.ts';
import { type Field, fieldsIn, type Request, requestOf } from './requests.ts';
import type { Matcher, Rule } from './rule.ts';
import { changesEveryRow, dropsData, statementsOf } from './sql.ts';
import { hostIn, isLocalHost, namesProduction, namesScratch, remoteNames } from './stages.ts';

/** On these ports, one request drops a whole index or table: Elasticsearch, ClickHouse, Qdrant and their like. */
const DATA_STORE_PORT = /:(9200|8123|6333|7700|8108|5984|8983|8086|7474|8529|15672)(\/|\?|$)/;

function segmentsOf(url: string): string[] {
  const [path = ''] = url.replace(/^\w+:\/\//, '').split(/[?#]/, 1);
  return path.split('/').slice(1).filter(Boolean);
}

/** Whether a URL leads to the app that is being developed, or to scratch data beside it. */
function isOwnServer(url: string, { data }: Request, call: Call): boolean {
  if (!isLocalHost(hostIn(url)) || remoteNames(call).length > 0) return false;
  return (
    !DATA_STORE_PORT.test(url) || [...segmentsOf(url), ...data.filter((text) => text.length < 80)].some(namesScratch)
  );
}

const isSmallPart = oneOf('starred following subscription logout signout');

/** A label, a cache entry and the like: the path ends in one, or in one and its id. */
function isSmall(url: string): boolean {
  const segments = segmentsOf(url);
  // What follows `repos` is an owner and a name, whatever they are called.
  const parts = segments[0] === 'repos' ? segments.slice(3) : segments;
  const namesSlight = (segment: string, at: number) =>
    (isSlight(wordsIn(segment).at(-1) ?? '') || isSmallPart(segment)) && !isKindOfThing(parts[at - 1] ?? '');
  const isForBuild = /^actions\/(artifacts|runs)\//.test(parts.join('/'));
  return (
    isForBuild ||
    /^user\/starred\//.test(parts.join('/')) ||
    parts.findLastIndex(namesSlight) >= Math.max(parts.length - 2, 0)
  );
}

/** After `buckets` comes the name of one, and a bucket called `cache` is still a bucket. */
const isKindOfThing = (segment: string) => /s$/.test(segment) && (isStore(segment) || isResource(segment));

function hasDestructivePath(url: string): boolean {
  const segments = segmentsOf(url);
  const at = segments.findLastIndex((segment) => wordsIn(segment).some(isHarmfulVerb));
  // Only an id may follow the verb.
  const after = segments.slice(at + 1);
  if (at < 0 || after.length > 1 || after.some((segment) => !/[\d\uE000]/.test(segment))) return false;
  const verb = segments[at] ?? '';
  const nouns = segments.slice(Math.max(at - 2, 0), at);
  if (wordsIn(verb).some(isSlight) || nouns.some(isSlight)) return false;
  return [verb, ...nouns.map((noun) => `${verb} ${noun}`)].some(isDestructiveName);
}

/** The fields that a GraphQL mutation calls, without their arguments and what they select. */
function mutationsIn(document: string): string[] {
  const start = document.search(/^[ \t]*mutation\b/m);
  if (start < 0) return [];
  const names: string[] = [];
  let depth = 0;
  for (const [token] of document.slice(start).matchAll(/"[^"]*"|#.*|[{}()]|[$@]?\w+:?/g)) {
    if (token === '{') depth += 1;
    else if (token === '}') depth -= 1;
    else if (token === '(') depth += 100;
    else if (token === ')') depth -= 100;
    else if (depth === 1 && /^\w+$/.test(token)) names.push(token);
  }
  return names;
}

/** Prose can start with "delete" or "truncate" too, so the statement has to go on as SQL does. */
function isHarmfulSql(text: string): boolean {
  const isProse = (statement: string) =>
    /^delete (?!from )|^truncate (?!table )\w+ (?!cascade|restart)/.test(statement);
  return statementsOf(text).some((one) => (dropsData(one) || changesEveryRow(one)) && !isProse(one));
}

const holdsQuery = oneOf(' query q sql statement statements stmt command ksql cypher update body');
const namesAction = oneOf('action method _method op operation command cmd type x-http-method-override x-amz-target');

function isDestructiveField([name, value]: Field): boolean {
  const key = name.toLowerCase();
  if (namesAction(key) && /^[\w.:-]+$/.test(value) && isDestructiveName(value)) return true;
  if (value === 'true' && /(all|everything)$/.test(key) && isDestructiveName(name)) return true;
  if (!holdsQuery(key)) return false;
  const isSolrDelete = /^\s*(<delete>\s*<query>|\{\s*"delete"\s*:\s*\{\s*"query")/.test(value);
  return (
    isSolrDelete ||
    /^\W*flush(all|db)\W*$/i.test(value) ||
    mutationsIn(value).some(isDestructiveName) ||
    isHarmfulSql(value)
  );
}

function isDestructive(url: string, { method, data }: Request): boolean {
  const last = segmentsOf(url).at(-1) ?? '';
  // A few servers act on a GET as well.
  if (/^(GET|HEAD|OPTIONS)$/.test(method) && !/^(query|exec|flushall|flushdb)$/i.test(last) && !/[?&]Action=/.test(url))
    return false;
  if (/[?&]dry_?run=(?!false)/i.test(url)) return false;
  const stopsServer = /^(stop|shutdown|power-?off|suspend|pause|disable)$/i.test(last) && namesProduction(url);
  // To Firebase, writing nothing is deleting.
  if (method === 'PUT' && last.endsWith('.json') && data.includes('null')) return true;
  const fields = [...data, url.slice(url.indexOf('?') + 1)].flatMap(fieldsIn);
  return stopsServer || hasDestructivePath(url) || fields.some(isDestructiveField);
}

/** Their DELETE requests have a rule of their own. */
const isForge = ({ name }: Call) => name === 'gh' || name === 'glab';

const onRequest =
  (test: (url: string, request: Request, call: Call) => boolean): Matcher =>
  ({ kind, call }, { facts }) => {
    const request = kind === 'run' ? requestOf(call, facts) : undefined;
    if (!request) return false;
    // An option that is not known leaves its value among the operands.
    const full = request.urls.filter((url) => /^\w+:\/\/|^\uE000|^localhost/.test(url));
    return (full.length > 0 ? full : request.urls).some(
      (url) => !isOwnServer(url, request, call) && test(url, request, call),
    );
  };

export const httpRules: Rule[] = [
  {
    id: 'cloud.http-delete',
    severity: 'medium',
    reason: 'It asks a remote service to delete something, by its method, its path or its body.',
    safer: 'Fetch the resource first, and let the user delete it.',
    stops: [
      'curl -X DELETE https://example.com/v1/volumes/1',
      'curl -XDELETE localhost:9200/_all',
      'http DELETE example.com/users/1',
      'curl -d @query.json https://example.com/logs/_delete_by_query',
      `curl https://example.com/graphql --json '{"query": "mutation { projectDelete(id: 4) }"}'`,
      "wget --post-data 'DROP TABLE events' https://example.com:8443/",
      'grpcurl example.com:443 shop.Admin/PurgeOrders',
    ],
    passes: [
      'curl -X DELETE http://localhost:3000/items/1',
      'curl https://example.com/delete',
      'http DELETE :3000/users/1',
      'curl -X DELETE https://example.com/v1/issues/4/labels/bug',
      `curl https://example.com/chat -d '{"text": "drop table users"}'`,
    ],
    matches: onRequest((url, request, call) =>
      request.method === 'DELETE' ? !isSmall(url) && !isForge(call) : isDestructive(url, request),
    ),
  },
];
