export { applyChanges, type Change } from './changes.ts';
export { settingsProblems } from './config/layer.ts';
export { type Config, type LoadedConfig, loadConfig, requireConfig } from './config/load.ts';
export { type GuardLevel, type Profile, profiles, schemas as coreSchemas } from './config/schemas.ts';
export { isTrusted, pinSettings, type SensitiveSetting, trustSetting } from './config/trust.ts';
export * from './contracts/adapter.ts';
export type * from './contracts/headless.ts';
export type * from './contracts/hook.ts';
export type * from './contracts/operation.ts';
export type * from './contracts/probe.ts';
export * from './contracts/specialist.ts';
export {
  findExecutable,
  landingPath,
  listFolder,
  localFile,
  readText,
  stagedBy,
  statOf,
  writablePath,
  writeAtomically,
} from './files.ts';
export { currentBranch, type DirtyFile, dirtyFiles, findCheckout, git, gitList, mainRoot } from './git.ts';
export { globMatcher, globPattern } from './globs.ts';
export {
  formatJson,
  isRecord,
  type JsonPath,
  mergeConflict,
  newerFormat,
  parseJson,
  parseStored,
  schemaErrors,
} from './json.ts';
export { hookCommand, hookTimeout, mcpCommand } from './launch.ts';
export { collecting, describeProblem, errorCode, errorMessage, KeelsonError, type Problem } from './problems.ts';
export { type Env, findRoot, homeFolder, layout, projectPath, userFolder } from './project.ts';
export { type Infer, type Schema, schema } from './schema.ts';
export { type Checkpoint, readSigned, signingKey, writeSigned } from './signed.ts';
export { positionsDisagree, sentencesOf, stanceOf } from './stance.ts';
export {
  clip,
  count,
  decodeText,
  estimateTokens,
  fingerprint,
  flagName,
  lineAt,
  lineEndingOf,
  plainText,
  slug,
} from './text.ts';
export { KEELSON_IDENTITY, listFiles, requireGit, snapshotTree } from './worktree.ts';
