// A run as its caller sees it.
import type { Methods } from '@keelson/content';
import { type OperationContext, type Schema, schema } from '@keelson/core';
import {
  currentStep,
  fieldsOf,
  type Run,
  type RunStep,
  type Session,
  thoughtHeading,
  workflowSchemas,
} from '@keelson/workflows';
import { lines, section } from '../define.ts';
import { gateOf, memoryOf } from '../memory/shared.ts';

/** Steps that lie ahead are left out, so that each is met when its turn comes. */
type View = Run & { step?: RunStep; total: number; warnings?: string[] };

const { run } = workflowSchemas;
export const runOutput = {
  ...run,
  properties: {
    ...run.properties,
    step: run.properties?.steps?.items ?? {},
    total: schema.integer(),
    warnings: schema.list(schema.text()),
  },
} as Schema<View>;

export const methodsOf = async ({ root }: OperationContext): Promise<Methods> =>
  (await import('@keelson/content')).readMethods(root);
export const sessionOf = (context: OperationContext): Session => ({ memory: memoryOf(context), gate: gateOf(context) });

export function viewOf(whole: Run): View {
  return {
    ...whole,
    steps: whole.steps.filter(({ passed }) => passed),
    step: whole.state === 'open' ? currentStep(whole) : undefined,
    total: whole.steps.length,
  };
}

const answerLines = ({ answer = {}, note, evidence, signedOff }: RunStep) =>
  [
    ...Object.entries(answer).map(([name, value]) => `${name}: ${[value].flat().join('; ')}`),
    note,
    evidence,
    signedOff && `Signed off by ${signedOff}.`,
  ].flatMap((line) => line || []);

function describeStep({ id, steps, total }: View, step: RunStep): string {
  const { gate = {} } = step;
  const fields = fieldsOf(gate);
  const blank = Object.fromEntries(fields.map(({ name, atLeast }) => [name, atLeast === undefined ? '' : []]));
  const needs = [
    ...fields.map(
      ({ name, about, atLeast, oneOf }) =>
        `${name}${atLeast === undefined ? '' : ` (a list${atLeast > 0 ? ` of ${atLeast} or more` : ''})`}${oneOf ? ` (${oneOf.join(', ')})` : ''}: ${about}`,
    ),
    gate.file && `The file ${gate.file} has to exist.`,
    gate.oracle && `The oracle "${gate.oracle}" has to be green.`,
    gate.signOff && 'A person has to sign it off.',
  ].flatMap((line) => line || []);
  const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
  return lines(
    `\nStep ${steps.length + 1} of ${total}: ${[...step.within, step.id].join(' / ')}\n\n${step.guidance}`,
    step.held ? section('Answered', answerLines(step)) : section('To pass', needs),
    step.held
      ? `\nA person has to run: keelson workflow sign-off ${id}`
      : `\nkeelson workflow next ${id} --step ${/^[\w-]+$/.test(step.id) ? step.id : quoted(step.id)}${fields.length > 0 ? ` --answer ${quoted(JSON.stringify(blank))}` : ''}`,
  );
}

export function describeRun(view: View, withPast = false): string {
  const { id, state, topic, linked, steps, thoughts, step, records = [], warnings = [] } = view;
  return lines(
    `${id} is ${state}: ${topic}`,
    linked.length > 0 && `Linked with ${linked.join(', ')}.`,
    withPast && steps.flatMap((past) => section(past.id, answerLines(past))),
    withPast && thoughts.flatMap((thought) => section(thoughtHeading(thought), [thought.text])),
    step && describeStep(view, step),
    section('Sent to memory', records),
    section('Warnings', warnings),
  );
}
