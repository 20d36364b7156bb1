export { type Boot, type BootOptions, bootContext, staticDigest } from './boot.ts';
export { conceptContext, errorContext, fileContext, type ReminderOptions } from './reminders.ts';
