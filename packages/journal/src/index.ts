export type { Work } from './describe.ts';
export { eraseJournal } from './erase.ts';
export type { Failure, Fix } from './failures.ts';
export { type JournalEntry, schemas as journalSchemas } from './format.ts';
export { type Harvest, type HarvestOptions, harvestMemory } from './harvest.ts';
export { type Conversing, isJournalOn, keepSteps } from './keep.ts';
export { learnFromJournal } from './learn.ts';
export { type Recap, type RecapOptions, recap } from './recap.ts';
export { type JournalOptions, readJournal } from './work.ts';
