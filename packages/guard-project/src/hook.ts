// The parts that Keelson's hook runtime is built from. It takes only those that it needs, to start quickly.

export { onlyLooks, plainlyChangesNothing, realPathOf, settingFor } from './actions.ts';
export { allowOnce } from './allow-once.ts';
export { checkCommand } from './check.ts';
export { enforce } from './enforce.ts';
export { factsAbout } from './facts.ts';
export { GUARDED_FILE, guardedFiles } from './guarded-files.ts';
export { ignoreFiles } from './ignore-lists.ts';
export { keepResult, mayChangeFiles } from './keep.ts';
export { appendLog, clearLog, type Logs, readLog } from './log.ts';
export { grantPass, hasPass, PASS_MINUTES, passKey } from './passes.ts';
export { conversationOf, rootsOf, writtenBy } from './reach.ts';
export { policyOf, settingOf } from './setting.ts';
export { shellNamed } from './shells.ts';
export { listSnapshots, restoreSnapshot, type Snapshot, snapshotFiles, snapshotsWithFiles } from './snapshots.ts';
export { rootOfCall } from './worktrees.ts';
