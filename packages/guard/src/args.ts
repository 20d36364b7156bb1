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

/** Options that take no value in nearly every tool that has them. */
const SWITCHES = new Set([
  ...['-q', '-v', '-vv', '-y', '-f', '-rf', '-fv', '-vf', '--quiet', '--silent', '--verbose', '--debug', '--json'],
  ...['--yes', '--force', '--all', '--recursive', '--purge', '--wait', '--insecure', '--if-exists', '--cascade'],
  ...['--prod', '--production', '--live', '--remote', '--local', '--global', '--now', '--non-interactive'],
]);

const takesNoValue = (option: string) =>
  option === '--' || option.includes('=') || SWITCHES.has(option) || /^--(no|skip|ignore)-/.test(option);

/** The operands of a tool whose options are not known. The word after an option is taken for its value. */
export function likelyOperands(args: readonly string[]): string[] {
  return args.filter((arg, index) => {
    const before = args[index - 1] ?? '';
    return !arg.startsWith('-') && (!before.startsWith('-') || takesNoValue(before));
  });
}

/** The values of the space-separated options, as `-o value` or `-o=value`, in a tool whose others are not known. */
export function likelyValues(args: readonly string[], options: string): string[] {
  const names = options.split(' ');
  return args.flatMap((arg, index) => {
    const next = args[index + 1];
    if (names.includes(arg)) return next === undefined || next.startsWith('-') ? [] : [next];
    const equals = arg.indexOf('=');
    return equals > 0 && names.includes(arg.slice(0, equals)) ? [arg.slice(equals + 1)] : [];
  });
}

const DRY_RUN = /^--?(dry-?run|what-?if)([=:](?!none|false|\$false).*)?$/i;
const ONLY_TELLS = new Set([
  ...['--help', '-help', '/?', '-?', '--usage', '--validate-only'],
  ...['--simulate', '--pretend', '--no-act', '--noop', '--preview', '--preview-only', '--generate-cli-skeleton'],
]);

/** To others, `-h` is a host, readable sizes, a link itself, or "halt". */
const HELPS_ON_H = new Set([
  ...['git', 'gh', 'glab', 'npm', 'pnpm', 'yarn', 'bun', 'cargo', 'uv', 'poetry', 'twine', 'gem', 'dotnet', 'mvn'],
  ...['docker', 'podman', 'kubectl', 'oc', 'helm', 'kind', 'k3d', 'minikube', 'flux', 'argocd', 'velero', 'eksctl'],
  ...['terraform', 'tofu', 'terragrunt', 'pulumi', 'cdk', 'sam', 'vagrant', 'vault', 'consul', 'nomad'],
  ...['gcloud', 'az', 'doctl', 'hcloud', 'fly', 'flyctl', 'heroku', 'vercel', 'netlify', 'wrangler', 'firebase'],
  ...['supabase', 'prisma', 'rails', 'artisan', 'alembic', 'manage.py', 'rclone', 'restic', 'borg', 'keelson'],
  ...['goreleaser', 'semantic-release', 'release-it', 'aws-nuke', 'cloud-nuke', 'rimraf', 'wipefs', 'fdisk', 'curl'],
]);

const LONG_WITH_VALUE = /^--(exclude|include|message|source|file|name|namespace|filter|selector)$/;

/** Whether the arguments end in a `-h` that is an option of its own, and no value or operand. */
export function endsInShortHelp(args: readonly string[]): boolean {
  if (args.at(-1) !== '-h') return false;
  const before = args.at(-2) ?? '';
  const mayBeValue = (/^-[a-z]+$/i.test(before) && !SWITCHES.has(before)) || LONG_WITH_VALUE.test(before);
  return !mayBeValue && !args.includes('--');
}

/** Whether a command only says what it would do, or what it is. */
export function isRehearsal(args: readonly string[], program?: string): boolean {
  // To these, `help` is a file.
  if (args[0] === 'help') return !/^(rm|mv|cp|shred)$/.test(program ?? '');
  if (args.length === 1 && /^--?version$/i.test(args[0] ?? '')) return true;
  if (endsInShortHelp(args) && (program === undefined || HELPS_ON_H.has(program))) return true;
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return options.some((arg) => DRY_RUN.test(arg) || ONLY_TELLS.has(arg.toLowerCase()));
}
