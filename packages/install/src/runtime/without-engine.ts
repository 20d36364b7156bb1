// Answers a command line where Keelson is not installed, with the output and exit codes of the installed CLI.
import { realpathSync } from 'node:fs';
import { type Env, errorMessage, findRoot, type HookOutput, KeelsonError } from '@keelson/core';
import { guardedFiles } from '@keelson/guard-project/hook';
import { type CommandLine, inputFor } from './command-line.ts';
import { commands, type Result } from './commands.ts';
import { installAdvice } from './install-advice.ts';

// Stored text is shown, never obeyed, so a terminal gets none of its control characters.
const printable = (text: string): string => `${text.replace(/(?![\n\t])\p{Cc}/gu, '')}\n`;
const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function perform(launcherRoot: string, line: CommandLine, env: Env): Result {
  const given = `${line.words.slice(0, line.leading).join(' ')} `;
  const found = Object.entries(commands).find(([name]) => given.startsWith(`${name} `));
  if (found && !line.help) {
    const [name, command] = found;
    const root = findRoot(line.folder ?? '.');
    const place = {
      root,
      cwd: realpathSync.native(line.folder ?? '.'),
      env,
      yes: line.yes,
      hookFiles: () => guardedFiles(launcherRoot),
    };
    return command.run(place, inputFor(name, command, line));
  }
  const help = [
    'Keelson is not installed on this machine, so only its guard and rules are on.',
    installAdvice(launcherRoot),
    'These commands work without it, and take -C <dir> and --json:',
    ...Object.entries(commands).map(([name, { usage }]) => `  ${name} ${usage}`.trimEnd()),
  ].join('\n');
  const isAboutThese = found || ['', 'guard'].includes(given.trim());
  if (line.help && isAboutThese) return { json: { help }, lines: [help] };
  throw new KeelsonError({ message: help });
}

export function runWithoutEngine(launcherRoot: string, line: CommandLine, env: Env): HookOutput {
  try {
    const { json, lines, failed } = perform(launcherRoot, line, env);
    return { stdout: line.json ? asJson(json) : printable(lines.join('\n')), exitCode: failed ? 1 : 0 };
  } catch (error) {
    const expected = error instanceof KeelsonError ? error : undefined;
    const message = errorMessage(error);
    const exitCode = expected?.kind === 'refused' ? 1 : 2;
    if (line.json) return { stdout: asJson({ error: { message, problems: expected?.problems ?? [] } }), exitCode };
    return { stdout: '', stderr: printable(message), exitCode };
  }
}
