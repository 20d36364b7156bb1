import type { OperationContext } from '@keelson/core';
import { guardOf } from '../guard/guard.ts';

export async function requireAllowed(
  what: string,
  command: string,
  context: OperationContext,
  isGuess = false,
): Promise<void> {
  (await guardOf(context)).requireAllowed(what, command, { isGuess });
}
