// Whether each host is guarded in this checkout. A host counts as working only once its hook has been seen to run.
import { join } from 'node:path';
import {
  type Adapter,
  type Config,
  collecting,
  count,
  findExecutable,
  homeFolder,
  layout,
  type Problem,
  statOf,
} from '@keelson/core';
import { readLog } from '@keelson/guard-project/hook';
import { type Registration, readSettings, registrationsOf } from '@keelson/rules';
import { NO_ADAPTER } from './hosts.ts';
import { choiceOf } from './plan.ts';
import { isSetUp, NOT_SET_UP, type Project } from './project.ts';
import { lastFired } from './runtime/fired.ts';

export interface HostState {
  id: string;
  name: string;
  state: 'working' | 'needs a step' | 'off';
  /** Why it is not working, and what a person has to do about it. */
  reason?: string;
  step?: string;
  /** The file in which the cause lies. */
  file?: string;
  /** When its hook last ran in this checkout. */
  lastFired?: string;
}

/** What is known of one host. */
interface Evidence {
  project: Project;
  id: string;
  adapter?: Adapter;
  /** Undefined if they could not be worked out. */
  entries?: Registration[];
  /** The errors that the diagnosis has found. */
  errors: readonly Problem[];
  lastFired?: string;
}

const SYNC = 'Run `keelson sync`.';

const scriptsOf = (id: string): string[] =>
  ['launch.cjs', 'runtime.cjs', `${id}.codec.cjs`].map((name) => `${layout.hooks}/${name}`);

/** What the host's own settings hold against the hooks. A host that has left no trace here has not been asked yet. */
export function trustProblemsOf({ root, env }: Project, { executable, trustProblems }: Adapter) {
  const problems = trustProblems?.({ root, env, home: homeFolder(env), read: readSettings }) ?? [];
  return findExecutable(executable, env) ? problems : problems.filter(({ file }) => file && statOf(file));
}

function noHooks({ entries = [] }: Evidence): Problem | undefined {
  const hooks = entries.filter(({ starts }) => starts === 'hook');
  if (!hooks[0] || hooks.some(({ isPresent }) => isPresent)) return undefined;
  const { file } = hooks[0];
  return { file, message: "It finds none of Keelson's hooks.", remedy: SYNC };
}

function noScript({ project, id }: Evidence): Problem | undefined {
  const file = scriptsOf(id).find((script) => !statOf(join(project.root, script))?.size);
  return file ? { file, message: 'The script that its hooks start is missing.', remedy: SYNC } : undefined;
}

function switchedOff({ project, adapter }: Evidence): Problem | undefined {
  return adapter && trustProblemsOf(project, adapter).find(({ isOff }) => isOff);
}

function unchecked({ adapter, entries }: Evidence): Problem | undefined {
  if (!adapter) return { message: `${NO_ADAPTER} Its hooks cannot be checked.`, remedy: 'Install the adapter.' };
  return entries ? undefined : { message: 'Its hooks cannot be checked.', remedy: 'Run `keelson doctor`.' };
}

function faultyFile({ id, entries = [], errors }: Evidence): Problem | undefined {
  const files = [...scriptsOf(id), ...entries.map(({ file }) => file)];
  return errors.find(({ file }) => file && files.includes(file));
}

function missingEntry({ entries = [] }: Evidence): Problem | undefined {
  const missing = entries.find(({ isPresent }) => !isPresent);
  return missing && { file: missing.file, message: `A ${missing.starts} of Keelson's is missing.`, remedy: SYNC };
}

export function noNode({ env }: Project): Problem | undefined {
  if (findExecutable('node', env)) return undefined;
  return {
    message: 'The hooks start `node`, which is not on PATH.',
    remedy: 'Add it to the PATH that your hosts see.',
  };
}

function untrusted({ project, adapter }: Evidence): Problem | undefined {
  return adapter && trustProblemsOf(project, adapter)[0];
}

function failing({ project, id }: Evidence): Problem | undefined {
  const errors = readLog(project.root, 'errors').filter(({ host }) => host === id);
  if (errors.length === 0) return undefined;
  return {
    message: `Its hooks hit ${count(errors.length, 'internal error')}.`,
    remedy: 'Mend what `keelson doctor` names, and run `keelson doctor --fix`.',
  };
}

function neverFired(evidence: Evidence): Problem | undefined {
  if (evidence.lastFired) return undefined;
  const steps = evidence.adapter?.nextSteps ?? [];
  const remedy = [...steps, steps.length > 0 ? 'Then send it a prompt.' : 'Start it here, and send it a prompt.'];
  return { message: 'Its hooks have not run in this checkout yet.', remedy: remedy.join(' ') };
}

/** The first that finds something decides. */
const OBSTACLES: [HostState['state'], (evidence: Evidence) => Problem | undefined][] = [
  ['off', ({ project }) => (isSetUp(project) ? undefined : NOT_SET_UP)],
  ['off', noHooks],
  ['off', noScript],
  ['off', switchedOff],
  ['needs a step', unchecked],
  ['needs a step', faultyFile],
  ['needs a step', missingEntry],
  ['needs a step', ({ project }) => noNode(project)],
  ['needs a step', untrusted],
  ['needs a step', failing],
  ['needs a step', neverFired],
];

function verdictOn(evidence: Evidence): Omit<HostState, 'id' | 'name'> {
  for (const [state, find] of OBSTACLES) {
    const found = find(evidence);
    if (!found) continue;
    // `sync` cannot mend a file that it cannot parse, or one with a hand edit, and the diagnosis says what can.
    const blocker = evidence.errors.find(({ file }) => file && file === found.file && found.remedy === SYNC);
    return { state, reason: found.message, step: blocker?.remedy ?? found.remedy, file: found.file };
  }
  return { state: 'working' };
}

/** The state of each of the project's hosts. `errors` are those that the rest of the diagnosis has found. */
export function hostStates(project: Project, config: Config, errors: readonly Problem[]): HostState[] {
  const { root, adapters, knownHosts } = project;
  const registrations = collecting([], () => registrationsOf(choiceOf(project, config)));
  return config.hosts.map((id) => {
    const adapter = adapters.find((candidate) => candidate.id === id);
    const { name = id } = adapter ?? knownHosts.find((known) => known.id === id) ?? {};
    const entries = registrations?.filter(({ host }) => host === id);
    const fired = lastFired(root, id);
    return { id, name, ...verdictOn({ project, id, adapter, entries, errors, lastFired: fired }), lastFired: fired };
  });
}
