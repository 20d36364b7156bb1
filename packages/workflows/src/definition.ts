// A workflow's file, checked and unfolded into the steps of a run.
import { KeelsonError, newerFormat, type Problem, schemaErrors } from '@keelson/core';
import { fieldNamedBy } from './run-parts.ts';
import type { Gate, RunStep, Workflow } from './schemas.ts';
import validators from './schemas.ts?validators';

/** Where workflows and lenses come from. */
export interface Definitions {
  /** Both throw for a name that they do not know. */
  workflow(name: string): Workflow;
  lens(name: string): { body: string };
}

export const MAX_STEPS = 500;
const MAX_NESTING = 20;
export const PLACEHOLDER = /\{([^{}]+)\}/g;

type Step = Workflow['steps'][number];

function faultInGate({ answer = {}, file = '', changed, oracle, red }: Gate): string | undefined {
  const inFile = [...file.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  const named = [...inFile, ...(changed ?? []).flatMap((entry) => fieldNamedBy(entry) ?? [])];
  const unknown = named.find((name) => !Object.hasOwn(answer, name));
  if (unknown) return `wants the file {${unknown}}, and its answer has no such field`;
  const mixed = changed?.find((entry) => !fieldNamedBy(entry) && /\{[^{},.]+\}/.test(entry));
  if (mixed) return `has "${mixed}" under "changed", where a field has to be the whole entry`;
  if (changed?.every((entry) => entry.startsWith('!'))) return 'needs a glob under "changed" that a file can match';
  return red && red === oracle ? `wants the oracle "${red}" both green and red` : undefined;
}

function faultInStep({ id, guidance, workflow, lens, gate }: Step, earlier: Step[]): string | undefined {
  if (earlier.some((other) => other.id === id)) return `has the id "${id}" of an earlier step`;
  if (workflow && (guidance || lens || gate))
    return 'runs a workflow, so it can have no guidance, lens or gate of its own';
  if (!workflow && !guidance) return 'needs "guidance" or "workflow"';
  return gate && faultInGate(gate);
}

/** `within` is a workflow, after those that it is nested in. */
function requireNoCycle(within: string[]): void {
  if (within.indexOf(within.at(-1) ?? '') === within.length - 1) return;
  throw new KeelsonError({
    message: `These workflows form a cycle: ${within.join(' → ')}.`,
    remedy: 'Take one of the links out.',
  });
}

/** What is wrong with a parsed workflow file. `lineOf` finds the line of a path in it. */
export function workflowProblems(value: unknown, file: string, lineOf: (path: string[]) => number): Problem[] {
  const fault = (path: string[], message: string) => ({
    file,
    line: lineOf(path),
    message: `${path.length > 0 ? `"${path.join('.')}"` : 'The workflow'} ${message}.`,
    remedy: 'Correct it.',
  });
  const newer = newerFormat(file, (value as Workflow | null)?.version, 1);
  const errors = schemaErrors(validators.workflow, value).map(({ path, message }) => fault(path, message));
  if (newer || errors.length > 0) return newer ? [newer] : errors;
  const { steps } = value as Workflow;
  if (steps.length === 0 || steps.length > MAX_STEPS) return [fault(['steps'], `must hold 1 to ${MAX_STEPS} steps`)];
  return steps.flatMap((step, index) => {
    const message = faultInStep(step, steps.slice(0, index));
    return message ? [fault(['steps', `${index}`], message)] : [];
  });
}

/** A workflow's steps, with those of nested ones in their place. */
export function stepsOf(name: string, definitions: Definitions, outer: readonly string[] = []): RunStep[] {
  const steps: RunStep[] = [];
  function unfold(within: string[]): void {
    requireNoCycle(within);
    for (const { id, guidance = '', workflow, lens, gate } of definitions.workflow(within.at(-1) ?? '').steps) {
      if (steps.length >= MAX_STEPS || within.length > MAX_NESTING)
        throw new KeelsonError({
          message: `"${name}" has over ${MAX_STEPS} steps, or is nested over ${MAX_NESTING} deep.`,
          remedy: 'Split it.',
        });
      if (workflow) unfold([...within, workflow.toLowerCase()]);
      else
        steps.push({ id, within, guidance: lens ? `${guidance}\n\n${definitions.lens(lens).body}` : guidance, gate });
    }
  }
  unfold([...outer, name.toLowerCase()]);
  return steps;
}
