// What has to pass before Keelson itself runs a command.
import { KeelsonError, loadConfig } from '@keelson/core';
import type { Shell, Verdict } from '@keelson/guard';
import type { Place } from './setting.ts';

type Check = (command: string, options: { shell: Shell }) => Verdict;

export function requireAllowed(check: Check, what: string, command: string, isGuess: boolean): void {
  const shell = process.platform === 'win32' && !isGuess ? 'cmd' : 'posix';
  const { decision, reason, findings } = check(command, { shell });
  if (decision === 'allow') return;
  // An oracle's output is masked before anyone sees it.
  if (what === 'oracle' && findings.every(({ rule }) => rule === 'secrets.print')) return;
  // Words taken from prose need not be valid shell.
  if (isGuess && findings.every(({ rule }) => rule === 'command.unreadable')) return;
  throw new KeelsonError({ message: `The ${what} did not pass the guard. ${reason}` }, 'refused');
}

/** Only a person or a program may give a command. MCP clients and workflows choose one `byName`. */
export function oracleCommand({ root, env }: Place, given: string, byName: boolean): string {
  const { config, sensitive } = loadConfig(root, env);
  const named = Object.hasOwn(config.oracles, given) ? config.oracles[given] : undefined;
  if (named) return named;
  if (sensitive.some(({ name }) => name === `oracles.${given}`)) {
    throw new KeelsonError(
      { message: `The oracle "${given}" is not trusted yet.`, remedy: 'A person has to run `keelson trust`.' },
      'refused',
    );
  }
  if (!byName) return given;
  const names = Object.keys(config.oracles).join(', ');
  throw new KeelsonError({
    message: `There is no oracle named "${given}".`,
    remedy: names ? `Choose from ${names}.` : 'A person can add one under "oracles" in the config.',
  });
}
