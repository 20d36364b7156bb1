// The entry of the script that is committed in each project. It has no dependencies, and must start quickly.
import { join } from 'node:path';
import {
  attempt,
  type HookCall,
  type HookCodec,
  type HookOutput,
  landingPath,
  layout,
  listFolder,
  loadConfig,
  plainText,
  projectPath,
} from '@keelson/core';
import { readCommandLine } from './command-line.ts';
import { enter, findEngine } from './find-engine.ts';
import { markFired } from './fired.ts';
import { type Hook, type Launch, occasionOf } from './hook.ts';
import { logError, respond } from './respond.ts';
import { finish, readInput } from './streams.ts';
import { answerUnchecked, codecFileOf } from './unchecked.ts';

function readPayload(): HookCall['payload'] {
  const text = plainText(readInput());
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

async function answer(launch: Launch, hook: Hook, codec: HookCodec, call: HookCall): Promise<HookOutput> {
  if (isBorrowed(hook, codec, call, launch.require)) return { stdout: '{}' };
  markFired(hook.root, hook.host);
  const event = codec.decode(call);
  const reply = event ? await respond(launch, { ...hook, mayBeBorrowed: codec.isOwn?.(call) === false }, event) : {};
  if (event) launch.keepCompiled?.(occasionOf(event));
  return codec.encode(reply, event);
}

async function runHook(launch: Launch, hook: Hook, eventName: string | undefined): Promise<HookOutput> {
  const loadCodec = () => launch.require(codecFileOf(hook.host)).codec;
  let call: HookCall | undefined;
  try {
    call = { payload: readPayload(), env: hook.env, eventName };
    return await answer(launch, hook, loadCodec(), call);
  } catch (error) {
    await logError(hook, error);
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
  if (!folder) return finish((await import('./without-engine.ts')).runWithoutEngine(root, line, env));
  process.argv = [process.execPath, join(folder, 'bin.js'), ...argv];
  await enter(launch, folder, 'bin', line.words.slice(0, 2).join(' '));
}

export async function main(given: Launch): Promise<void> {
  // Checkpoints and passes go by the root, which each host on Windows spells in its own way.
  const launch = { ...given, root: landingPath(given.root) };
  const { root, argv } = launch;
  const [verb, host = '', eventName] = argv;
  if (verb !== 'hook') return runCommand(launch);
  finish(await runHook(launch, { root, host, env: process.env }, eventName));
}

export { findEngine };
