// What tools write, by its name alone. This entry loads none of the judge.
export { isLockfile, isOutput, isRegenerable } from './places.ts';
