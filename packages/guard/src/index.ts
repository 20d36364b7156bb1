export { listRules } from './catalogue.ts';
export { customRuleFaults } from './custom.ts';
export { type FileAction, filesOf, judgeCommand, judgeFile, type Setting, stepsOf } from './judge.ts';
export { quoteWord, rejoinWords } from './quote.ts';
export { redact } from './scan/credentials.ts';
export { type ScanFinding, scanText } from './scan/scan.ts';
export type { CustomRule, Decision, Facts, Finding, Policy, Severity, Shell, Verdict } from './types.ts';
export { isExcepted } from './verdict.ts';
