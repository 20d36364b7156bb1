export { findWeakening, originalChecks, type WeakeningOptions } from './weakening.ts';
