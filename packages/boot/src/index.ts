export { type Boot, type BootOptions, bootContext, staticDigest } from './boot.ts';
export { servePrompts } from './prompt-server.ts';
export { conceptContext, errorContext, fileContext, promptContext, type ReminderOptions } from './reminders.ts';
export { resumeContext } from './resume.ts';
