// How the committed hooks and the installed Keelson find and call each other. Every command loads it, so it is light.
export { pointToEngine } from './runtime/engine-pointer.ts';
export { type Engine, type EngineRequest, STARTS_LOOP } from './runtime/hook.ts';
