import { resolve } from 'node:path';
import { findRoot, requireConfig } from '@keelson/core';
import type { Where } from '@keelson/loop';
import { type GateOptions, type Memory, openMemory } from '@keelson/memory';

/** The memory in which runs and proposals are recorded, and what its gate asks of them. */
export interface Session {
  memory: Memory;
  gate: GateOptions;
}

/** Opens a project's memory with the gate that its profile sets. */
export function openSession({ root = findRoot('.'), env = process.env }: Where = {}): Session & { close(): void } {
  const { signOff } = requireConfig(resolve(root), env);
  const memory = openMemory({ root: resolve(root), env });
  return { memory, gate: { signOff }, close: memory.close };
}
