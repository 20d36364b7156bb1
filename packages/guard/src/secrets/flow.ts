// Follows a secret from the command that has it, through filters, pipes and substitutions, to where it ends up.
import { parseArguments } from '../args.ts';
import { anyGlob } from '../built-in-globs.ts';
import { byName, type Call, type Effect } from '../effects.ts';
import { inProject } from '../paths.ts';
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import type { Facts } from '../types.ts';
import { type Content, mapLines, showsSecret } from './content.ts';
import { awk, cut, sed } from './edits.ts';
import { inTime } from './patterns.ts';
import { searchOf } from './search.ts';
import { searched } from './search-output.ts';
import { selectsSecret } from './selectors.ts';

export interface Flow {
  facts: Facts;
  /** What the line does from the secret's command on. */
  later: readonly Effect[];
  /** One credential is there to be sent to its service. A whole file or environment is not. */
  isSingle: boolean;
}

type Filter = (call: Call, content: Content) => Content;

const unchanged: Filter = (_, content) => content;

const query: Filter = ({ args }, content) => {
  const operands = parseArguments(args, '-o --indent').operands.filter((word) => !/^(e|eval)$/.test(word));
  const [filter = '.'] = operands.slice(2 * args.filter((arg) => /^--arg(json)?$/.test(arg)).length);
  return selectsSecret(filter, content.density === 'sparse' ? 'sparse' : 'dense') ? content : { ...content, lines: [] };
};

const firstOrLast: Filter = ({ name, args }, content) => {
  const [bytes = ''] = parseArguments(args, '-n -c --bytes').values('-c --bytes');
  if (!/^\d+$/.test(bytes)) return content;
  return mapLines(content, (text) => (name === 'head' ? text.slice(0, Number(bytes)) : text.slice(-Number(bytes))));
};

/** `perl -pe 's/…/…/'` is sed by another name. */
const perl: Filter = (call, content) => {
  const { has, values } = parseArguments(call.args, '-e -E');
  const script = values('-e -E')
    .join(';')
    .replace(/\$(\d)/g, '\\$1');
  return has('-p') ? sed({ ...call, args: ['-E', '-e', script] }, content) : content;
};

const search: Filter = (call, content) => {
  const given = searchOf(call);
  return given ? searched(given, call.name, content) : content;
};

/** The programs that print their input, or a part of it. Any other is taken to use it. */
const filters = byName<Filter>({
  'cat tac nl less more bat batcat rev uniq sort diff comm join paste column fold fmt pr envsubst': unchanged,
  'tr tee strings xxd od hexdump base64 base32 zcat gunzip gzip iconv expand json.tool json_pp gron': unchanged,
  'head tail': firstOrLast,
  'grep egrep fgrep ggrep zgrep rg ag ack': search,
  cut,
  perl,
  'sed gsed': sed,
  'awk gawk mawk': awk,
  'jq yq gojq jaq': query,
});

/** The expansions by which a loop over lines shows a name, a length or the fact that there is a value. */
const NAME_ONLY = /\$\{?(?:k|key|name|var)\b|\$\{\w+%%=|\$\{#|\$\{\w+:\+/gi;
const echoesNames = ({ text }: Call) => text.includes('$') && !text.replace(NAME_ONLY, '').includes('$');
const SENDERS = /^(?:curl|wget|http|https|xh|nc|ncat|socat|mail|mailx|sendmail|pbcopy|xclip|xsel|wl-copy|clip)$/;

/** Files of the project that are likely to be committed or served. */
const isPublished = anyGlob([
  '**/*.{md,mdx,html,js,jsx,ts,tsx,py}',
  '**/*.{example,sample,template,asc}',
  '**/{public,static,docs}/*/**',
]);

/** PowerShell's pipelines are not followed stage by stage, so its ways of hiding values are known by their words. */
const hiddenOnWindows = onFirstUse(() =>
  compile(
    'i',
    anyOf({
      counted: /\|\s*(?:measure(?:-object)?|out-null|find(?:\.exe)? \/c)\b|\)\.(?:count|length|name)\b|\s-quiet\b/,
      names: /split\W{1,4}=[^|]{0,12}\[0\]|-replace\W{1,4}=\.[*+]|select(?:-object)? (?:-\w+ )?(?:name|key)\s*(?:$|\|)/,
      inHeader: /\s-(?:headers|token)\s/,
      loaded: /\b(?:set-item|set-content|new-item) (?:-path )?["']?env:|::SetEnvironmentVariable\(/,
      toFile: /\|\s*(?:set-content|out-file)\b|[^2]>\s*[\w$.]/,
    }),
  ),
);

export const isFilter = ({ name }: Call): boolean => filters.has(name);

/** Whether a call prints any secret of the content that it is given, where somebody would see it. */
export function printsSecret(call: Call, content: Content, flow: Flow): boolean {
  const filter = filters.get(call.name) ?? search;
  const left = filter === unchanged ? content : (inTime(flow.facts, () => filter(call, content)) ?? content);
  return left.lines.some(showsSecret) && isSeen(call, left, flow);
}

function leaksInto(reader: Call, writer: Call, content: Content, flow: Flow): boolean {
  const leavesMachine = reader.scope.elsewhere !== writer.scope.elsewhere && reader.name === 'cat';
  if (leavesMachine || SENDERS.test(reader.name) || reader.args[0] === 'gist') return !flow.isSingle;
  if (/^(echo|printf)$/.test(reader.name)) return !echoesNames(reader) && isSeen(reader, content, flow);
  return isFilter(reader) && printsSecret(reader, content, flow);
}

/** The files that a call's output goes to, by a redirection of its own or of a block around it. */
function filesWritten(call: Call, { later }: Flow): string[] {
  const isOwn = (text: string) => call.redirected && text === call.text;
  const isBlocks = (text: string) =>
    text.includes(call.text) && /(?:[})]|done|fi) *&?>[^&][^\n]*$/.test(text.slice(-200));
  return later.flatMap((effect) => {
    const { name, text } = effect.call;
    return 'path' in effect && effect.kind !== 'read' && name === '' && (isOwn(text) || isBlocks(text))
      ? effect.path
      : [];
  });
}

/** The command that has this one in a `$(…)` or a `<(…)`, and its text up to there. */
function hostOf(call: Call, { later }: Flow): { host: Call; lead: string } | undefined {
  for (const { kind, call: host } of later) {
    const at = kind === 'run' && host.text !== call.text ? host.text.indexOf(call.text) : -1;
    const lead = host.text.slice(0, Math.max(at, 0));
    const opening = Math.max(lead.lastIndexOf('$('), lead.lastIndexOf('<('), lead.lastIndexOf('`'));
    if (opening >= 0) return { host, lead: lead.slice(0, opening + 1) };
  }
  return undefined;
}

function leaksThrough(host: Call, lead: string, content: Content, flow: Flow): boolean {
  if (lead.endsWith('<')) return isFilter(host) && printsSecret(host, content, flow);
  if (/^(echo|printf|cat)$/.test(host.name)) return isSeen(host, content, flow);
  // A header or a login is where a credential belongs. A whole file in the body of a request is an upload.
  const option = lead.match(/(?<=\s)--?[a-zA-Z][\w-]*/g)?.at(-1) ?? '';
  const isBody = /^(?:-[a-zA-Z]*[dF]|--data.*|--json|--form.*|--post-data|--body-data)$/.test(option);
  return isBody && SENDERS.test(host.name) && !flow.isSingle;
}

function isSeenOnWindows(call: Call, content: Content, flow: Flow): boolean {
  if (call.scope.captured || (call.redirected && flow.isSingle)) return false;
  const text = hostOf(call, flow)?.host.text ?? call.text;
  if (hiddenOnWindows().test(text)) return false;
  const [, pattern] = /\| *(?:where\S*|\?) [^|]{0,60}?-(?:match|like|eq) ["']?([^"'\s}]+)/i.exec(text) ?? [];
  if (!pattern || / -or /i.test(text)) return true;
  const args = ['-iE', '--', pattern.replace(/^\*|\*$/g, '')];
  return printsSecret({ ...call, name: 'grep', args, redirected: false, text: '' }, content, flow);
}

/** Whether what a call prints reaches the conversation, a public file or another machine. */
export function isSeen(call: Call, content: Content, flow: Flow): boolean {
  const { pipedTo, scope } = call;
  if (scope.windows && !pipedTo) return isSeenOnWindows(call, content, flow);
  const isPicked = flow.isSingle || searchOf(call) !== undefined;
  const next = isPicked ? { ...flow, isSingle: true } : flow;
  if (pipedTo && pipedTo.length > 0)
    return pipedTo.some((reader) => reader !== call && leaksInto(reader, call, content, next));
  // Code that was given on the line reads it, and may print anything.
  if (pipedTo && flow.isSingle) return false;
  const files = filesWritten(call, flow);
  if (files.length > 0)
    return files.some(
      (path) => /^\/dev\/(std|tty|fd|tcp)/.test(path) || isPublished(inProject(path, flow.facts) ?? ''),
    );
  if (call.redirected && !pipedTo) return false;
  const found = hostOf(call, flow);
  return found ? !found.host.scope.captured && leaksThrough(found.host, found.lead, content, next) : !scope.captured;
}
