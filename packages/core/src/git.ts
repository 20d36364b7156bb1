// What git knows about a project.
export {
  blobsIn,
  type Checkout,
  currentBranch,
  type DirtyFile,
  dirtyFiles,
  findCheckout,
  git,
  gitList,
  ignoredAmong,
  isGitOverdue,
  mainRoot,
  setGitDeadline,
  spawnGit,
} from './git/repository.ts';
export { KEELSON_IDENTITY, listFiles, requireGit, snapshotTree } from './git/worktree.ts';
