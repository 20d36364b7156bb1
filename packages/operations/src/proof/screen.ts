// What has to pass before Keelson itself runs a command.
import { KeelsonError, loadConfig, type OperationContext } from '@keelson/core';
import { check } from '../guard/check.ts';

export async function requireAllowed(
  what: string,
  command: string,
  context: OperationContext,
  isGuess = false,
): Promise<void> {
  const { decision, reason, findings } = await check(
    command,
    process.platform === 'win32' && !isGuess ? 'cmd' : undefined,
    context,
  );
  // Words taken from prose need not be valid shell.
  if (decision === 'allow' || (isGuess && findings.every(({ rule }) => rule === 'command.unreadable'))) return;
  throw new KeelsonError({ message: `The ${what} did not pass the guard. ${reason}` }, 'refused');
}

/** The command of an oracle. Only the command line may give one; MCP clients and workflows choose by name. */
export async function oracleFor(
  given: string,
  context: OperationContext,
  byName = context.caller === 'mcp',
): Promise<string> {
  const { config, sensitive } = loadConfig(context.root, context.env);
  const named = Object.hasOwn(config.oracles, given) ? config.oracles[given] : undefined;
  if (!named && sensitive.some(({ name }) => name === `oracles.${given}`)) {
    throw new KeelsonError(
      { message: `The oracle "${given}" is not trusted yet.`, remedy: 'A person has to run `keelson trust`.' },
      'refused',
    );
  }
  if (!named && byName) {
    const names = Object.keys(config.oracles).join(', ');
    throw new KeelsonError({
      message: `There is no oracle named "${given}".`,
      remedy: names ? `Choose from ${names}.` : 'A person can add one under "oracles" in the config.',
    });
  }
  await requireAllowed('oracle', named ?? given, context);
  return named ?? given;
}
