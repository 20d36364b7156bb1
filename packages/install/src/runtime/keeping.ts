// The checkpoints, in a chunk that is loaded only for a call that could change files.
export { keepResult, mayChangeFiles } from '@keelson/guard-project/hook';
