// Advice is written as `keelson <words>` everywhere. Here it gets the name of the executable that the user ran, while
// users' own text, which may say the same, stays as it is.
import { isRecord, KeelsonError, type Operation, type Schema, schema } from '@keelson/core';

const STOCK_NAME = 'keelson';
const COMMAND_IN_TEXT = /(?<![\w./"-])keelson(?= [a-z])/g;
// It has the length of a space, so columns stay in line.
const SHIELD = '\uE000';

const adviceSchemas = new WeakSet<Schema>();

/** The schema of output text that is Keelson's own, and may name a command. */
export function advice(description?: string): Schema<string> {
  const shape = schema.text(description);
  adviceSchemas.add(shape);
  return shape;
}

const renamed = (text: string, command: string): string => text.replace(COMMAND_IN_TEXT, () => command);

/** `value` with the command's name in each text that its schema marks as advice. */
export function namedIn(value: unknown, shape: Schema | undefined, command: string): unknown {
  if (!shape || command === STOCK_NAME) return value;
  if (typeof value === 'string') return adviceSchemas.has(shape) ? renamed(value, command) : value;
  if (Array.isArray(value)) return value.map((item) => namedIn(item, shape.items, command));
  if (!isRecord(value) || !shape.properties) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, namedIn(field, shape.properties?.[key], command)]);
  return Object.fromEntries(fields);
}

export function namedError(error: unknown, command: string): unknown {
  if (!(error instanceof KeelsonError) || command === STOCK_NAME) return error;
  const problems = error.problems.map((problem) => ({
    ...problem,
    message: renamed(problem.message, command),
    remedy: problem.remedy && renamed(problem.remedy, command),
  }));
  return new KeelsonError(problems, error.kind);
}

/** An operation's output as text for a person who runs Keelson as `command`. */
export function present({ render }: Pick<Operation, 'render'>, output: unknown, command: string): string {
  if (command === STOCK_NAME) return render(output);
  // With the output's own mentions shielded, all that are left come from the renderer.
  const shielded = JSON.parse(JSON.stringify(output).replaceAll(`${STOCK_NAME} `, STOCK_NAME + SHIELD));
  return renamed(render(shielded), command).replaceAll(STOCK_NAME + SHIELD, `${STOCK_NAME} `);
}
