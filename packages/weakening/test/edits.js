import { expect, test } from 'vitest';
import { findWeakening } from '../src/index.ts';

/** The findings after each `old, new` pair of texts is replaced in the first file of the project that has it. */
export function findingsAfter(project, ...edits) {
  const after = { ...project };
  for (let index = 0; index < edits.length; index += 2) {
    const path = Object.keys(after).find((name) => after[name].includes(edits[index]));
    if (!path) throw new Error(`No file has ${edits[index]}`);
    after[path] = after[path].replaceAll(edits[index], () => edits[index + 1]);
  }
  const changed = Object.keys(project).filter((path) => after[path] !== project[path]);
  const files = changed.map((path) => ({ path, before: project[path], after: after[path] }));
  return findWeakening(files, { listFiles: () => Object.keys(project), read: (path) => project[path] });
}

/** Each row is a part of the message, and then the edits. */
export function flags(project, rows) {
  test.each(rows)('says "%s" of %j → %j', (message, ...edits) => {
    const messages = findingsAfter(project, ...edits).map((finding) => finding.message);
    expect(messages, messages.join(' ')).toEqual([expect.stringContaining(message)]);
  });
}

/** Each row is a name, and then the edits. */
export function passes(project, rows) {
  test.each(rows)('passes %s', (_, ...edits) => {
    const findings = findingsAfter(project, ...edits);
    expect(findings, findings[0]?.message).toEqual([]);
  });
}
