// Calls through which a value leaves the program, known by the usual names.
import { anyOf, inOrder } from '../patterns.ts';

export const sinkKinds = ['log', 'mail', 'cache', 'queue', 'database', 'http', 'file'] as const;
export type SinkKind = (typeof sinkKinds)[number];

/** A row is tried on a call's dotted name, in any case. Each pattern that it has must match. */
interface Sink {
  kind: SinkKind;
  example: string;
  /** What comes before a dot. */
  object?: RegExp;
  /** How the name goes on after that dot. */
  method?: RegExp;
  /** Looked for in the whole name. */
  name?: RegExp;
  /** Looked for in the whole name too. */
  also?: RegExp;
}

const DATABASE_WRITE = /insert|create|update|upsert|save|exec|query|run|add|put|set|values|merge|persist|bulk/;

/** The first row that matches decides. */
export const SINKS: readonly Sink[] = [
  { kind: 'log', example: 'println', name: /^(print(ln|f)?|e?println|puts|echo|error_log)$/ },
  {
    kind: 'log',
    example: 'this.logger.warning',
    object: /(^|\.)_?(console|s?log(ger|ging)?|winston|pino|tracing|fmt|out|err|stdout|stderr|sentry)/,
    method: /log|info|warn|error|debug|trace|fatal|critical|exception|f?print|write|capture/,
  },
  {
    kind: 'mail',
    example: 'smtp.send_message',
    name: /mail|smtp|sendgrid|postmark|twilio|(^|\.)(ses|transporter|resend)\./,
    // "email" has "mail" in it, so a verb is needed.
    also: /(^|\.)(send|deliver|mail$)|messages\.create/,
  },
  {
    kind: 'cache',
    example: 'localStorage.setItem',
    object: /(cache|redis|memcache|(local|session)Storage|\bkv)\w*/,
    method: /h?m?set|put|add|[lr]push|sadd|store|write/,
  },
  {
    kind: 'queue',
    example: 'channel.basic_publish',
    object: /(queue|kafka|producer|sqs|sns|channel|topic|pubsub|publisher|broker|bus|nats)\w*/,
    method: /send|publish|basic_publish|produce|add|enqueue|put|emit/,
  },
  { kind: 'queue', example: 'resize.apply_async', method: /(delay|apply_async|enqueue|perform_(async|later))$/ },
  {
    kind: 'database',
    example: 'prisma.user.upsert',
    object: /(^|\.)_?(db|database|prisma|knex|sql|supabase|pool|conn(ection)?|cursor|cur)\b.*/,
    method: DATABASE_WRITE,
  },
  {
    kind: 'database',
    example: 'User.objects.create',
    object: /(^|\.)_?(session|tx|trx|objects|\w*repo(sitory)?|\w*collection|em)\b.*/,
    method: DATABASE_WRITE,
  },
  {
    kind: 'database',
    example: 'users.insertOne',
    method: /(insert(One|Many|_one|_many)|update(One|Many)|execute(many)?|save)$/,
  },
  { kind: 'database', example: 'sql', name: /^sql$/ },
  { kind: 'http', example: 'fetch', name: /^(fetch|axios|got|ky|urlopen)$|sendBeacon$/ },
  {
    kind: 'http',
    example: 'apiClient.post',
    object: /axios|requests|httpx|https?|got|ky|\w*client|api|session/,
    method: /get|post|put|patch|request|send/,
  },
  {
    kind: 'http',
    example: 'res.status.json',
    object: /^(res|resp|response|reply|ctx)(\.\w+)?/,
    method: /(json|send|end|write|redirect)$/,
  },
  { kind: 'http', example: 'JsonResponse', name: /^(jsonify|JsonResponse|HttpResponse)$/ },
  {
    kind: 'file',
    example: 'path.write_text',
    name: /(^|\.)((write|append)File(Sync)?|write_(text|bytes)|file_put_contents|WriteAll\w+)$/,
  },
  { kind: 'file', example: 'frame.to_csv', name: /(^|\.)(writerows?|to_csv|dump)$/ },
  { kind: 'file', example: 's3.putObject', name: /(^|\.)(put_?Object|upload\w*)$/ },
  { kind: 'file', example: 'outfile.write', object: /(^|\.)(f|fh|fp|fs|\w*file|\w*stream|writer)/, method: /write/ },
];

function patternsOf({ object, method, name, also }: Sink): RegExp[] {
  const call = method && inOrder(object ? [object, /\./, method] : [/\./, method]);
  return [call, name, also].flatMap((pattern) => (pattern ? [new RegExp(pattern, 'i')] : []));
}

const compiled = SINKS.map((sink) => ({ kind: sink.kind, patterns: patternsOf(sink) }));

export function sinkKindOf(callee: string): SinkKind | undefined {
  return compiled.find(({ patterns }) => patterns.every((pattern) => pattern.test(callee)))?.kind;
}

const STANDARD_LIBRARY = /^(JSON|json|Object|Array|Math|Promise|Buffer|fmt|strings|String)\./;
const CONVERSION = /^(String|Number|str|int|len|dict|list|format|sorted|append|encodeURIComponent)$/;
const COLLECTION_METHOD = /\.(push|append|extend|unshift|concat|includes|get|has|map|filter)$/;
const TEXT_METHOD = /\.(join|format|replace|test|match)$/;

/** Calls that only reshape a value, so the trail is not lost in them. */
export const PASSES_ON = anyOf([STANDARD_LIBRARY, CONVERSION, COLLECTION_METHOD, TEXT_METHOD]);
