// The command that readies a new worktree, which has none of the project's ignored files.
import { basename } from 'node:path';
import { type Checkpoint, clip, type Env, loadConfig } from '@keelson/core';
import { redact, redactVariables } from '@keelson/guard/redact';
import { runBounded } from '@keelson/loop';
import type { Bridge } from './options.ts';
import { refuse } from './policy.ts';
import { writes } from './prompt.ts';
import { ignoredIn } from './repositories.ts';
import type { Job } from './schemas.ts';

const DEPENDENCY_FOLDERS = new Set(['node_modules', '.venv', 'venv', 'vendor', 'Pods', 'deps', '.dart_tool']);
const INSTALLS = /\b(install|npm (ci|i)|uv (sync|run)|pub get|deps\.get)\b/;

/** The command that was given, the earlier turn's, or the config's. A job that only reads needs that only for an oracle. */
export function setupFor(
  { root, env, caller }: Bridge,
  job: Pick<Job, 'mode' | 'oracle' | 'setup'>,
  earlier?: Job,
): string | undefined {
  if (job.setup !== undefined && caller === 'mcp')
    refuse('An MCP client cannot give a set-up command.', 'A person can set bridge.setup, and run `keelson trust`.');
  if (job.setup !== undefined) return job.setup;
  // One that failed may have been mended in the config since.
  if (earlier?.isSetUp || earlier?.setup === '') return earlier.setup;
  if (!writes(job.mode) && !job.oracle) return undefined;
  const { config, sensitive } = loadConfig(root, env);
  if (sensitive.some(({ name, trusted }) => name === 'bridge.setup' && !trusted))
    refuse('The set-up command in bridge.setup is not trusted yet.', 'A person has to run `keelson trust`.');
  return config.bridge.setup ?? earlier?.setup;
}

/** A warning, if the project has installed dependencies and nothing would install them in the worktree. */
export function lackOfSetup({ root }: Checkpoint, { oracle, setup }: Pick<Job, 'oracle' | 'setup'>): string[] {
  if (!oracle || setup !== undefined || INSTALLS.test(oracle)) return [];
  const folders = ignoredIn(root).filter((path) => DEPENDENCY_FOLDERS.has(basename(path)));
  if (folders.length === 0) return [];
  return [
    `The worktree has no ${clip(folders.join(', '), 100)}, so the oracle may fail for lack of dependencies. ` +
      'Install them with --setup, or with bridge.setup in the config.',
  ];
}

/** Returns why the set-up failed, if it did. */
export async function runSetup(
  { setup = '', seconds, mark }: Job,
  { cwd, env, signal }: { cwd: string; env: Env; signal: AbortSignal },
  log: (output: string) => void,
): Promise<string | undefined> {
  const ran = await runBounded(setup, { cwd, env: { CI: '1', ...env }, seconds, signal, mark, watch: log });
  log(ran.output);
  if (ran.exitCode === 0) return undefined;
  const exit = ran.exitCode === undefined ? 'was killed' : `exited ${ran.exitCode}`;
  const ending = ran.timedOut ? `timed out after ${seconds} seconds` : exit;
  const said = ran.fault ?? clip(redact(redactVariables(ran.output, env)).slice(-600), 600);
  return `The set-up \`${setup}\` ${ending}, so the worker was not started. ${said}`.trim();
}
