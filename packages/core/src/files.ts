// Where a project's files are, and how they are read and written safely.
export { applyChanges, type Change, changeOf, presentSide } from './files/changes.ts';
export {
  type Content,
  contentOf,
  findExecutable,
  isExecutable,
  landingPath,
  listFolder,
  localFile,
  readContent,
  readText,
  stagedBy,
  statOf,
  writablePath,
  writeAtomically,
} from './files/disk.ts';
export {
  absolutePath,
  compiledFolder,
  type Env,
  findRoot,
  homeFolder,
  layout,
  projectPath,
  userFolder,
} from './files/project.ts';
export { type Checkpoint, readSigned, signingKey, writeSigned } from './files/signed.ts';
