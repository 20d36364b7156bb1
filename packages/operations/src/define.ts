import { describeProblem, type Infer, type Operation, type Problem, type Schema, schema } from '@keelson/core';
import { advice } from './advice.ts';

const { text, integer, list, object } = schema;

type Definition<In extends Schema, Out extends Schema> = Omit<
  Operation<Infer<In>, Infer<Out>>,
  'input' | 'output' | 'readOnly' | 'audience'
> &
  Partial<Pick<Operation, 'readOnly' | 'audience'>> & { input: In; output: Out };

/** Types a handler by its schemas. An operation writes, and is for anyone, unless it says otherwise. */
export function define<In extends Schema, Out extends Schema>(definition: Definition<In, Out>): Operation {
  return {
    readOnly: false,
    audience: 'anyone',
    ...definition,
    input: { ...definition.input, additionalProperties: false },
  } as Operation;
}

export const nothing = object({});
export const problems = list(object({ message: advice() }, { file: text(), line: integer(), remedy: advice() }));

export function lines(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts
    .flat()
    .filter((part) => typeof part === 'string')
    .join('\n');
}

/** A titled list with a blank line before it, or nothing when it is empty. */
export function section(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? ['', title, ...items.map((item) => `  ${item.replaceAll('\n', '\n  ')}`)] : [];
}

export const problemSection = (title: string, items: readonly Problem[]): string[] =>
  section(title, items.map(describeProblem));

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
