import { cloudRules } from './cloud.ts';
import { containerRules } from './containers.ts';
import { databaseRules } from './databases.ts';
import { deletionRules } from './deletions.ts';
import { downloadRules } from './downloads.ts';
import { gitHistoryRules } from './git-history.ts';
import { gitWorktreeRules } from './git-worktree.ts';
import { machineRules } from './machine.ts';
import { migrationRules } from './migrations.ts';
import { publishingRules } from './publishing.ts';
import type { Rule, RuleInfo } from './rule.ts';
import { secretRules } from './secrets.ts';
import { tamperingRules } from './tampering.ts';

function withAllExamples(rule: Rule): Rule & RuleInfo {
  const parts = [rule, ...(rule.commands ?? [])];
  return {
    ...rule,
    stops: parts.flatMap(({ stops }) => stops ?? []),
    passes: parts.flatMap(({ passes }) => passes ?? []),
  };
}

/** The most severe match wins. Between equals, the earlier rule speaks. */
export const rules: readonly (Rule & RuleInfo)[] = [
  ...tamperingRules,
  ...secretRules,
  ...deletionRules,
  ...machineRules,
  ...gitWorktreeRules,
  ...gitHistoryRules,
  ...databaseRules,
  ...migrationRules,
  ...cloudRules,
  ...containerRules,
  ...publishingRules,
  ...downloadRules,
].map(withAllExamples);
