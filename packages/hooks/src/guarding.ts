export {
  /** @deprecated Use `openGuard().allowOnce` from `@keelson/guard-project`. */
  allowOnce,
  /** @deprecated Use `openGuard().check` from `@keelson/guard-project`. */
  checkCommand,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  clearLog,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  factsAbout,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  grantPass,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  hasPass,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  type Logs,
  /** @deprecated Use `openGuard().snapshots` from `@keelson/guard-project`. */
  listSnapshots,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  PASS_MINUTES,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  passKey,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  policyOf,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  readLog,
  /** @deprecated Use `openGuard().restore` from `@keelson/guard-project`. */
  restoreSnapshot,
  /** @deprecated Import it from `@keelson/guard-project/hook`. */
  type Snapshot,
  /** @deprecated Use `openGuard().snapshots` from `@keelson/guard-project`. */
  snapshotFiles,
  /** @deprecated Use `openGuard().snapshots` from `@keelson/guard-project`. */
  snapshotsWithFiles,
} from '@keelson/guard-project/hook';
