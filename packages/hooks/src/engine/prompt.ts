// The records that fit what a person or a delegating agent has just asked for.
import { promptContext } from '@keelson/boot';
import type { EngineRequest } from '@keelson/install/runtime';
import type { Memory } from '@keelson/memory';

export function recordsForPrompt(
  _: EngineRequest,
  memory: Memory,
  asked: string,
  options: { budget: number; claim(id: string): boolean },
): Promise<string | undefined> {
  return promptContext(memory, asked, options);
}
