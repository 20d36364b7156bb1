import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ProbeRecipe, writeAtomically } from '@keelson/core';
import { killMarked, runBounded } from '@keelson/loop';
import { startModel } from './model.ts';
import type { Turn } from './protocols.ts';

/** One run of a host, and what the model is to say in it. */
export interface Probe {
  recipe: ProbeRecipe;
  /** The host's executable, by its full path. */
  executable: string;
  project: string;
  /** Where the host starts. The default is `project`. */
  cwd?: string;
  /** The only PATH that the host sees. It needs node, git and a shell. */
  path: string;
  /** The host's cache folder, to share between runs of a host that unpacks itself there. */
  cache?: string;
  prompt?: string;
  script: readonly Turn[];
  timeout?: number;
  /** Runs first, with the environment that the host will have. */
  prepare?(env: Record<string, string>): Promise<void>;
}

/** What a host sent to the model, and how it ended. */
export interface ProbeResult {
  /** All the text that the host sent to the model, one string for each request. */
  requests: string[];
  exitCode: number | undefined;
  output: string;
}

interface Stage {
  args: string[];
  /** All of the host's environment. */
  env: Record<string, string>;
  requests: string[];
}

/**
 * Gives `work` what a host needs to run with no account: a scripted model, a throwaway home and a made-up key. On
 * Linux, whatever still runs in that home afterwards is stopped.
 */
export async function withScriptedHost<Result>(probe: Probe, work: (stage: Stage) => Promise<Result>): Promise<Result> {
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-probe-')));
  const model = await startModel(probe.recipe.protocol, probe.script);
  try {
    const { args, env, files = {} } = probe.recipe.launch({ project: probe.project, modelUrl: model.url, home });
    for (const [name, text] of Object.entries(files)) writeAtomically(join(home, name), text);
    mkdirSync(join(home, 'tmp'));
    const isolated = {
      // Without these, programs on Windows cannot start or use a socket.
      ...Object.fromEntries(
        ['SystemRoot', 'ComSpec', 'PATHEXT'].flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
      ),
      PATH: probe.path,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: join(home, 'tmp'),
      XDG_RUNTIME_DIR: join(home, 'tmp'),
      XDG_CONFIG_HOME: join(home, '.config'),
      XDG_CACHE_HOME: probe.cache ?? join(home, '.cache'),
    };
    await probe.prepare?.(isolated);
    return await work({ args, env: { ...isolated, ...env }, requests: model.requests });
  } finally {
    model.close();
    // A hook can outlive its host and go on writing. Whatever the host started has this home in its environment.
    killMarked(home);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs a host once against a scripted model, with a cleared environment. */
export function runProbe(probe: Probe): Promise<ProbeResult> {
  return withScriptedHost(probe, async ({ args, env, requests }) => {
    const seconds = (probe.timeout ?? 100_000) / 1000;
    // This also stops any hook that outlives its host, which would write into folders that are being deleted.
    const { exitCode, output, timedOut, fault } = await runBounded([probe.executable, ...args], {
      cwd: probe.cwd ?? probe.project,
      env,
      seconds,
      input: probe.prompt ?? 'Carry on.',
    });
    const cause = timedOut ? `It was stopped after ${seconds} seconds.` : fault;
    return { requests, exitCode, output: output.replace(/\r?\n$/, '') || (cause ?? '') };
  });
}
