// An entry of its own, because every command needs it and few need the guard.
export { pointToEngine } from './runtime/engine-pointer.ts';
