import { layout, type Problem } from '@keelson/core';
import { checkRules } from '@keelson/rule-checks';
import { asFinding, type CheckFinding, type Outcome } from './result.ts';
import type { Subject } from './subject.ts';

/** A faulty rule fails the change that wrote it. To any other change it is only reported. */
export async function brokenRules(subject: Subject): Promise<Outcome> {
  const { broken, excused, problems } = await checkRules(subject.folderAfter(), subject.files);
  const edited = new Set(subject.files.map(({ path }) => path));
  const isNew = ({ file = '' }: Problem) => edited.has(file);
  return {
    findings: [
      ...broken.map((finding): CheckFinding => ({ kind: 'rule', ...finding })),
      ...problems.filter(isNew).map((problem) => asFinding('rule', problem, layout.rules)),
    ],
    excused: excused.map((finding) => ({ kind: 'rule', ...finding })),
    problems: problems.filter((problem) => !isNew(problem)),
  };
}
