import { describeProblem, KeelsonError, loadConfig } from '@keelson/core';
import { as, checks, type Found } from './checks.ts';
import { openProject, type ProjectOptions } from './project.ts';
import { recover } from './recover.ts';

export interface Finding extends Found {
  /** The name of the check that found it. */
  check: string;
}

export interface Diagnosis {
  /** Whether no finding is an error. */
  ok: boolean;
  findings: Finding[];
  /** What the project's hosts cannot enforce. */
  gaps: { host: string; gap: string }[];
}

/** Finds what is broken or out of date. With `fix`, it does the repairs that are safe. */
export async function diagnose(options: ProjectOptions & { fix?: boolean }): Promise<Diagnosis> {
  const project = await openProject(options);
  // First, because the interrupted run may have been about to write the config.
  const recovered = await recover(project, { dryRun: !options.fix });
  const loaded = loadConfig(project.root, project.env);
  const found = new Map<string, Finding>();
  for (const [check, run] of Object.entries(checks)) {
    const results = await run(project, loaded, options.fix ?? false).catch((error) =>
      error instanceof KeelsonError ? as('error', error.problems) : Promise.reject(error),
    );
    for (const result of results) found.set(describeProblem(result), { check, ...result });
  }
  const findings = [...as('warning', recovered).map((note) => ({ check: 'files', ...note })), ...found.values()];
  const served = project.adapters.filter(({ id }) => loaded.config.hosts.includes(id));
  return {
    ok: findings.every(({ level }) => level !== 'error'),
    findings,
    gaps: served.flatMap(({ id, gaps }) => gaps.map((gap) => ({ host: id, gap }))),
  };
}
