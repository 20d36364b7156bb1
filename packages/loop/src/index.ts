export { failureSignature, looksFailed, NEW_PLAN } from './failure.ts';
export { checkEdits, formatterSettings } from './formatters.ts';
export { lastVerdict } from './last-verdict.ts';
export {
  type Check,
  cancelLoop,
  checkLoop,
  claimLoop,
  loopStatus,
  readLoop,
  releaseLoop,
  startLoop,
} from './loop.ts';
export { loopProblem } from './loop-file.ts';
export { refuseCredentialIn, runOracle } from './oracle.ts';
export { killMarked, type Ran, runBounded } from './run.ts';
export {
  type DoneVerdict,
  type Evidence,
  evidence as evidenceSchema,
  type LoopSummary,
  loopSummary as loopSummarySchema,
  schemas as loopSchemas,
} from './schemas.ts';
export type { Where } from './where.ts';
