export { type Change, type ChangeOptions, readChange } from './change.ts';
export { addedLines, type ChangedFile, type Finding } from './files.ts';
export { openTrees, type Snapshot, snapshotOf, stateOf, type Trees } from './trees.ts';
