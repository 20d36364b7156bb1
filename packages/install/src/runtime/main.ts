// The entry of the script that is committed in each project. It has no dependencies, and must start quickly.
import { readFileSync, rmSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  attempt,
  errorCode,
  type HookCall,
  type HookCodec,
  type HookEvent,
  type HookOutput,
  layout,
  listFolder,
  loadConfig,
  localFile,
  plainText,
  projectPath,
  writeAtomically,
} from '@keelson/core';
import { isReadOnly } from '@keelson/guard';
import { readCommandLine } from './command-line.ts';
import { findEngine, importFrom } from './find-engine.ts';
import { markFired } from './fired.ts';
import type { Hook, Launch } from './hook.ts';
import { logError, respond } from './respond.ts';
import { answerUnchecked, codecFileOf } from './unchecked.ts';
import { runWithoutEngine } from './without-engine.ts';

// A pipe that the host opened without blocking is sometimes not ready. Streams would cope, but take longer to load.
function whenReady<Result>(work: () => Result): Result {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function finish({ stdout, stderr, exitCode = 0 }: HookOutput): void {
  for (const [descriptor, text] of [
    [1, stdout],
    [2, stderr],
  ] as const) {
    let rest = Buffer.from(text ?? '');
    while (rest.length > 0) rest = rest.subarray(whenReady(() => writeSync(descriptor, rest)));
  }
  process.exitCode = exitCode;
}

function readPayload(): HookCall['payload'] {
  const text = plainText(whenReady(() => readFileSync(0, 'utf8')));
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // The parser's own message would quote the payload.
    throw new Error(`The host sent ${text.length} characters that are not JSON.`);
  }
}

function isBorrowed({ root, host }: Hook, codec: HookCodec, call: HookCall, load: Launch['require']): boolean {
  if (!codec.isOwn || codec.isOwn(call)) return false;
  const others = listFolder(join(root, layout.hooks)).filter(
    ({ name }) => name.endsWith('.codec.cjs') && name !== `${host}.codec.cjs`,
  );
  return others.some(({ name }) => load(`./${name}`).codec.isBorrowed?.(call));
}

const DEPTHS = { anyEvent: 1, readingCommand: 2, checkpointedCommand: 3 };

function depthOf(event: HookEvent): number {
  const action = event.type === 'before-tool' ? event.actions[0] : undefined;
  if (action?.kind !== 'command') return DEPTHS.anyEvent;
  return isReadOnly(action.command, action.shell) ? DEPTHS.readingCommand : DEPTHS.checkpointedCommand;
}

/** Only code that has run is compiled, so the cache is made again after a call that ran more of it. */
function saveCache({ root, cache }: Launch, event: HookEvent): void {
  if (!cache || cache.depth === DEPTHS.checkpointedCommand) return;
  const depth = depthOf(event);
  if (depth <= cache.depth) return;
  try {
    const path = localFile(root, `compiled/${cache.name}`);
    const outdated = listFolder(dirname(path)).filter(({ name }) => /^v[\d.]+-\d+-[\d.]+$/.test(name));
    for (const { name } of outdated) rmSync(join(dirname(path), name), { force: true });
    writeAtomically(path, cache.make(depth));
  } catch {
    // Without it the hook is only slower.
  }
}

async function answer(launch: Launch, hook: Hook, codec: HookCodec, call: HookCall): Promise<HookOutput> {
  if (isBorrowed(hook, codec, call, launch.require)) return { stdout: '{}' };
  markFired(hook.root, hook.host);
  const event = codec.decode(call);
  const reply = event ? await respond(launch, { ...hook, mayBeBorrowed: codec.isOwn?.(call) === false }, event) : {};
  if (event) saveCache(launch, event);
  return codec.encode(reply, event);
}

async function runHook(launch: Launch, hook: Hook, eventName: string | undefined): Promise<HookOutput> {
  const loadCodec = () => launch.require(codecFileOf(hook.host)).codec;
  let call: HookCall | undefined;
  try {
    call = { payload: readPayload(), env: hook.env, eventName };
    return await answer(launch, hook, loadCodec(), call);
  } catch (error) {
    logError(hook, error);
    const isStrict = loadConfig(hook.root, hook.env, 'guard').config.guard.level === 'strict';
    const codec = attempt(loadCodec);
    const stderr = codec ? undefined : `Keelson's codec for ${hook.host} cannot be loaded. Run keelson doctor.\n`;
    return { stderr, ...answerUnchecked(isStrict, codec, call) };
  }
}

async function runCommand(launch: Launch): Promise<void> {
  const { root, argv } = launch;
  const { env } = process;
  const line = readCommandLine(argv);
  // The installed Keelson may be older than the checkpoints that this runtime takes.
  const isUndo = line.words[0] === 'undo' && line.leading > 0 && !line.help;
  const folder = isUndo ? undefined : findEngine(root, '', env);
  // A relative -C is meant from where the user stands.
  if (line.folder === undefined && projectPath(root, process.cwd()) === undefined) process.chdir(root);
  if (!folder) return finish(runWithoutEngine(root, line, env));
  process.argv = [process.execPath, join(folder, 'bin.js'), ...argv];
  await importFrom(launch, folder, 'bin.js');
}

export async function main(launch: Launch): Promise<void> {
  const { root, argv } = launch;
  const [verb, host = '', eventName] = argv;
  if (verb !== 'hook') return runCommand(launch);
  finish(await runHook(launch, { root, host, env: process.env }, eventName));
}

export { findEngine };
