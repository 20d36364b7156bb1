import { resolve } from 'node:path';
import { type Adapter, type Checkpoint, type Config, findRoot } from '@keelson/core';
import type { Where } from '@keelson/loop';

/** The project, the agents to choose from, and who is asking. */
export interface BridgeOptions extends Where {
  /** The hosts that can take a job. */
  adapters?: readonly Adapter[];
  /** The calling program's own agents, written as under `bridge.agents`. They pass the guard, and need no trust. */
  agents?: Config['bridge']['agents'];
  /** An MCP client can only name an oracle, and needs `bridge.mcpWrites` for a write mode. */
  caller?: 'cli' | 'mcp';
  /** Cancels the jobs that this call waits for. One in the background is not its to stop. */
  signal?: AbortSignal;
  progress?(message: string): void;
}

/** `BridgeOptions` with its project found. */
export type Bridge = BridgeOptions & Checkpoint;

export function withProject<Options extends Where>(options: Options): Options & Checkpoint {
  const { root = findRoot('.'), env = process.env } = options;
  return { ...options, root: resolve(root), env };
}
