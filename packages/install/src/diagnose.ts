import { describeProblem, KeelsonError, loadConfig, once } from '@keelson/core';
import { as, checks, type Examined, type Found } from './checks.ts';
import { type HostState, hostStates } from './host-states.ts';
import { planProject } from './plan.ts';
import { openProject, type Project, type ProjectOptions } from './project.ts';
import { recover } from './recover.ts';

export interface Finding extends Found {
  /** The name of the check that found it. */
  check: string;
}

export interface Diagnosis {
  /** Whether no finding is an error. */
  ok: boolean;
  findings: Finding[];
  hosts: HostState[];
  /** What the project's hosts cannot enforce. */
  gaps: { host: string; gap: string }[];
}

/** The one diagnosis behind `doctor`, `status` and the dashboard, with what it was made from. */
export async function examine(project: Project, fix = false): Promise<Examined & { diagnosis: Diagnosis }> {
  // First, because the interrupted run may have been about to write the config.
  const recovered = await recover(project, { dryRun: !fix });
  const loaded = loadConfig(project.root, project.env);
  const examined = { ...loaded, plan: once(() => planProject(project, loaded.config)) };
  const found = new Map<string, Finding>();
  for (const [check, run] of Object.entries(checks)) {
    const results = await run(project, examined, fix).catch((error) =>
      error instanceof KeelsonError ? as('error', error.problems) : Promise.reject(error),
    );
    for (const result of results) found.set(describeProblem(result), { check, ...result });
  }
  const findings = [...as('warning', recovered).map((note) => ({ check: 'files', ...note })), ...found.values()];
  const errors = findings.filter(({ level }) => level === 'error');
  const served = project.adapters.filter(({ id }) => loaded.config.hosts.includes(id));
  const diagnosis = {
    ok: errors.length === 0,
    findings,
    hosts: hostStates(project, loaded.config, errors),
    gaps: served.flatMap(({ id, gaps }) => gaps.map((gap) => ({ host: id, gap }))),
  };
  return { ...examined, diagnosis };
}

/** Finds what is broken or out of date, and whether each host is guarded. With `fix`, it does the repairs that are safe. */
export async function diagnose(options: ProjectOptions & { fix?: boolean }): Promise<Diagnosis> {
  return (await examine(await openProject(options), options.fix)).diagnosis;
}
