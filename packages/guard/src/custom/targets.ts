// What a rule's `command` and `tool` mean. Either may hold several lines, of which one has to fit.
import { parseArguments } from '../args.ts';
import { parseGitOptions } from '../programs/git.ts';
import { type ToolCall, wordsOf } from '../tools/use.ts';
import { fitsWildcards } from '../wildcards.ts';

const isOption = (word = '') => /^[-+]./.test(word);

/** `/usr/bin/pip3.12` and `PIP.EXE` are both `pip`. */
function isProgram(wanted: string, word: string): boolean {
  const bare = (path: string) =>
    path
      .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
      .toLowerCase()
      .replace(/\.(exe|cmd|bat|com)$/, '');
  const name = bare(word);
  return [name, name.replace(/(?<=^(python|pip|ruby|perl|php))[\d.]+$/, '')].some((form) =>
    fitsWildcards(bare(wanted), form),
  );
}

/** Whether the arguments start with the verbs, when options and their values are passed over. */
function startsWith(verbs: readonly string[], args: readonly string[]): boolean {
  // Nothing says which options take a value, so each count of verbs that may have been seen is kept.
  let counts = new Set([0]);
  for (const [index, arg] of args.entries()) {
    if (counts.has(verbs.length)) break;
    const before = args[index - 1] ?? '';
    const mayBeSkipped = isOption(arg) || (before.startsWith('-') && !before.includes('='));
    const advanced = [...counts].filter((count) => fitsWildcards(verbs[count] ?? '', arg)).map((count) => count + 1);
    counts = new Set([...(mayBeSkipped ? counts : []), ...advanced]);
  }
  return counts.has(verbs.length);
}

function hasWord(word: string, args: readonly string[]): boolean {
  if (args.some((arg) => fitsWildcards(word, arg) || (isOption(word) && arg.startsWith(`${word}=`)))) return true;
  if (!isOption(word)) return args.some((arg) => isOption(arg) && fitsWildcards(`*=${word}`, arg));
  const given = parseArguments(args);
  return /^-[a-z]+$/i.test(word) && [...word.slice(1)].every((letter) => given.has(`-${letter}`));
}

/** A program, then its leading words. From the first option on, a word may stand anywhere. */
export function meetsCommand(command: string, [program = '', ...args]: readonly string[]): boolean {
  return command.split('\n').some((line) => {
    const [wanted = '', ...words] = line.trim().split(/\s+/);
    if (!isProgram(wanted, program)) return false;
    const verbs = words.slice(0, words.some(isOption) ? words.findIndex(isOption) : undefined);
    // Git's own options are known, which keeps `git --no-pager grep push` from looking like a push.
    const leads = startsWith(verbs, wanted === 'git' ? parseGitOptions(args).operands : args);
    return leads && words.slice(verbs.length).every((word) => hasWord(word, args));
  });
}

const plain = (name: string) => name.toLowerCase().replace(/[^a-z\d*]/g, '');

/** `server/tool`, or a tool of any server. Letter case and separators do not count. */
export function meetsTool(tool: string, { name, server }: Omit<ToolCall, 'input'>): boolean {
  const words = [...wordsOf(server ?? ''), ...wordsOf(name)];
  // Where the host does not tell the server from the tool, it may end after any word.
  const splits = server === undefined ? [...words.keys()] : [wordsOf(server).length];
  // Hosts put words of their own in front, such as `mcp` or a plugin's name.
  const endsIn = (glob: string, end: number) =>
    words.slice(0, end).some((_, start) => fitsWildcards(plain(glob), words.slice(start, end).join('')));
  return tool.split('\n').some((line) => {
    const slash = line.lastIndexOf('/');
    const [serverGlob, nameGlob] = [line.slice(0, Math.max(slash, 0)).trim(), plain(line.slice(slash + 1))];
    const isServer = (end: number) => serverGlob === '' || serverGlob === '*' || endsIn(serverGlob, end);
    const isJoinedName = slash < 0 && [words, ['mcp', ...words]].some((all) => fitsWildcards(nameGlob, all.join('')));
    return isJoinedName || splits.some((end) => isServer(end) && fitsWildcards(nameGlob, words.slice(end).join('')));
  });
}
