// What tells the hook that the installed Keelson would have nothing to say, in a chunk that most events do not need.
export { looksFailed } from '@keelson/loop/failure';
export { hasPlaybooks, recordsAbout } from '@keelson/memory';
