export { type Conformance, conformance } from './conformance.ts';
export { type History, readHistory, toJsonLines } from './history.ts';
export { fireHook } from './hook.ts';
export { type Files, makeProject, type Project } from './project.ts';
