// The parts that Keelson's hook runtime and its guard are built from.
export { afterCall, beforeCall } from './calls.ts';
export { ownFileTest } from './own-files.ts';
export { hasTimeline, storeFolder } from './store.ts';
export { type Survey, survey } from './survey.ts';
