export { addDraft, approveCapture, capture, discardCapture, pickUp } from './capture.ts';
export { type Curation, curate, openPullRequest } from './curate.ts';
export { initVault } from './init.ts';
export { type Log, openLog } from './log.ts';
export { type Draft, schemas as vaultSchemas } from './schemas.ts';
export {
  addLocator,
  allowLocator,
  auditOf,
  checkSecret,
  type Keeper,
  listLocators,
  runWithSecret,
  withSecret,
} from './secrets/secrets.ts';
export { addDevice, revokeDevice, type Synced, syncLog } from './sync.ts';
