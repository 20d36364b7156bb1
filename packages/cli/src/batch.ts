import { createInterface } from 'node:readline';
import { errorMessage, isRecord, KeelsonError, type Operation, type OperationContext } from '@keelson/core';
import { perform } from '@keelson/operations';

export function errorJson(error: unknown): object {
  return { error: { message: errorMessage(error), problems: error instanceof KeelsonError ? error.problems : [] } };
}

function parseLine(line: string, operation: Operation): object {
  let value: unknown;
  try {
    value = JSON.parse(line.replace(/^\uFEFF/, ''));
  } catch {
    // Reported below. The parser's own message would quote the line, which may hold a secret.
  }
  if (!isRecord(value)) throw new KeelsonError({ message: 'This line is not a JSON object.' });
  // A line may carry fields of the caller's own, such as a label.
  return Object.fromEntries(
    Object.entries(value).filter(
      ([key, item]) => item !== null && Object.hasOwn(operation.input.properties ?? {}, key),
    ),
  );
}

/** Runs an operation for each line of stdin. A bad line gets an error in its place, and makes the exit code 2. */
export async function runBatch(operation: Operation, defaults: object, context: OperationContext): Promise<number> {
  let [number, exitCode] = [0, 0];
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    number += 1;
    if (/^\s*($|#|\/\/)/.test(line)) continue;
    let result: unknown;
    try {
      result = await perform(operation, { ...defaults, ...parseLine(line, operation) }, context);
    } catch (error) {
      result = { ...errorJson(error), line: number };
      exitCode = 2;
    }
    process.stdout.write(`${JSON.stringify(result)}\n`);
  }
  return exitCode;
}
