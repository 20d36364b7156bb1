import {
  currentBranch,
  dirtyFiles,
  type Env,
  formatJson,
  git,
  layout,
  localFile,
  snapshotTree,
  writeAtomically,
} from '@keelson/core';
import { failureSignature, usefulPart } from './failure.ts';
import { runBounded } from './run.ts';
import type { Evidence } from './schemas.ts';

export interface OracleOptions {
  root: string;
  env: Env;
  seconds?: number;
  signal?: AbortSignal;
  mark?: string;
}

export const ORACLE_SECONDS = 600;

/** Runs an oracle in the project root, and says what it was run on. The memory gate sees the verdict too. */
export async function runOracle(
  command: string,
  { root, env, seconds = ORACLE_SECONDS, ...more }: OracleOptions,
): Promise<Evidence> {
  const state = {
    commit: git(root, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim(),
    tree: snapshotTree(root),
    uncommitted: dirtyFiles(root, { except: layout.local })?.length,
  };
  // CI keeps test runners out of watch mode.
  const { exitCode, output, timedOut, fault } = await runBounded(command, {
    cwd: root,
    env: { CI: '1', ...env },
    seconds,
    ...more,
  });
  const green = exitCode === 0 && !timedOut;
  const ending = timedOut ? `The oracle was killed after ${seconds} seconds.` : fault;
  writeAtomically(localFile(root, 'last-oracle-run.json'), formatJson({ green, branch: currentBranch(root) }));
  return {
    command,
    green,
    exitCode,
    at: new Date().toISOString(),
    ...state,
    output: [usefulPart(output), ending].filter(Boolean).join('\n'),
    signature: failureSignature(timedOut ? 'timeout' : `${exitCode}\n${output}`),
  };
}
