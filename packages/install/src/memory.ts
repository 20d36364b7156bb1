import type { Memory } from '@keelson/memory';
import type { Project } from './project.ts';

/** Memory is loaded on demand, so that installing needs no SQLite. */
export async function withMemory<Result>(
  { root, env }: Project,
  work: (memory: Memory) => Promise<Result>,
): Promise<Result> {
  const { openMemory } = await import('@keelson/memory');
  const memory = openMemory({ root, env });
  return work(memory).finally(() => memory.close());
}
