// The parts that Keelson's hook runtime and its guard are built from.
export { afterCall, beforeCall, hasTimeline, ownFileTest } from './calls.ts';
export { storeFolder } from './store.ts';
export { type Survey, survey } from './survey.ts';
