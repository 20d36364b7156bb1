export { type CheckOptions, checkChange } from './check.ts';
export type { CheckFinding, CheckResult } from './result.ts';
export { sarifOfCheck } from './sarif.ts';
