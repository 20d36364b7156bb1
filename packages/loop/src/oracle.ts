import { join, resolve } from 'node:path';
import { parseEnv, stripVTControlCharacters } from 'node:util';
import type { Snapshot } from '@keelson/change';
import {
  type Checkpoint,
  collecting,
  currentBranch,
  dirtyFiles,
  type Env,
  findCheckout,
  formatJson,
  git,
  KeelsonError,
  layout,
  listFolder,
  loadConfig,
  localFile,
  projectPath,
  readText,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { redactVariables } from '@keelson/guard/redact';
import { failureSignature, usefulPart } from './failure.ts';
import { runBounded } from './run.ts';
import type { Evidence, LastOracleRun } from './schemas.ts';
import { projectAt, type Where } from './where.ts';

/** A command that the guard has passed. */
export interface Oracle {
  command: string;
  /** From the project root. The default is the root itself. */
  folder?: string;
}

export interface Limits {
  /** The time limit. The default is 600. */
  seconds?: number;
  signal?: AbortSignal;
  /** Marks the oracle and all that it starts, for `killMarked`. */
  mark?: string;
  /** A failure is what the caller hopes for, so it does not make the memory gate hold back what is learned. */
  expectRed?: boolean;
}

export interface OracleOptions extends Where, Limits {
  /** Where a command runs, from the project root. A named oracle has its folder in the config. */
  folder?: string;
  /** Take only the name of a trusted oracle, never a command. For a choice that an MCP client or a file has made. */
  byName?: boolean;
  /** The guard has passed this very command already, as when a loop or a job was started, and is not asked again. */
  screened?: boolean;
}

export interface Outcome {
  green: boolean;
  /** Undefined if it never started, or was killed. */
  exitCode?: number;
  /** Secrets are not masked yet. */
  output: string;
  /** Why it did not come to an end by itself. */
  fault?: string;
}

export const ORACLE_SECONDS = 600;
/** Hosts give a stop hook a minute more than this. */
const SECONDS_IN_ALL = 840;

/** The limits of each of several runs, which together have to end before the host gives up on the hook. */
export function sharedTime({ seconds = ORACLE_SECONDS, signal }: Limits): () => Limits {
  const deadline = Date.now() / 1000 + Math.max(seconds, SECONDS_IN_ALL);
  return () => ({ seconds: Math.max(1, Math.min(seconds, Math.round(deadline - Date.now() / 1000))), signal });
}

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

/** The guard is loaded only here, because a stop after no change runs nothing. */
export async function screenOracle(
  project: Checkpoint,
  given: string,
  options: Pick<OracleOptions, 'byName' | 'folder'>,
): Promise<Oracle> {
  await refuseCredentialIn(given, project.env);
  const { oracles, oracleScopes } = loadConfig(project.root, project.env).config;
  const wanted = Object.hasOwn(oracles, given) ? oracleScopes?.[given]?.cwd : options.folder;
  const folder = projectPath(project.root, wanted?.replaceAll('\\', '/') ?? '.');
  if (folder === undefined)
    throw new KeelsonError({
      message: `The oracle's folder, ${wanted}, is outside the project.`,
      remedy: 'Give it as a path from the project root.',
    });
  const { openGuard } = await import('@keelson/guard-project');
  const command = openGuard({ ...project, cwd: resolve(project.root, folder) }).oracle(given, options);
  return { command, folder: folder || undefined };
}

export async function execute({ root, env }: Checkpoint, oracle: Oracle, limits: Limits): Promise<Outcome> {
  const { seconds = ORACLE_SECONDS, signal, mark } = limits;
  const cwd = resolve(root, oracle.folder ?? '.');
  if (!statOf(cwd)?.isDirectory()) return { green: false, output: '', fault: `There is no folder ${oracle.folder}.` };
  const { exitCode, output, timedOut, fault } = await runBounded(oracle.command, {
    cwd,
    // CI keeps test runners out of watch mode.
    env: { CI: '1', ...env },
    seconds,
    signal,
    mark,
  });
  if (signal?.aborted) return { green: false, output, fault: 'The run was cancelled.' };
  if (timedOut) return { green: false, output, fault: `The oracle was killed after ${seconds} seconds.` };
  return { green: exitCode === 0, exitCode, output, fault };
}

/** Masks the secrets of the environment, and of the dotenv files that a test run is likely to load. */
export function masked({ root, env }: Checkpoint, { folder = '' }: Oracle, text: string): string {
  const dotenvFiles = [...new Set([root, join(root, folder)])].flatMap((place) =>
    listFolder(place).flatMap(({ name }) => (/^\.env($|\.)/.test(name) ? [join(place, name)] : [])),
  );
  const variables = dotenvFiles.map((file) => parseEnv(collecting([], () => readText(file)) ?? '') as Env);
  return [env, ...variables].reduce((rest, each) => redactVariables(rest, each), stripVTControlCharacters(text));
}

/** Runs an oracle on the project's own files, which are those of `snapshot`. */
export async function prove(
  project: Checkpoint,
  oracle: Oracle,
  limits: Limits,
  snapshot: Snapshot | undefined,
): Promise<{ evidence: Evidence; outcome: Outcome }> {
  const { root } = project;
  const commit = git(root, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim();
  const uncommitted = dirtyFiles(root, { except: layout.local })?.length;
  const outcome = await execute(project, oracle, limits);
  const { green, exitCode, output, fault } = outcome;
  const lastRun: LastOracleRun = { version: 1, green, branch: currentBranch(root) };
  const isTelling = green || !(limits.expectRed || limits.signal?.aborted);
  if (isTelling) writeAtomically(localFile(root, 'last-oracle-run.json'), formatJson(lastRun));
  const evidence = {
    command: oracle.command,
    folder: oracle.folder,
    green,
    exitCode,
    at: new Date().toISOString(),
    commit,
    tree: snapshot?.tree,
    uncommitted,
    output: [usefulPart(masked(project, oracle, output)), fault].filter(Boolean).join('\n'),
    signature: failureSignature(fault ?? `${exitCode}\n${output}`),
  };
  return { evidence, outcome };
}

/** Runs a trusted oracle, or a command, if the guard allows it. The evidence says which files it was run on. */
export async function runOracle(given: string, options: OracleOptions = {}): Promise<Evidence> {
  const project = projectAt(options);
  const { screened, folder } = options;
  const oracle = screened ? { command: given, folder } : await screenOracle(project, given, options);
  const { snapshotOf } = await import('@keelson/change');
  const snapshot = findCheckout(project.root) && collecting([], () => snapshotOf(project.root));
  return (await prove(project, oracle, options, snapshot)).evidence;
}
