export const MB = 1024 * 1024;
export const DAY_MS = 86_400_000;

export const limits = {
  fileBytes: 50 * MB,
  /** For the files that differ from git at one moment. The smallest are kept first. */
  checkpointBytes: 250 * MB,
  checkpointFiles: 20_000,
  /** Past this, git's list alone takes too long to go through before each call. */
  listedFiles: 200_000,
  /** Names that are looked at in ignored folders, the shallowest first. */
  walkedNames: 5_000,
  repositories: 64,
  /**
   * Unchanged files that git may not give back exactly: line endings or a filter make their bytes differ from its own,
   * or their repository lies inside the project. Past these, a checkout has to make them again.
   */
  cleanFiles: 20_000,
  cleanBytes: 100 * MB,
  timelineBytes: 1024 * MB,
  steps: 500,
  snapshots: 20,
  ageMs: 14 * DAY_MS,
  /** For all of a user's projects and worktrees. */
  storeBytes: 4096 * MB,
};
