export { findWeakening, originalChecks } from './weakening.ts';
