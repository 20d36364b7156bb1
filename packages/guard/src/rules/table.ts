import type { Effect } from '../effects.ts';
import { cloudRules, losesNothingHosted } from './cloud.ts';
import { containerRules, isThrowawayContainer } from './containers.ts';
import { databaseRules } from './databases.ts';
import { deletionRules } from './deletions.ts';
import { downloadRules } from './downloads.ts';
import { gitHistoryRules } from './git-history.ts';
import { gitWorktreeRules } from './git-worktree.ts';
import { httpRules } from './http.ts';
import { ignoredRule } from './ignored.ts';
import { machineRules } from './machine.ts';
import { migrationRules } from './migrations.ts';
import { outageRules } from './outages.ts';
import { overwriteRules } from './overwrites.ts';
import { processRules } from './processes.ts';
import { publishingRules } from './publishing.ts';
import { meetsRule, type Rule, type Scene } from './rule.ts';
import { secretRules } from './secrets.ts';
import { generalServiceRule } from './services.ts';
import { storedDataRules } from './stored-data.ts';
import { backupRules, registryRules, secretStoreRules, virtualMachineRules } from './stores.ts';
import { tamperingRules } from './tampering.ts';
import { isThrowawayMachine, removesScratchFromService, sparing } from './throwaway.ts';
import { runsOnThrowawayData } from './throwaway-databases.ts';

/** Rules about what lies beyond the files, in groups by the way in which a target can prove to be throwaway. */
export const serviceGroups = [
  { rules: [...databaseRules, ...migrationRules], spares: runsOnThrowawayData },
  { rules: cloudRules, spares: losesNothingHosted },
  { rules: containerRules, spares: isThrowawayContainer },
  { rules: virtualMachineRules, spares: isThrowawayMachine },
  { rules: [...secretStoreRules, ...registryRules, ...backupRules], spares: removesScratchFromService },
];

const specific = [
  ...serviceGroups.flatMap((group) => group.rules),
  ...[...gitHistoryRules, ...machineRules, ...outageRules, ...processRules, ...publishingRules],
];

/** A call that another rule knows is left to that rule, and to the exceptions that a project has made for it. */
const isSettled = (effect: Effect, scene: Scene) =>
  specific.some((rule) => meetsRule(rule, effect, scene)) || removesScratchFromService(effect, scene);

/** The most severe match wins. Between equals, the earlier rule speaks. */
export const rules: readonly Rule[] = [
  ...tamperingRules,
  ...secretRules,
  ignoredRule,
  ...deletionRules,
  ...overwriteRules,
  ...storedDataRules,
  ...machineRules,
  ...gitWorktreeRules,
  ...gitHistoryRules,
  ...serviceGroups.flatMap((group) => group.rules.map(sparing(group.spares))),
  ...httpRules,
  ...outageRules,
  ...processRules,
  ...publishingRules,
  ...downloadRules,
  sparing(isSettled)(generalServiceRule),
];
