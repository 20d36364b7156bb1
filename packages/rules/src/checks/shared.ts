// The checks that a plan rests on: those of the files that every clone has.
import { layout } from '@keelson/core';
import { isKeelsonRule } from '../rule-files.ts';
import type { Findings } from '../source.ts';
import type { Survey } from '../survey.ts';
import { checksAmong, mentionsChecks, type RuleCheck } from './find.ts';
import { isRuleFile, ruleFilesFor } from './places.ts';

export function sharedChecks({ draft, checkout, view, sources }: Survey, findings: Findings): RuleCheck[] {
  const isShared = (file: string) => isKeelsonRule(file) || !checkout.isPrivate(draft.real(file));
  const files = ruleFilesFor(draft, checkout.files.filter(isRuleFile)).filter(({ file }) => isShared(file));
  const { checks, problems } = checksAmong(draft, files);
  findings.problems.push(...problems);
  for (const { file } of sources) {
    if (isRuleFile(file) || !mentionsChecks(view.read(file) ?? '')) continue;
    const remedy = `Put them in a rule under ${layout.rules}.`;
    findings.warnings.push({ file, line: 1, message: 'Checks are not read from this kind of file.', remedy });
  }
  return checks;
}
