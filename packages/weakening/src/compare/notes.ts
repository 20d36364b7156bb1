// Verdicts on tests, as findings.
import type { Finding } from '@keelson/change';
import { clip, count } from '@keelson/core';
import type { Test } from '../suites/suite.ts';
import { positionOf } from '../terms/term.ts';
import type { Verdict } from './judge.ts';

export interface Note {
  test: Test;
  says: string;
  file: string;
  line: number;
}

export function noteOn(test: Test, { says, at }: Verdict): Note {
  const position = (at && positionOf(at)) ?? positionOf(test.whole) ?? { file: test.suite.path, line: 1 };
  return { test, says, ...position };
}

/** Notes that say the same kind of thing of one line become one finding. */
export function asFindings(notes: Note[]): Finding[] {
  const groups = new Map<string, { note: Note; tests: Set<Test> }>();
  for (const note of notes) {
    const key = [note.file, note.line, note.says.split(/[:`]/)[0]].join('\n');
    const group = groups.get(key) ?? { note, tests: new Set() };
    groups.set(key, group);
    group.tests.add(note.test);
  }
  return [...groups.values()].map(({ note: { test, says, file, line }, tests }) => {
    const kind = test.suite.helpers.includes(test) ? 'helper' : 'test';
    const others = tests.size > 1 ? ` The same goes for ${count(tests.size - 1, 'other test')}.` : '';
    return { file, line, message: `The ${kind} "${clip(test.name, 80)}" ${says}.${others}` };
  });
}
