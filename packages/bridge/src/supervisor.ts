// The process that runs a background job for a plain script. Only `import()` may load this module: a bundler then
// keeps it as a chunk of its own, with these exports, wherever the package ends up.
import type { Adapter } from '@keelson/core';
import { readJob } from './jobs.ts';
import { type BridgeOptions, withProject } from './options.ts';
import { runNow } from './start.ts';

export interface Order extends Pick<BridgeOptions, 'root' | 'agents'> {
  id: string;
  adapterModule?: string;
}

export const url = import.meta.url;

export async function supervise({ id, adapterModule, ...options }: Order): Promise<void> {
  const exported = Object.values<Adapter>(adapterModule ? await import(adapterModule) : {});
  const bridge = withProject({ ...options, adapters: exported.filter((value) => value?.headless) });
  await runNow(bridge, readJob(bridge, id));
}
