// Calls through which a value leaves the program, known by the usual names.

const SINKS = {
  log: /^(print(ln|f)?|e?println|puts|echo|error_log)$|(^|\.)_?(console|s?log(ger|ging)?|winston|pino|tracing|fmt|out|err|stdout|stderr|sentry)\.(log|info|warn|error|debug|trace|fatal|critical|exception|f?print|write|capture)/i,
  mail: /mail|smtp|sendgrid|postmark|twilio|(^|\.)(ses|transporter|resend)\./i,
  cache: /(cache|redis|memcache|(local|session)Storage|\bkv)\w*\.(h?m?set|put|add|[lr]push|sadd|store|write)/i,
  queue:
    /(queue|kafka|producer|sqs|sns|channel|topic|pubsub|publisher|broker|bus|nats)\w*\.(send|publish|basic_publish|produce|add|enqueue|put|emit)|\.(delay|apply_async|enqueue|perform_(async|later))$/i,
  database:
    /(^|\.)_?(db|database|prisma|knex|sql|pool|conn(ection)?|cursor|cur|session|tx|trx|objects|\w*repo(sitory)?|\w*collection|supabase|em)\b.*\.(insert|create|update|upsert|save|exec|query|run|add|put|set|values|merge|persist|bulk)|\.(insert(One|Many|_one|_many)|update(One|Many)|execute(many)?|save)$|^sql$/i,
  http: /^(fetch|axios|got|ky|urlopen)$|(axios|requests|httpx|https?|got|ky|\w*client|api|session)\.(get|post|put|patch|request|send)|^(res|resp|response|reply|ctx)\.(\w+\.)?(json|send|end|write|redirect)$|^(jsonify|JsonResponse|HttpResponse)$|sendBeacon$/i,
  file: /(^|\.)((write|append)File(Sync)?|write_(text|bytes)|put_?Object|file_put_contents|WriteAll\w+|writerows?|to_csv|dump|upload\w*)$|(^|\.)(f|fh|fp|fs|\w*file|\w*stream|writer)\.write/i,
};

export type SinkKind = keyof typeof SINKS;
export const sinkKinds = Object.keys(SINKS) as SinkKind[];

export function sinkKindOf(callee: string): SinkKind | undefined {
  // "email" has "mail" in it, so that kind needs a verb too.
  return sinkKinds.find(
    (kind) =>
      SINKS[kind].test(callee) && (kind !== 'mail' || /(^|\.)(send|deliver|mail$)|messages\.create/i.test(callee)),
  );
}

/** Calls that only reshape a value, so the trail is not lost in them. */
export const PASSES_ON =
  /^(JSON|json|Object|Array|Math|Promise|Buffer|fmt|strings|String)\.|^(String|Number|str|int|len|dict|list|format|sorted|append|encodeURIComponent)$|\.(push|append|extend|unshift|join|concat|format|replace|includes|get|has|test|match|map|filter)$/;
