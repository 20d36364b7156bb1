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
import { openContext, perform, present, withAdapters } from '@keelson/operations';
import { errorJson, runBatch } from './batch.ts';
import { type Globals, splitGlobals } from './globals.ts';
import { inputFrom } from './input.ts';
import { type Request, requestOf } from './request.ts';

type Work = Exclude<Request, { kind: 'help' }>;

// Stored text is shown, never obeyed, so a terminal gets none of its control characters.
const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '');

function print({ json }: Globals, value: unknown, asText: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(value, null, 2) : printable(asText())}\n`);
}

const canAsk = ({ yes, json }: Globals) => !json && !yes && process.stdin.isTTY && process.stdout.isTTY;

async function ask(message: string, initialValue?: string): Promise<string> {
  const answer = await (await import('@clack/prompts')).text({ message, initialValue });
  if (typeof answer === 'symbol') throw new KeelsonError({ message: 'Cancelled.' }, 'refused');
  return answer ?? '';
}

function confirmer(globals: Globals): OperationContext['confirm'] {
  return async (message, preview, kind) => {
    if (globals.yes && kind !== 'no default') return true;
    if (!canAsk(globals)) return undefined;
    process.stdout.write(`${printable(preview)}\n\n`);
    return (await (await import('@clack/prompts')).confirm({ message })) === true;
  };
}

async function contextFor(work: Work, own: Installation, globals: Globals): Promise<ReturnType<typeof openContext>> {
  const { folder = '.' } = globals;
  const place = { root: findRoot(folder), cwd: realpathSync.native(folder), env: process.env };
  // Trust has to be revocable when a trusted adapter is broken.
  const isTrust = work.kind === 'run' && work.operation.name === 'trust';
  const parts = {
    ...place,
    installation: isTrust ? own : await withAdapters(own, place),
    progress: (message: string) => void process.stderr.write(`${message}\n`),
  };
  if (work.kind === 'serve') return openContext({ ...parts, caller: 'mcp', confirm: async () => undefined });
  return openContext({ ...parts, caller: 'cli', confirm: confirmer(globals), ask: canAsk(globals) ? ask : undefined });
}

/** Returns the exit code. */
async function carryOut(work: Work, context: OperationContext, globals: Globals): Promise<number> {
  const { command, folder } = context.installation;
  if (work.kind === 'serve') {
    pointToEngine(context.root, folder);
    await (await import('@keelson/mcp')).serve(context);
    return 0;
  }
  const { operation, args } = work;
  const { input, batch } = await inputFrom(operation, args, command);
  if (batch) return runBatch(operation, input, context);
  const output = await perform(operation, input, context);
  print(globals, output, () => present(operation, output, command));
  return operation.failed?.(output) ? 1 : 0;
}

async function dispatch(installation: Installation, globals: Globals, words: string[]): Promise<number> {
  const { command, version, folder } = installation;
  if (globals.version) {
    print(globals, { version }, () => version);
    return 0;
  }
  const request = await requestOf(command, globals, words);
  if (request.kind === 'help') {
    print(globals, { help: request.help }, () => request.help);
    return 0;
  }
  const context = await contextFor(request, installation, globals);
  try {
    return await carryOut(request, context, globals);
  } finally {
    context.close();
    pointToEngine(context.root, folder);
  }
}

function report(error: unknown, globals: Globals): void {
  const isExpected = error instanceof KeelsonError || errorCode(error) !== undefined;
  const text = isExpected ? errorMessage(error) : `Keelson hit a fault of its own.\n${(error as Error).stack}`;
  if (globals.json) print(globals, errorJson(error), () => text);
  else process.stderr.write(`${printable(text)}\n`);
}

/** Runs the command line of this process, and sets its exit code. */
export async function main(installation: Installation): Promise<void> {
  const { globals, words } = splitGlobals(process.argv.slice(2));
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 2));
  try {
    process.exitCode = await dispatch(installation, globals, words);
  } catch (error) {
    report(error, globals);
    process.exitCode = error instanceof KeelsonError && error.kind === 'refused' ? 1 : 2;
  }
}
