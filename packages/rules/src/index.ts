export { CONTRACT_LINE } from './block.ts';
export type { GeneratedFile, Route } from './compile.ts';
export { splitRule as splitFrontmatter } from './frontmatter.ts';
export { schemas as rulesSchemas } from './schemas.ts';
export { readSettings } from './settings/read.ts';
export { formatRule, parseRule, readRules } from './source.ts';
export { explainRules, type HostReport, planSync, type SyncOptions, type SyncPlan } from './sync.ts';
export { planUninstall, type UninstallOptions, type UninstallPlan } from './uninstall.ts';
