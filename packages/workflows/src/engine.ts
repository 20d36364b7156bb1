// Starting a workflow, and passing its gates one step at a time.
import { join } from 'node:path';
import { count, findRoot, git, KeelsonError, loadConfig, projectPath, statOf } from '@keelson/core';
import type { Where } from '@keelson/loop';
import { checkText } from '@keelson/memory';
import { closeRun } from './closing.ts';
import { type Definitions, MAX_STEPS, PLACEHOLDER, stepsOf } from './definition.ts';
import { currentStep, fieldsOf } from './run-parts.ts';
import type { Conclusion, Field, Run, RunStep } from './schemas.ts';
import type { Session } from './session.ts';
import { inTurn, newRun, requireOpen, saveRuns } from './store.ts';

const CONCLUDE: RunStep = {
  id: 'conclude',
  within: [],
  guidance:
    'Say what you found, so that it stands alone. Then report on your own work: an admitted gap costs nothing, and a hidden one misleads whoever comes next.',
  gate: {
    answer: {
      conclusion: 'The result.',
      shortcuts: { about: 'What you skipped or did not check.', atLeast: 0 },
      uncertainties: { about: 'What could be wrong.', atLeast: 0 },
    },
  },
};

export interface Start {
  names: readonly string[];
  topic?: string;
  /** An open run to queue them in. */
  after?: string;
  /** An open run to nest them in, ahead of its current step. */
  within?: string;
}

/** Starts a run of the named workflows, or adds them to an open one. */
export async function startWorkflow(
  root: string,
  { names, topic, after, within }: Start,
  definitions: Definitions,
): Promise<Run> {
  if (names.length === 0 || (after && within))
    throw new KeelsonError({ message: 'Name a workflow, and at most one of --after and --within.' });
  await checkText({ topic });
  return inTurn(root, () => {
    const run =
      (within ?? after)
        ? requireOpen(root, within ?? after, 'workflow')
        : { ...newRun('workflow', topic ?? names.join(', ')), steps: [CONCLUDE] };
    const current = within ? currentStep(run) : undefined;
    const added = names.flatMap((name) => stepsOf(name, definitions, current?.within));
    if (run.steps.length + added.length > MAX_STEPS + 1)
      throw new KeelsonError({ message: `A run can have ${MAX_STEPS} steps.`, remedy: 'Start another.' });
    const started = { ...run, steps: run.steps.toSpliced(current ? run.steps.indexOf(current) : -1, 0, ...added) };
    saveRuns(root, started);
    return started;
  });
}

/** Names each oracle that a run's gates need and the trusted config lacks. */
export function oracleWarnings({ steps }: Run, { root = findRoot('.'), env = process.env }: Where = {}): string[] {
  const { oracles } = loadConfig(root, env).config;
  return [...new Set(steps.flatMap(({ gate }) => gate?.oracle ?? []))]
    .filter((name) => !Object.hasOwn(oracles, name))
    .map(
      (name) =>
        `A step needs the oracle "${name}". A person has to add it under "oracles" in the config, and run \`keelson trust\`.`,
    );
}

const isFilled = (value: unknown) => typeof value === 'number' || (typeof value === 'string' && value.trim() !== '');

function faultIn(value: unknown, { name, atLeast, oneOf }: Field & { name: string }): string | undefined {
  if (atLeast !== undefined) {
    const fits = Array.isArray(value) && value.every(isFilled) && new Set(value).size >= atLeast;
    return fits
      ? undefined
      : `"${name}" has to be a list${atLeast > 0 ? ` of at least ${count(atLeast, 'different text')}` : ', which may be empty'}.`;
  }
  if (oneOf)
    return oneOf.some((choice) => choice.toLowerCase() === `${value}`.trim().toLowerCase())
      ? undefined
      : `"${name}" has to be one of ${oneOf.join(', ')}.`;
  return isFilled(value) ? undefined : `"${name}" needs some text.`;
}

export interface Reply {
  id?: string;
  /** The step that this answers. It is refused if another agent has moved the run on. */
  step?: string;
  answer?: Record<string, unknown>;
  note?: string;
}

export type RunOracle = (name: string) => Promise<{ green: boolean; command: string; output: string; commit?: string }>;

/** A run's file can come from anyone, so a gate can only name a trusted oracle. */
function trustedOracles({ memory: { root, env } }: Session): RunOracle {
  return async (name) => (await import('@keelson/loop')).runOracle(name, { root, env, byName: true });
}

/** Returns the oracle's evidence, if the gate has one. */
async function requireGate(
  root: string,
  { id, gate = {} }: RunStep,
  answer: Record<string, unknown>,
  runOracle: RunOracle,
): Promise<string | undefined> {
  function refuse(message: string): never {
    throw new KeelsonError({ message: `The step "${id}" is not passed. ${message}` }, 'refused');
  }
  const faults = fieldsOf(gate).flatMap((field) => faultIn(answer[field.name], field) ?? []);
  if (faults.length > 0) refuse(faults.join(' '));
  const wanted = gate.file?.replace(PLACEHOLDER, (_, name) => `${answer[name]}`.trim());
  const file = wanted && projectPath(root, wanted);
  const stats = file ? statOf(join(root, file)) : undefined;
  if (wanted && !(stats?.isFile() && stats.size > 0)) refuse(`The project has no file ${wanted}, or it is empty.`);
  if (!gate.oracle) return undefined;
  const { green, command, output, commit } = await runOracle(gate.oracle);
  return green
    ? `\`${command}\` was green${commit ? ` on ${commit.slice(0, 12)}` : ''}.`
    : refuse(`\`${command}\` is red.\n${output}`);
}

/** Tries the current step's gate with this reply. A refusal leaves the run as it was. */
export async function advance(
  session: Session,
  { id, step: expected, answer = {}, note }: Reply = {},
  runOracle: RunOracle = trustedOracles(session),
): Promise<Run> {
  const { root } = session.memory;
  const seen = requireOpen(root, id, 'workflow');
  const step = currentStep(seen) ?? CONCLUDE;
  const movedOn = () =>
    new KeelsonError(
      { message: `${seen.id} is at another step.`, remedy: `See \`keelson workflow status ${seen.id}\`.` },
      'refused',
    );
  if (expected && expected !== step.id) throw movedOn();
  await checkText({
    answer: Object.values(answer)
      .flat()
      .map((value) => (typeof value === 'string' ? value : JSON.stringify(value))),
    note,
  });
  // An oracle can take minutes, so it runs outside the lock.
  const evidence = await requireGate(root, step, answer, runOracle);
  return inTurn(root, () => {
    const run = requireOpen(root, seen.id, 'workflow');
    const place = run.steps.findIndex(({ passed }) => !passed);
    if (place !== seen.steps.indexOf(step) || run.steps[place]?.id !== step.id) throw movedOn();
    const outcome = step.gate?.signOff ? { held: true } : { passed: new Date().toISOString() };
    const next = { ...run, steps: run.steps.with(place, { ...step, answer, note, evidence, ...outcome }) };
    if (place < run.steps.length - 1) {
      saveRuns(root, next);
      return next;
    }
    const { conclusion, shortcuts, uncertainties } = answer as Conclusion;
    return closeRun(session, next, {
      conclusion: `${conclusion}`,
      shortcuts: shortcuts.map(String),
      uncertainties: uncertainties.map(String),
    });
  });
}

/** Git is asked, because the name is usually in the global config, which isomorphic-git does not read. */
const userName = (root: string) => git(root, ['config', 'user.name'])?.trim() || 'a person';

/** A person's sign-off on the answer that they were shown in `seen`. The default name is the one that git has. */
export function signOff(root: string, seen: Run, by = userName(root)): Promise<Run> {
  return inTurn(root, () => {
    const run = requireOpen(root, seen.id, 'workflow');
    const step = currentStep(run);
    if (!step?.held || JSON.stringify(step) !== JSON.stringify(currentStep(seen))) {
      throw new KeelsonError(
        {
          message: `Nothing that you have seen in ${run.id} is waiting for sign-off.`,
          remedy: 'The step has to be answered with `keelson workflow next` first.',
        },
        'refused',
      );
    }
    const next = {
      ...run,
      steps: run.steps.with(run.steps.indexOf(step), {
        ...step,
        held: undefined,
        signedOff: by,
        passed: new Date().toISOString(),
      }),
    };
    saveRuns(root, next);
    return next;
  });
}
