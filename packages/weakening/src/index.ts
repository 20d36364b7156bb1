export { restOfProject, type WeakeningOptions } from './project.ts';
export { findWeakening, originalChecks } from './weakening.ts';
