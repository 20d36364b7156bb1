// Runs another program within limits of time and output, and leaves none of its children behind.

import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Env } from '@keelson/core';
import { attempt } from '@keelson/core';

export interface RunOptions {
  cwd: string;
  env: Env;
  seconds: number;
  input?: string;
  signal?: AbortSignal;
  /** Marks the program and all that it starts, for `killMarked`. */
  mark?: string;
  /** Called about once a second with the output so far. */
  watch?(output: string): void;
}

/** How a program ended, and what it printed. */
export interface Ran {
  /** Undefined if it never started, or was killed. */
  exitCode?: number;
  stdout: string;
  stderr: string;
  /** Both streams, in the order that they came. */
  output: string;
  timedOut: boolean;
  /** Why it could not start. */
  fault?: string;
}

const HEAD = 64 * 1024;
const TAIL = 960 * 1024;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const running = new Set<() => void>();

function boundedText() {
  let [text, dropped] = ['', 0];
  function trim(): void {
    if (text.length <= HEAD + TAIL) return;
    dropped += text.length - HEAD - TAIL;
    text = text.slice(0, HEAD) + text.slice(-TAIL);
  }
  return {
    add(chunk: string): void {
      text += chunk;
      if (text.length > 4 * TAIL) trim();
    },
    read(): string {
      trim();
      return dropped ? `${text.slice(0, HEAD)}\n[${dropped} characters left out]\n${text.slice(HEAD)}` : text;
    },
  };
}

// Each `attempt` below may meet a process that has gone already, or is another user's.

/** On Linux, kills every process that inherited the mark, even one that has left its group. An id alone is never trusted. */
export function killMarked(mark: string): void {
  for (let round = 0; round < 10 && process.platform === 'linux'; round += 1) {
    const marked = readdirSync('/proc').filter(
      (pid) => /^\d+$/.test(pid) && attempt(() => readFileSync(`/proc/${pid}/environ`).includes(mark)),
    );
    if (marked.length === 0) return;
    for (const pid of marked) attempt(() => process.kill(Number(pid), 'SIGKILL'));
  }
}

function onSignal(signal: NodeJS.Signals): void {
  for (const kill of running) kill();
  for (const name of SIGNALS) process.off(name, onSignal);
  process.kill(process.pid, signal);
}

/** Runs a line for the shell, or a program with its arguments, within limits. The guard is not asked. */
export async function runBounded(command: string | readonly string[], options: RunOptions): Promise<Ran> {
  const [{ execa }, { default: killTree }] = await Promise.all([import('execa'), import('tree-kill')]);
  const { cwd, env, seconds, input = '', signal, mark = crypto.randomUUID(), watch } = options;
  const [program = '', ...args] = [command].flat();
  const child = execa(program, args, {
    cwd,
    env: { ...env, PWD: cwd, KEELSON_MARKS: `${env.KEELSON_MARKS ?? ''} ${mark}`.trim() },
    extendEnv: false,
    shell: typeof command === 'string',
    detached: process.platform !== 'win32',
    input,
    buffer: false,
    reject: false,
  });
  const [stdout, stderr, output] = [boundedText(), boundedText(), boundedText()];
  for (const [stream, own] of [
    [child.stdout, stdout],
    [child.stderr, stderr],
  ] as const) {
    stream?.setEncoding('utf8').on('data', (chunk: string) => {
      own.add(chunk);
      output.add(chunk);
    });
  }
  let [timedOut, hasExited] = [false, false];
  function kill(): void {
    const { pid } = child;
    if (pid === undefined) return;
    const killGroup = () => attempt(() => process.kill(-pid, 'SIGKILL'));
    if (process.platform === 'linux' || hasExited) killGroup();
    else killTree(pid, 'SIGKILL', killGroup);
    killMarked(mark);
  }
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, seconds * 1000);
  const watcher = watch && setInterval(() => watch(output.read()), 1000);
  signal?.addEventListener('abort', kill);
  if (signal?.aborted) kill();
  if (running.size === 0) for (const name of SIGNALS) process.on(name, onSignal);
  running.add(kill);
  child.once('exit', async () => {
    hasExited = true;
    kill();
    // Something that escaped could hold the pipes open for ever.
    await sleep(2000, undefined, { ref: false });
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  });

  const result = await child;
  clearTimeout(timer);
  clearInterval(watcher);
  signal?.removeEventListener('abort', kill);
  running.delete(kill);
  if (running.size === 0) for (const name of SIGNALS) process.off(name, onSignal);
  const fault = child.pid === undefined ? `${program} could not be started (${result.code}).` : undefined;
  return {
    exitCode: result.exitCode,
    stdout: stdout.read(),
    stderr: stderr.read(),
    output: output.read(),
    timedOut,
    fault,
  };
}
