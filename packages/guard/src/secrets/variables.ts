// The commands that show the shell's own variables.
import { parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { isSecretName, isServiceName } from '../scan/names.ts';
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import { hasUnknown, UNKNOWN_PIECES } from '../unknown.ts';
import type { Printer } from './printers.ts';

/** What may follow a name in `${…}` so that the value stays hidden. */
const hiding = onFirstUse(() =>
  compile(
    '',
    /^/,
    anyOf({
      fewCharacters: /(?::\d*:(?:\d|1[0-2])|: -\d|:\(-\d\))\}/,
      otherTextIfSet: /:?\+/,
      masked: /\/\/?[?*]\//,
      oneEnd: /(?:%%|##\*)[:@_-]/,
    }),
  ),
);

/** The variables that a POSIX command expands, each with the start of what follows its name. */
function expansionsIn(text: string): { name: string; after: string }[] {
  const expanded = text.replace(/"[^"]*"|'[^']*'/g, (quoted) => (quoted.startsWith('"') ? quoted : ''));
  const found = expanded.matchAll(/(?<!\\)\$(?:\{(\w+)(?=(.{0,8}))|(\w+))/g);
  return [...found].map(([, braced, after = '', bare = '']) => ({ name: braced ?? bare, after }));
}

const secretsAmong = (expanded: string) =>
  [...expanded.matchAll(UNKNOWN_PIECES)].map(([, label = '']) => label).filter(isSecretName);

/** Whether a call has the value of a secret variable in it, and not only its length or a few of its characters. */
function expandsSecret({ text, args, scope }: Call): boolean {
  // A command in `$(…)` is judged by itself.
  const written = scope.windows ? [] : expansionsIn(text.replace(/\$\([^()]*\)/g, ''));
  const isGiven = (name: string) => scope.variables.get(name)?.every((value) => !hasUnknown(value));
  if (written.some(({ name, after }) => isSecretName(name) && !isGiven(name) && !hiding().test(after))) return true;
  // A value may also have come through another variable, or be written as Windows does.
  const names = new Set(scope.windows ? [] : expansionsIn(text).map(({ name }) => name));
  return secretsAmong(args.join(' ')).some((name) => !names.has(name));
}

/** On Windows a name may have been the fixed part of a wildcard, as in `env:AWS*`. */
const mayFitSecret = (name: string) => isSecretName(name) || isServiceName(name) || /^_?key$/i.test(name);

const operandsOf = ({ args }: Call) => parseArguments(args).operands;

export const variablePrinters: Printer[] = [
  {
    programs: ['echo', 'printf', 'print'],
    unless: { options: ['-v'] },
    when: expandsSecret,
    prints: 'value',
    stops: [
      'echo $STRIPE_SECRET_KEY',
      'echo "${DB_PASS:-unset}"',
      'echo "$NPM_TOKEN" | base64',
      'TOKEN=$(gh auth token); echo "$TOKEN"',
      'powershell: Write-Host $env:API_KEY',
    ],
    passes: [
      'echo "$NPM_TOKEN" | npm login',
      'echo $PATH $TOKEN_TTL',
      'echo "${API_KEY:+set} ${#API_KEY} ${API_KEY:0:4}"',
      "echo 'export A=$API_KEY'",
      'echo -n "$API_KEY" | sha256sum',
      'echo "$API_KEY" | cut -c1-6',
      'echo "It starts with $(echo $API_KEY | head -c 4)"',
    ],
  },
  {
    programs: ['cat'],
    when: ({ text, stdin }) => text.includes('<<') && secretsAmong(stdin).length > 0,
    prints: 'value',
    stops: ['cat <<< "$API_KEY"'],
    passes: ['cat >> .env <<EOF\nKEY=$API_KEY\nEOF'],
  },
  {
    programs: ['printenv', 'declare', 'typeset'],
    when: (call) => operandsOf(call).some(call.scope.windows ? mayFitSecret : isSecretName),
    prints: 'value',
    stops: ['printenv NPM_TOKEN', 'powershell: Get-ChildItem env:AWS*'],
    passes: ['printenv HOME', 'printenv NPM_TOKEN > /dev/null'],
  },
  {
    programs: ['printenv', 'env', 'export', 'declare', 'typeset'],
    unless: { options: ['-i', '-f', '-F', '--version'] },
    when: (call) => operandsOf(call).length === 0 && call.scope.elsewhere !== 'throwaway',
    prints: 'environment',
    stops: ['printenv', 'printenv | grep AWS_', 'printenv | sort | grep -i token', 'docker exec web printenv'],
    passes: ['printenv | cut -d= -f1', 'printenv | grep -E "PATH|^LC_|AWS_REGION"', 'printenv | grep -c KEY'],
  },
  {
    programs: ['set'],
    when: ({ args }) => args.length === 0,
    prints: 'environment',
    stops: ['set | grep SECRET'],
    passes: ['set -e'],
  },
  {
    programs: ['ps'],
    when: ({ args: [first = ''] }) => /^[auxw]*e[auxw]*$|^-[a-z]*E/.test(first),
    prints: 'environment',
    stops: ['ps eww 4711'],
    passes: ['ps aux', 'ps -ef'],
  },
  {
    programs: ['systemctl', 'tmux', 'launchctl', 'pm2', 'direnv'],
    verbs: ['show-environment', 'export', 'env'],
    prints: 'environment',
    stops: ['pm2 env 0', 'direnv export bash'],
    passes: ['eval "$(direnv export bash)"'],
  },
  {
    programs: ['curl'],
    options: ['-v', '--verbose', '--trace -', '--trace-ascii -'],
    valued: ['-H', '-d', '-o', '-u', '-X', '-w'],
    // The request's headers go to standard error, past any pipe that does not take that too.
    when: (call) => expandsSecret(call) && !/2> *[^&]/.test(call.text),
    prints: 'description',
    stops: ['curl -v -H "Authorization: Bearer $API_TOKEN" https://api.example.com'],
    passes: ['curl -H "Authorization: Bearer $API_TOKEN" https://api.example.com', 'curl -v https://example.com'],
  },
];
