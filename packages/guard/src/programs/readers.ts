// Tools that print what they read.
import { type Arguments, parseArguments } from '../args.ts';
import { byName, type Call, type Program } from '../effects.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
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

/** Whether it prints only counts, file names, or the keys of `KEY=value` lines. */
function showsNoValues(name: string, { has, values }: Arguments, script: string): boolean {
  const dropsValues = /^s(.)=\.\*\$?\1|\{ ?print \$1 ?\}/.test(script);
  if (dropsValues) return true;
  if (name === 'cut') return values('-d')[0] === '=' && values('-f')[0] === '1';
  if (!/grep|^rg$/.test(name)) return false;
  const matchesKeysOnly = has('-o') && /^\^\[[^.]*\][*+]=?$/.test(script);
  return matchesKeysOnly || has('-q -c -l -L --quiet --count --files-with-matches --files');
}

function outputOf(name: string, { has }: Arguments, input: string): string {
  if (name === 'base64' && has('-d -D --decode') && /^[\w+/=\s]+$/.test(input))
    return Buffer.from(input, 'base64').toString();
  const keepsLines = /^(cat|head|tail|sort|uniq|tac|[ef]?grep|envsubst)$/.test(name);
  if (keepsLines) return input;
  return input.includes(DOWNLOADED) && name !== 'jq' ? DOWNLOADED : UNKNOWN_OUTPUT;
}

const reader =
  ({ valued = '', skipped = 0, scriptOptions = '' }: Syntax = {}): Program =>
  (call, analysis) => {
    const given = parseArguments(call.args, `${valued} ${scriptOptions}`);
    const files = given.operands.slice(given.has(scriptOptions) ? 0 : skipped);
    const script = [...given.values(scriptOptions), ...given.operands.slice(0, skipped)].join(' ');
    if (editsInPlace(call)) touch(analysis, 'edit', files, call);
    else if (!showsNoValues(call.name, given, script))
      touch(analysis, 'read', files, call, { recursive: given.has(RECURSIVE) || call.name === 'rg' });
    const input = files.length > 0 && files[0] !== '-' ? contentOf(analysis, files, call.scope) : call.stdin;
    return outputOf(call.name, given, input);
  };

export const readers = byName<Program>({
  'cat tac nl less more bat batcat rev uniq diff paste column envsubst pbcopy': reader(),
  'strings xxd od hexdump base64 base32 zcat gunzip gzip': reader(),
  'head tail': reader({ valued: '-n -c' }),
  'cut sort': reader({ valued: '-d -f -k -t' }),
  'grep egrep fgrep rg ag ack': reader({
    valued: '-A -B -C -m -g --glob -t --type --include --exclude --exclude-dir',
    skipped: 1,
    scriptOptions: '-e -f --regexp',
  }),
  'sed gsed': reader({ skipped: 1, scriptOptions: '-e -f --expression' }),
  'awk gawk': reader({ valued: '-F -v', skipped: 1, scriptOptions: '-f' }),
  'jq yq': reader({ valued: '--arg', skipped: 1 }),
  // It takes no files at all.
  tr: reader({ skipped: 9 }),
});
