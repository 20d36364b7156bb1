// Says what is wrong with an adapter, field by field.
import { isRecord, KeelsonError, schemaErrors } from '@keelson/core';
import validators from './schemas.ts?validators';

export interface Fault {
  /** The way to the field, such as `['codec', 'decode']`. */
  path: string[];
  message: string;
}

const MISSING = /^must have required property '(.*)'$/;

/** Ajv's words, where they would not tell an author what to write. */
const REWORDED: Record<string, string> = {
  'must NOT be valid': 'must be a function',
  'must NOT have fewer than 1 characters': 'must not be empty',
  'must match pattern "^[a-z][a-z-]*$"': 'must be lower-case letters and hyphens',
  'must be array': 'must be a list',
  'must be object': 'must be an object',
  'must be string': 'must be a string',
  'must be boolean': 'must be true or false',
  'must be integer': 'must be a whole number',
};

export function faultsIn(schema: 'adapter' | 'instructions' | 'plan', value: unknown): Fault[] {
  return schemaErrors(validators[schema], value).map(({ path, message }) => {
    const missing = MISSING.exec(message)?.[1];
    if (missing) return { path: [...path, missing], message: 'is missing' };
    return { path, message: REWORDED[message] ?? message };
  });
}

/** Throws one error that names every faulty field. */
export function rejectFaults(adapter: unknown, faults: Fault[], file?: string): void {
  if (faults.length === 0) return;
  const subject = isRecord(adapter) && typeof adapter.id === 'string' ? `the adapter "${adapter.id}"` : 'the adapter';
  throw new KeelsonError(
    faults.map(({ path, message }) => ({
      file,
      message: path.length > 0 ? `In ${subject}, "${path.join('.')}" ${message}.` : `An adapter ${message}.`,
    })),
  );
}
