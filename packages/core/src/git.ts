// What git knows about a project.
export {
  currentBranch,
  type DirtyFile,
  dirtyFiles,
  findCheckout,
  git,
  gitList,
  mainRoot,
} from './git/repository.ts';
export { KEELSON_IDENTITY, listFiles, requireGit, snapshotTree } from './git/worktree.ts';
