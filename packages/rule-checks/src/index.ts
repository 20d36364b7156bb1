export { type CheckOptions, checkRules, type RuleFindings } from './check-rules.ts';
export { droppedChecks } from './dropped.ts';
export { type CheckFaults, faultsWhenRun, listChecks } from './faults.ts';
export { type Place, type Trial, type TryOptions, type TryResult, tryChecks } from './try.ts';
