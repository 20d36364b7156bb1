import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ProbeRecipe, writeAtomically } from '@keelson/core';
import { execa } from 'execa';
import killTree from 'tree-kill';
import { startModel } from './model.ts';
import type { Turn } from './protocols.ts';

export type { Turn };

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
}

export interface ProbeResult {
  /** All the text that the host sent to the model, one string for each request. */
  requests: string[];
  exitCode: number | undefined;
  output: string;
}

/** Runs a host once against a scripted model, with a cleared environment, a throwaway home and a made-up key. */
export async function runProbe(probe: Probe): Promise<ProbeResult> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'keelson-probe-')));
  const model = await startModel(probe.recipe.protocol, probe.script);
  let timer: NodeJS.Timeout | undefined;
  try {
    const { args, env, files = {} } = probe.recipe.launch({ project: probe.project, modelUrl: model.url, home });
    for (const [name, text] of Object.entries(files)) writeAtomically(join(home, name), text);
    mkdirSync(join(home, 'tmp'));
    const isolated = {
      PATH: probe.path,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: join(home, 'tmp'),
      XDG_RUNTIME_DIR: join(home, 'tmp'),
      XDG_CACHE_HOME: probe.cache ?? join(home, '.cache'),
    };
    const host = execa(probe.executable, args, {
      cwd: probe.cwd ?? probe.project,
      env: { ...isolated, ...env },
      extendEnv: false,
      input: probe.prompt ?? 'Carry on.',
      all: true,
      reject: false,
    });
    timer = setTimeout(() => host.pid && killTree(host.pid, 'SIGKILL'), probe.timeout ?? 100_000);
    const { exitCode, all, shortMessage } = await host;
    return { requests: model.requests, exitCode, output: all || (shortMessage ?? '') };
  } finally {
    clearTimeout(timer);
    model.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
