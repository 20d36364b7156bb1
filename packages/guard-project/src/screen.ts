// What has to pass before Keelson itself runs a command.
import { basename } from 'node:path';
import { KeelsonError, loadConfig } from '@keelson/core';
import type { Shell, Verdict } from '@keelson/guard';
import { checkCommand } from './check.ts';
import type { Place, ProjectSetting } from './setting.ts';

/**
 * A person chose the scripts that an oracle or an agent's command runs, and cannot be asked about each line of them.
 * So inside those, only a critical rule counts.
 */
function screen(place: Place, command: string, setting: ProjectSetting & { shell: Shell }): Verdict {
  const whole = checkCommand(place, command, setting);
  if (whole.decision === 'allow' || whole.findings.some(({ severity }) => severity === 'critical')) return whole;
  const read = (path: string) => (basename(path) === 'package.json' ? setting.facts.read(path) : undefined);
  return checkCommand(place, command, { ...setting, facts: { ...setting.facts, read } });
}

export function requireAllowed(
  place: Place,
  setting: ProjectSetting,
  { what, command, isGuess = false }: { what: string; command: string; isGuess?: boolean },
): void {
  const shell = process.platform === 'win32' && !isGuess ? 'cmd' : 'posix';
  const { decision, reason, findings } = screen(place, command, { ...setting, shell });
  if (decision === 'allow') return;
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
