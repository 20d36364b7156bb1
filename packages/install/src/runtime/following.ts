// Every shell and program that the guard can follow, in a chunk without its rules.
export { filesOf } from '@keelson/guard';
