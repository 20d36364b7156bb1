export type { Call } from './blame.ts';
export type { Loss, Noted } from './calls.ts';
export {
  type CheckpointOptions,
  type Checkpoints,
  openCheckpoints,
  type TimelineStep,
  type TimelineView,
} from './checkpoints.ts';
export { schemas as checkpointSchemas } from './formats.ts';
export type { Snapshot } from './snapshots.ts';
export type { Undone, UndoOptions } from './undo.ts';
