// What the launcher does when the runtime cannot be loaded. It is read on every call, so it stays small.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookOutput } from '@keelson/core';
import { attempt } from '@keelson/core';
import { layout, userFolder } from '@keelson/core/files';
import type { Launch } from './hook.ts';
import { readInput } from './streams.ts';
import { answerUnchecked, codecFileOf } from './unchecked.ts';

const ASKS_FOR_STRICT = /"(level|floor)"\s*:\s*"\s*strict|"profile"\s*:\s*"\s*critical/i;

/** The config's reader is in the runtime. Without it, any source that asks for the strict level counts. */
function mayBeStrict(root: string): boolean {
  const { env } = process;
  const presets = attempt(() => readdirSync(join(root, layout.presets))) ?? [];
  const folders = [
    join(root, layout.state),
    userFolder('config', env),
    ...presets.map((name) => join(root, layout.presets, name)),
  ];
  const files = folders.map((folder) => join(folder, 'config.json'));
  const variables = JSON.stringify({ level: env.KEELSON_GUARD_LEVEL, profile: env.KEELSON_PROFILE });
  const sources = [variables, ...files.map((file) => attempt(() => readFileSync(file, 'utf8')) ?? '')];
  return sources.some((text) => ASKS_FOR_STRICT.test(text));
}

export function answerDamaged({ root, argv, require: load }: Launch, cause: string): HookOutput {
  const [verb, host = '', eventName] = argv;
  const stderr = `Keelson's hook runtime is damaged (${cause}). Restore ${layout.hooks} from git, or run keelson doctor.\n`;
  if (verb !== 'hook') return { stdout: '', stderr, exitCode: 2 };
  const codec = attempt(() => load(codecFileOf(host)).codec);
  // Trimming takes off a byte order mark too.
  const payload = attempt(() => JSON.parse(readInput().trim()));
  const call = payload ? { payload, env: process.env, eventName } : undefined;
  return { stderr, ...answerUnchecked(mayBeStrict(root), codec, call) };
}
