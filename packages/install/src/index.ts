export { type Diagnosis, diagnose, type Finding } from './diagnose.ts';
export { detectHosts } from './hosts.ts';
export { type InstallOptions, type InstallResult, install } from './install.ts';
export { plan } from './plan.ts';
export { isSetUp, type ProjectOptions } from './project.ts';
export { schemas as installSchemas } from './schemas.ts';
export { type AddSkillsOptions, type AddSkillsResult, addSkills } from './skills.ts';
export { check, type SyncOptions, type SyncResult, sync } from './sync.ts';
export { type UninstallOptions, type UninstallResult, uninstall } from './uninstall.ts';
