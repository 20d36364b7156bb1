import { join } from 'node:path';
import {
  collecting,
  type Env,
  KeelsonError,
  layout,
  lineAt,
  type Problem,
  projectPath,
  readText,
  scopeMatcher,
} from '@keelson/core';
import { openGuard } from '@keelson/guard-project';
import type { CheckFinding, Outcome } from './result.ts';
import type { Oracle, Settings } from './settings.ts';
import { pathsOf, type Subject } from './subject.ts';

export interface OracleRun {
  env: Env;
  seconds?: number;
  signal?: AbortSignal;
  progress?(message: string): void;
}

/** What went wrong, or undefined if it passed. One that the guard refuses has not passed. */
async function failureOf({ name, command, cwd }: Oracle, root: string, run: OracleRun): Promise<string | undefined> {
  const { env, seconds, signal, progress } = run;
  const folder = projectPath(root, cwd?.replaceAll('\\', '/') ?? '.');
  if (folder === undefined) return `The oracle "${name}" could not run. Its folder is outside the project.`;
  const { refuseCredentialIn, runOracle } = await import('@keelson/loop');
  try {
    // Screened here, since `runOracle` would look a command such as `make` up among the change's own oracles.
    await refuseCredentialIn(command, env);
    openGuard({ root, cwd: join(root, folder), env }).requireAllowed('oracle', command);
    progress?.(`Running the oracle "${name}": ${command}`);
    const { green, output } = await runOracle(command, { root, env, seconds, signal, screened: true, folder });
    return green ? undefined : `The oracle "${name}" is red: ${command}\n${output}`.trimEnd();
  } catch (error) {
    if (error instanceof KeelsonError) return `The oracle "${name}" could not run. ${error.message}`;
    throw error;
  }
}

function lineInConfig(root: string, name: string): number {
  const config = collecting([], () => readText(join(root, layout.config))) ?? '';
  return lineAt(config, Math.max(0, config.indexOf(`${JSON.stringify(name)}:`)));
}

export async function redOracles(subject: Subject, settings: Settings, run: OracleRun): Promise<Outcome> {
  const { root, files, unstaged } = subject;
  const changed = pathsOf(files);
  const findings: CheckFinding[] = [];
  const oracles: NonNullable<Outcome['oracles']> = [];
  const problems: Problem[] = [];
  for (const name of settings.required) {
    const oracle = settings.oracles.find((each) => each.name === name);
    if (!oracle) {
      const message = `"done.oracles" names "${name}", and there is no such oracle.`;
      problems.push({ file: layout.config, message, remedy: 'Add it under "oracles".' });
    }
    if (!oracle || !changed.some(scopeMatcher(oracle.paths))) continue;
    if (!oracle.trusted) {
      const remedy = 'Run `keelson trust`, or in CI add --trust-base.';
      problems.push({ message: `The oracle "${name}" was not run, because it is not trusted.`, remedy });
      continue;
    }
    const message = await failureOf(oracle, root, run);
    oracles.push({ name, green: !message });
    if (message) findings.push({ kind: 'oracle', file: layout.config, line: lineInConfig(root, name), message });
  }
  if (oracles.length > 0 && unstaged.size > 0) {
    const message = 'The oracles ran on the working tree, which has changes that are not staged.';
    problems.push({ message, remedy: 'Stash those to test the commit alone.' });
  }
  return { findings, oracles, problems };
}
