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
import type { Rule } from './rule.ts';
import { secretRules } from './secrets.ts';
import { tamperingRules } from './tampering.ts';
import { sparing } from './throwaway.ts';
import { runsOnThrowawayData } from './throwaway-databases.ts';

/** The most severe match wins. Between equals, the earlier rule speaks. */
export const rules: readonly Rule[] = [
  ...tamperingRules,
  ...secretRules,
  ...deletionRules,
  ...machineRules,
  ...gitWorktreeRules,
  ...gitHistoryRules,
  ...[...databaseRules, ...migrationRules].map(sparing(runsOnThrowawayData)),
  ...cloudRules,
  ...containerRules,
  ...publishingRules,
  ...downloadRules,
];
