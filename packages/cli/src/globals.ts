// The options that every command has. They are taken out before yargs starts, because they say where to look for an
// alias and how to report an error. It also keeps to the spellings by which the guard knows a command for people.

export interface Globals {
  folder?: string;
  json: boolean;
  yes: boolean;
  help: boolean;
  version: boolean;
}

const SWITCHES = new Map<string, Exclude<keyof Globals, 'folder'>>([
  ['--json', 'json'],
  ['--yes', 'yes'],
  ['-y', 'yes'],
  ['--help', 'help'],
  ['-h', 'help'],
  ['--version', 'version'],
]);

export function splitGlobals(argv: readonly string[]): { globals: Globals; words: string[] } {
  const globals: Globals = { json: false, yes: false, help: false, version: false };
  const words: string[] = [];
  for (let index = 0; index < argv.length; index += 1) {
    const word = argv[index] ?? '';
    const name = SWITCHES.get(word);
    if (word === '--') return { globals, words: [...words, ...argv.slice(index)] };
    if (name) globals[name] = true;
    else if (word === '-C') globals.folder = argv[++index] ?? '';
    else words.push(word);
  }
  return { globals, words };
}
