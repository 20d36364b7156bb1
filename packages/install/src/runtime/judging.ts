// The whole guard, in a chunk that is loaded only for a call that does more than look.
export { enforce } from '@keelson/guard-project/hook';
