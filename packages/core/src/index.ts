// Each of these groups is an entry of its own too.
export * from './config.ts';
// What packages agree on: the contracts, the error, and schemas.
export * from './contracts/adapter.ts';
export * from './contracts/assets.ts';
export type * from './contracts/headless.ts';
export type * from './contracts/history.ts';
export type * from './contracts/hook.ts';
export type * from './contracts/operation.ts';
export type * from './contracts/probe.ts';
export * from './contracts/specialist.ts';
export * from './files.ts';
export { attempt, once } from './functions.ts';
export * from './git.ts';
export { addToGroup, groupBy } from './groups.ts';
export { hookCommand, hookTimeout, mcpCommand } from './launch.ts';
export { collecting, describeProblem, errorCode, errorMessage, KeelsonError, type Problem } from './problems.ts';
export { type Infer, type Schema, schema } from './schema.ts';
export * from './text.ts';
