import { realpathSync } from 'node:fs';
import {
  errorCode,
  errorMessage,
  findRoot,
  type Installation,
  KeelsonError,
  type OperationContext,
} from '@keelson/core';
import { pointToEngine } from '@keelson/install/runtime';
import { expandAlias, openContext, operations, perform, withAdapters } from '@keelson/operations';
import { type Globals, inputFrom, splitGlobals } from './arguments.ts';
import { errorJson, runBatch } from './batch.ts';
import { overview, topicHelp } from './help.ts';

// Stored text is shown, never obeyed, so a terminal gets none of its control characters.
const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '');

function confirmer({ yes, json }: Globals): OperationContext['confirm'] {
  return async (message, preview, kind) => {
    if (yes && kind !== 'no default') return true;
    if (json || yes || !process.stdin.isTTY || !process.stdout.isTTY) return undefined;
    process.stdout.write(`${printable(preview)}\n\n`);
    return (await (await import('@clack/prompts')).confirm({ message })) === true;
  };
}

async function dispatch(installation: Installation, globals: Globals, given: string[]): Promise<number> {
  const { command, version, folder } = installation;
  const say = (text: string, json: unknown, exitCode = 0) => {
    process.stdout.write(`${globals.json ? JSON.stringify(json, null, 2) : printable(text)}\n`);
    return exitCode;
  };
  if (globals.version) return say(version, { version });
  const isOwn =
    ['help', 'mcp', undefined].includes(given[0]) || operations.some(({ name }) => name.split(' ')[0] === given[0]);
  const words =
    (!isOwn && expandAlias({ root: findRoot(globals.folder ?? '.'), env: process.env }, given, operations)) || given;
  const operation = [2, 1]
    .map((length) => operations.find(({ name }) => name === words.slice(0, length).join(' ')))
    .find(Boolean);
  const servesMcp = words.join(' ') === 'mcp serve' && !globals.help;
  if (!operation && !servesMcp) {
    const [topic, verb] = words;
    const help = topic === undefined || topic === 'help' ? overview(command) : topicHelp(command, topic, operations);
    if (help && (globals.help || topic === undefined || topic === 'help')) return say(help, { help });
    const message =
      help && !verb
        ? `"${topic}" needs one of these:\n${help}`
        : `There is no command "${words.slice(0, help ? 2 : 1).join(' ')}"${words === given ? '' : `, which the alias "${given[0]}" stands for`}.`;
    throw new KeelsonError({
      message,
      remedy: help && !verb ? undefined : `See \`${command} ${help ? `${topic} ` : ''}--help\`.`,
    });
  }
  if (operation && globals.help) {
    const help = await (await import('./command-help.ts')).commandHelp(operation, command);
    return say(help, { help });
  }

  const root = findRoot(globals.folder ?? '.');
  // Trust has to be revocable when a trusted adapter is broken.
  const loaded =
    operation?.name === 'trust' ? installation : await withAdapters(installation, { root, env: process.env });
  const progress = (message: string) => void process.stderr.write(`${message}\n`);
  const parts = {
    root,
    cwd: realpathSync(globals.folder ?? '.'),
    env: process.env,
    installation: loaded,
    progress,
  };
  const context = openContext(
    operation
      ? { ...parts, caller: 'cli', confirm: confirmer(globals) }
      : { ...parts, caller: 'mcp', confirm: async () => undefined },
  );
  try {
    if (!operation) {
      pointToEngine(root, folder);
      await (await import('@keelson/mcp')).serve(context);
      return 0;
    }
    const { input, batch } = inputFrom(operation, words.slice(operation.name.split(' ').length), command);
    if (batch) return await runBatch(operation, input, context);
    const output = await perform(operation, input, context);
    return say(globals.json ? '' : operation.render(output), output, operation.failed?.(output) ? 1 : 0);
  } finally {
    context.close();
    pointToEngine(root, folder);
  }
}

/** Runs the command line of this process, and sets its exit code. */
export async function main(installation: Installation): Promise<void> {
  const { globals, words } = splitGlobals(process.argv.slice(2));
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 2));
  try {
    process.exitCode = await dispatch(installation, globals, words);
  } catch (error) {
    const isExpected = error instanceof KeelsonError || errorCode(error) !== undefined;
    if (globals.json) process.stdout.write(`${JSON.stringify(errorJson(error), null, 2)}\n`);
    else
      process.stderr.write(
        `${printable(isExpected ? errorMessage(error) : `Keelson hit a fault of its own.\n${(error as Error).stack}`)}\n`,
      );
    process.exitCode = error instanceof KeelsonError && error.kind === 'refused' ? 1 : 2;
  }
}
