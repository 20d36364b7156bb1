export { allowOnce } from './guarding/allow-once.ts';
export { checkCommand } from './guarding/check.ts';
export { clearLog, type Logs, readLog } from './guarding/log.ts';
export { grantPass, hasPass, PASS_MINUTES, passKey } from './guarding/passes.ts';
export { factsAbout, policyOf } from './guarding/setting.ts';
export {
  listSnapshots,
  restoreSnapshot,
  type Snapshot,
  snapshotFiles,
  snapshotsWithFiles,
} from './guarding/snapshots.ts';
