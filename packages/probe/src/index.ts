export { checkHosts, type HostResult, type HostsOptions } from './hosts.ts';
export { checkLive, type LiveResult } from './live.ts';
export type { Turn } from './protocols.ts';
export { type Probe, type ProbeResult, runProbe, withScriptedHost } from './run.ts';
