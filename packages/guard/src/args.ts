// Reads arguments the way getopt does, given only which options take a value.

export interface Arguments {
  operands: string[];
  /** Operands after `--`. */
  afterDashes: string[];
  /** Whether any of the space-separated options was given, alone or in a cluster. */
  has(options: string): boolean;
  values(options: string): string[];
}

type Given = [option: string, value: string | undefined];

/** The options in one argument. `takeNext` is called when the last of them has its value in the next one. */
function optionsIn(arg: string, valued: ReadonlySet<string>, takeNext: () => string | undefined): Given[] {
  const [, name = arg, attached] = /^([^=]+)=(.*)$/s.exec(arg) ?? [];
  const isLong = arg.startsWith('--') || (name.length > 2 && valued.has(name));
  if (isLong) return [[name, attached ?? (valued.has(name) ? takeNext() : undefined)]];
  const cluster: Given[] = [];
  for (let letter = 1; letter < arg.length; letter += 1) {
    const option = `-${arg[letter]}`;
    if (valued.has(option)) return [...cluster, [option, arg.slice(letter + 1) || takeNext()]];
    cluster.push([option, undefined]);
  }
  return cluster;
}

function argumentsOf(given: readonly Given[], operands: string[], afterDashes: string[] = []): Arguments {
  const matching = (options: string) => given.filter(([option]) => options.split(' ').includes(option));
  return {
    operands,
    afterDashes,
    has: (options) => matching(options).length > 0,
    values: (options) => matching(options).flatMap(([, value]) => value ?? []),
  };
}

/** `valued` lists the options that take a value. With `inOrder`, the first operand ends the options. */
export function parseArguments(args: readonly string[], valued = '', inOrder = false): Arguments {
  const takesValue = new Set(valued.split(' '));
  const given: Given[] = [];
  const operands: string[] = [];
  for (let index = 0; index < args.length; index += 1) {
    const arg = args[index] ?? '';
    if (arg === '--') return argumentsOf(given, [...operands, ...args.slice(index + 1)], args.slice(index + 1));
    if (arg.startsWith('-') && arg !== '-') {
      for (const option of optionsIn(arg, takesValue, () => args[++index])) given.push(option);
    } else if (inOrder) return argumentsOf(given, args.slice(index));
    else operands.push(arg);
  }
  return argumentsOf(given, operands);
}

const DRY_RUN = /^--?(dry-?run|what-?if)([=:](?!none|false|\$false).*)?$/i;
const ONLY_TELLS = new Set([
  ...['--help', '-help', '/?'],
  ...['--simulate', '--pretend', '--no-act', '--noop', '--preview', '--preview-only', '--generate-cli-skeleton'],
]);

/** Whether a command only says what it would do. */
export function isRehearsal(args: readonly string[]): boolean {
  if (args[0] === 'help' || args.at(-1) === '-h') return true;
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return options.some((arg) => DRY_RUN.test(arg) || ONLY_TELLS.has(arg.toLowerCase()));
}
