// What the start of a conversation needs. It leaves out writing, which loads the whole guard.
export { learnFromJournal } from './learn.ts';
export { recap } from './recap.ts';
