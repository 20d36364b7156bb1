import { facts, judge } from './scene.js';

/** Judges a command in the usual repository, which also holds `files`, by their paths from its root. */
export function judgeWith(files, command, more = {}) {
  const read = (path) => (path.startsWith('/repo/') ? new Map(Object.entries(files)).get(path.slice(6)) : undefined);
  const kindOf = (path) => (read(path) === undefined ? facts.kindOf(path) : 'file');
  return judge(command, { ...more, facts: { read, kindOf } });
}
