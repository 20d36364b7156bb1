// Reads arguments the way getopt does, given only which options take a value.

export interface Arguments {
  operands: string[];
  /** Operands after `--`. */
  afterDashes: string[];
  /** Whether any of the space-separated options was given, alone or in a cluster. */
  has(options: string): boolean;
  values(options: string): string[];
}

/** `valued` lists the options that take a value. With `inOrder`, the first operand ends the options. */
export function parseArguments(args: readonly string[], valued = '', inOrder = false): Arguments {
  const takesValue = new Set(valued.split(' '));
  const given: [option: string, value: string | undefined][] = [];
  const operands: string[] = [];
  let afterDashes: string[] = [];
  for (let index = 0; index < args.length; index += 1) {
    const arg = args[index] ?? '';
    if (arg === '--') {
      afterDashes = args.slice(index + 1);
      return result([...operands, ...afterDashes]);
    }
    if (!arg.startsWith('-') || arg === '-') {
      if (inOrder) return result(args.slice(index));
      operands.push(arg);
      continue;
    }
    const [, name = arg, attached] = /^([^=]+)=(.*)$/s.exec(arg) ?? [];
    if (arg.startsWith('--') || (name.length > 2 && takesValue.has(name))) {
      given.push([name, attached ?? (takesValue.has(name) ? args[++index] : undefined)]);
      continue;
    }
    for (let letter = 1; letter < arg.length; letter += 1) {
      const option = `-${arg[letter]}`;
      given.push([option, takesValue.has(option) ? arg.slice(letter + 1) || args[++index] : undefined]);
      if (takesValue.has(option)) break;
    }
  }
  return result(operands);

  function result(all: string[]): Arguments {
    const matching = (options: string) => given.filter(([option]) => options.split(' ').includes(option));
    return {
      operands: all,
      afterDashes,
      has: (options) => matching(options).length > 0,
      values: (options) => matching(options).flatMap(([, value]) => value ?? []),
    };
  }
}

const REHEARSAL =
  /^(--?(dry-?run|what-?if)([=:](?!none|false|\$false).*)?|--(help|simulate|pretend|no-act|preview(-only)?|generate-cli-skeleton|noop)|-help|\/\?)$/i;

/** Whether a command only says what it would do. */
export function isRehearsal(args: readonly string[]): boolean {
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return args[0] === 'help' || args.at(-1) === '-h' || options.some((arg) => REHEARSAL.test(arg));
}
