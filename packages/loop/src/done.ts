// The standing definition of done, for a host's hooks. It is an entry of its own, which most events never load.
export { noteWork } from './conversation.ts';
export { checkCall } from './edit.ts';
export type { Conversation } from './hook.ts';
export { checkStop, type Stop, type StopRequest } from './stop.ts';
