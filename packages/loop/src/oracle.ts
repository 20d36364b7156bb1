import {
  type Checkpoint,
  currentBranch,
  dirtyFiles,
  type Env,
  formatJson,
  git,
  KeelsonError,
  layout,
  localFile,
  snapshotTree,
  writeAtomically,
} from '@keelson/core';
import { redactVariables } from '@keelson/guard/redact';
import { failureSignature, usefulPart } from './failure.ts';
import { runBounded } from './run.ts';
import type { Evidence, LastOracleRun } from './schemas.ts';
import { projectAt, type Where } from './where.ts';

export interface OracleOptions extends Where {
  /** The time limit. The default is 600. */
  seconds?: number;
  signal?: AbortSignal;
  /** Marks the oracle and all that it starts, for `killMarked`. */
  mark?: string;
  /** Take only the name of a trusted oracle, never a command. For a choice that an MCP client or a file has made. */
  byName?: boolean;
  /** The guard has passed this very command already, as when a loop or a job was started, and is not asked again. */
  screened?: boolean;
}

export const ORACLE_SECONDS = 600;

/** A command is stored, shown to agents and run again later, so it can be neither kept with a credential nor masked. */
export async function refuseCredentialIn(oracle: string, env: Env): Promise<void> {
  const { scanText } = await import('@keelson/guard');
  const hasShape = scanText(oracle, '').some(({ kind }) => kind === 'credential');
  if (!hasShape && redactVariables(oracle, env) === oracle) return;
  throw new KeelsonError(
    { message: 'The oracle holds a credential.', remedy: 'Let the command read it from the environment.' },
    'refused',
  );
}

/** The guard is loaded only here, because the stop hook runs an oracle that was screened when its loop started. */
export async function screenOracle(project: Checkpoint, given: string, byName = false): Promise<string> {
  await refuseCredentialIn(given, project.env);
  const { openGuard } = await import('@keelson/guard-project');
  return openGuard(project).oracle(given, { byName });
}

/** The stop hook comes this way, and cannot afford to load isomorphic-git for one ref. */
function stateOfFiles(root: string): Pick<Evidence, 'commit' | 'tree' | 'uncommitted'> {
  return {
    commit: git(root, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim(),
    tree: snapshotTree(root),
    uncommitted: dirtyFiles(root, { except: layout.local })?.length,
  };
}

/** Runs a trusted oracle, or a command, if the guard allows it. The evidence says which files it was run on. */
export async function runOracle(oracle: string, options: OracleOptions = {}): Promise<Evidence> {
  const { seconds = ORACLE_SECONDS, signal, mark, byName, screened } = options;
  const { root, env } = projectAt(options);
  const command = screened ? oracle : await screenOracle({ root, env }, oracle, byName);
  const state = stateOfFiles(root);
  const { exitCode, output, timedOut, fault } = await runBounded(command, {
    cwd: root,
    // CI keeps test runners out of watch mode.
    env: { CI: '1', ...env },
    seconds,
    signal,
    mark,
  });
  const green = exitCode === 0 && !timedOut;
  const ending = timedOut ? `The oracle was killed after ${seconds} seconds.` : fault;
  const lastRun: LastOracleRun = { version: 1, green, branch: currentBranch(root) };
  writeAtomically(localFile(root, 'last-oracle-run.json'), formatJson(lastRun));
  return {
    command,
    green,
    exitCode,
    at: new Date().toISOString(),
    ...state,
    output: [usefulPart(output, undefined, env), ending].filter(Boolean).join('\n'),
    signature: failureSignature(timedOut ? 'timeout' : `${exitCode}\n${output}`),
  };
}
