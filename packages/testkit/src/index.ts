export { type Conformance, conformance, fireHook } from './conformance.ts';
export { type Files, makeProject, type Project } from './project.ts';
