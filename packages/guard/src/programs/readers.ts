// Tools that print what they read.
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program } from '../effects.ts';
import { secretsInGlob } from '../secrets/found-files.ts';
import { searchOf, secretsSearched } from '../secrets/search.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { CHANGED_FILES } from './git.ts';
import { contentOf, RECURSIVE, touch } from './touch.ts';

interface Syntax {
  /** The options that take a value. */
  valued?: string;
  /** How many operands come before the files, such as a pattern. */
  skipped?: number;
  /** The options that give the pattern or script, in the place of those operands. */
  scriptOptions?: string;
}

const editsInPlace = ({ name, args }: Call) =>
  /^(g?sed|yq|g?awk)$/.test(name) && args.some((arg) => /^(-[a-zA-Z]*i|--in-?place)/.test(arg));

/** A filter of `git status` is nearly always there to leave the names, unless it picks a kind of file. */
function filteredChanges({ name, args }: Call): string {
  if (args.some((arg) => /\.[a-z]/.test(arg))) return UNKNOWN_OUTPUT;
  return /^(g?awk|g?sed|cut)$/.test(name) ? '**/*' : CHANGED_FILES;
}

function outputOf(call: Call, { has }: Arguments, input: string): string {
  const { name } = call;
  if (input === CHANGED_FILES) return filteredChanges(call);
  if (name === 'base64' && has('-d -D --decode') && /^[\w+/=\s]+$/.test(input))
    return Buffer.from(input, 'base64').toString();
  const keepsLines = /^(cat|head|tail|sort|uniq|tac|[ef]?grep|envsubst)$/.test(name);
  if (keepsLines) return input;
  return input.includes(DOWNLOADED) && name !== 'jq' ? DOWNLOADED : UNKNOWN_OUTPUT;
}

/** Notes the files that a call reads, with the secret ones that its globs take in. */
function read(files: string[], call: Call, analysis: Analysis, recursive = false): void {
  const { effects, facts } = analysis;
  const globs = files.filter((file) => /[*?[]/.test(file));
  // What `find` lists reaches a program as a glob, and has the hidden files too.
  const isFound = globs.length > 0 && effects.slice(-20).some((effect) => /^g?find$/.test(effect.call.name));
  const unnamed = globs.flatMap((glob) => secretsInGlob(glob, isFound, call, facts));
  touch(analysis, 'read', files, call, { recursive });
  touch(analysis, 'read', unnamed, call);
}

const inputOf = (files: string[], call: Call, analysis: Analysis) =>
  files.length > 0 && files[0] !== '-' ? contentOf(analysis, files, call.scope) : call.stdin;

const reader =
  ({ valued = '', skipped = 0, scriptOptions = '' }: Syntax = {}): Program =>
  (call, analysis) => {
    const given = parseArguments(call.args, `${valued} ${scriptOptions}`);
    const files = given.operands.slice(given.has(scriptOptions) ? 0 : skipped);
    if (editsInPlace(call)) touch(analysis, 'edit', files, call);
    else read(files, call, analysis, given.has(RECURSIVE));
    return outputOf(call, given, inputOf(files, call, analysis));
  };

const searcher: Program = (call, analysis) => {
  const search = searchOf(call);
  if (!search) return undefined;
  const { paths, reach, isQuiet, given } = search;
  if (!isQuiet) read(paths, call, analysis, reach !== undefined);
  touch(analysis, 'read', secretsSearched(call, analysis.facts), call);
  return outputOf(call, given, inputOf(paths, call, analysis));
};

export const readers = byName<Program>({
  'cat tac nl less more bat batcat rev uniq diff comm paste column fold envsubst pbcopy': reader(),
  'strings xxd od hexdump base64 base32 zcat gunzip gzip json.tool': reader(),
  'head tail': reader({ valued: '-n -c' }),
  'cut sort': reader({ valued: '-d -f -k -t' }),
  'grep egrep fgrep ggrep zgrep rg ag ack': searcher,
  'sed gsed': reader({ skipped: 1, scriptOptions: '-e -f --expression' }),
  'awk gawk mawk': reader({ valued: '-F -v', skipped: 1, scriptOptions: '-f' }),
  'jq yq gojq': reader({ valued: '--arg', skipped: 1 }),
  // It takes no files at all.
  tr: reader({ skipped: 9 }),
});
