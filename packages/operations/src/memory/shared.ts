import { type OperationContext, requireConfig } from '@keelson/core';
import { type GateOptions, type Memory, openMemory } from '@keelson/memory';

export function memoryOf(context: OperationContext): Memory {
  return context.shared(`memory ${context.root}`, () => openMemory(context));
}

export function gateOf({ root, env }: OperationContext): GateOptions {
  return { signOff: requireConfig(root, env).signOff };
}
