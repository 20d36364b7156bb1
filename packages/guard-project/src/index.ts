export type { Decision, Finding, Verdict } from '@keelson/guard';
export type { Explanation, RuleDescription } from './explain.ts';
export { type GuardOptions, openGuard, type ProjectGuard } from './guard.ts';
export { readIgnoreLists } from './ignore-lists.ts';
export { type SarifFinding, sarifOf } from './sarif.ts';
export type { ScanOptions, ScanResult } from './scan.ts';
export { type ScanFinding, scanFile } from './scan-file.ts';
export type { ShellName } from './shells.ts';
export type { Snapshot } from './snapshots.ts';
