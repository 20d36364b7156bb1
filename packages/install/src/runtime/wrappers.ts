// Finds the Keelson behind a wrapper script or a version manager's shim, which only running it can reveal.
import { accessSync, constants, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import {
  attempt,
  type Env,
  fingerprint,
  layout,
  localFile,
  readText,
  userFolder,
  writeAtomically,
} from '@keelson/core';
import { holdsEngine, pointerIn } from './engine-pointer.ts';
import type { Hook } from './hook.ts';

const ASKING_VARIABLE = 'KEELSON_FINDING_ENGINE';
const SCRATCH_PREFIX = 'keelson-finding-engine-';
const TIMEOUT_MS = 10_000;
// A shim stays the same when what is behind it changes, so its answer has to expire.
const ANSWER_LIFE_MS = 60 * 60_000;

/** A relative or empty entry would let the repository supply the program. */
export function pathFolders(env: Env): string[] {
  return [...new Set((env.PATH ?? '').split(delimiter).filter(isAbsolute))];
}

// A wrapper may call the launcher itself. It passes on the environment or the arguments, so both carry a mark.
function isBeingAsked(env: Env): boolean {
  return Boolean(env[ASKING_VARIABLE]) || process.argv.some((word) => word.includes(SCRATCH_PREFIX));
}

function run(command: string, scratch: string, { root, env }: Hook): void {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const isWindows = process.platform === 'win32';
  const options = {
    // A version manager chooses the version by the folder.
    cwd: root,
    env: {
      ...env,
      PATH: pathFolders(env).join(delimiter),
      NoDefaultCurrentDirectoryInExePath: '1',
      [ASKING_VARIABLE]: '1',
    },
    stdio: 'ignore',
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
    detached: !isWindows,
    windowsHide: true,
  } as const;
  // Only a shell can start a `.cmd` file.
  const { pid, error } = isWindows
    ? spawnSync(`"${command}" -C "${scratch}" guard log`, { ...options, shell: true })
    : spawnSync(command, ['-C', scratch, 'guard', 'log'], options);
  // The timeout ends the wrapper alone, and not what it started.
  if (error && pid && !isWindows) attempt(() => process.kill(-pid, 'SIGKILL'));
}

// The CLI leaves a pointer to itself in any project that has a launcher. A scratch one serves where the real one is
// read-only or not set up.
function ask(command: string, parent: string, hook: Hook): string | undefined {
  const scratch = mkdtempSync(join(parent, SCRATCH_PREFIX));
  try {
    writeAtomically(join(scratch, layout.launcher), '');
    run(command, scratch, hook);
    return pointerIn(scratch);
  } finally {
    attempt(() => rmSync(scratch, { recursive: true, force: true }));
  }
}

const answerName = (command: string, root: string): string => `wrappers/${fingerprint(`${root}\n${command}`, 32)}`;

/** What `command` said when it was last run: a folder, or '' for none. Undefined when it has to be asked again. */
export function lastAnswer(command: string, { root, env }: Hook): string | undefined {
  for (const folder of [userFolder('cache', env), join(root, layout.local)]) {
    const answer = attempt(() => {
      const file = join(folder, answerName(command, root));
      const oldest = Math.max(statSync(command).ctimeMs, Date.now() - ANSWER_LIFE_MS);
      return statSync(file).mtimeMs >= oldest ? readText(file) : undefined;
    });
    if (answer === '' || holdsEngine(answer)) return answer;
  }
  return undefined;
}

function writableAnswerFile(command: string, { root, env }: Hook): string | undefined {
  const name = answerName(command, root);
  const writable = (file: string): string => {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
    return file;
  };
  return (
    attempt(() => writable(join(userFolder('cache', env), name))) ?? attempt(() => writable(localFile(root, name)))
  );
}

/** Runs `command` to learn where its Keelson is, unless it has answered lately. */
export function engineBehind(command: string, hook: Hook): string | undefined {
  if (isBeingAsked(hook.env) || lastAnswer(command, hook) !== undefined) return undefined;
  const file = writableAnswerFile(command, hook);
  // With nowhere to keep the answer, a host's hook would start a process on every call.
  if (!file && hook.host) return undefined;
  const answer = attempt(() => ask(command, file ? dirname(file) : process.getBuiltinModule('node:os').tmpdir(), hook));
  const folder = holdsEngine(answer) ? answer : undefined;
  if (file) attempt(() => writeAtomically(file, folder ?? ''));
  return folder;
}
