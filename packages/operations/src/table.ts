import type { Operation } from '@keelson/core';
import { guardCheck, guardExplain, guardRules } from './guard/check.ts';
import { guardAllowOnce, guardLog, guardRestore, guardSnapshots } from './guard/history.ts';
import { guardScan } from './guard/scan.ts';
import { undo } from './guard/undo.ts';
import { insightOperations } from './insight/insight.ts';
import { importOperation, memoryExport } from './insight/transfer.ts';
import { graphOperations, memoryMaintain } from './memory/graph.ts';
import { journalErase, journalShow, memoryHarvest } from './memory/journal.ts';
import { embeddingsInstall } from './memory/meaning.ts';
import { boot, memoryList, memoryRecall, memoryRecent, memoryShow } from './memory/read.ts';
import { memoryReview, memoryTriage, memoryVerify } from './memory/review.ts';
import { handoffRead, handoffWrite, taskClose, taskNote, taskWrap } from './memory/tasks.ts';
import {
  memoryAdd,
  memoryAmend,
  memoryApprove,
  memoryArchive,
  memoryConfirm,
  memoryConsolidate,
  memoryEdit,
  memoryImport,
  memoryMove,
  memoryPromote,
} from './memory/write.ts';
import { bridgeAudit } from './methods/audit.ts';
import { evolveOperations } from './methods/evolve.ts';
import { skillOperations } from './methods/skills.ts';
import { thinkingOperations } from './methods/thinking.ts';
import { validate } from './methods/validate.ts';
import { workflowOperations } from './methods/workflows.ts';
import { deviceOperations } from './personal/devices.ts';
import { scoped } from './personal/scope.ts';
import { secretOperations } from './personal/secrets.ts';
import { startOperations } from './personal/start.ts';
import { vaultOperations } from './personal/vault.ts';
import { bridgeOperations } from './proof/bridge.ts';
import { check } from './proof/check.ts';
import { loopOperations } from './proof/loop.ts';
import { reviewOperations } from './proof/review.ts';
import { rulesTry } from './setup/checks.ts';
import { cloudSetup } from './setup/cloud.ts';
import { completion } from './setup/completion.ts';
import { dashboard } from './setup/dashboard.ts';
import { doctor } from './setup/doctor.ts';
import { init } from './setup/init.ts';
import { onlyInProjects } from './setup/outside.ts';
import { plugin } from './setup/plugin.ts';
import { presetOperations } from './setup/presets.ts';
import { rulesExplain, rulesList, rulesShare } from './setup/rules.ts';
import { status } from './setup/status.ts';
import { sync, uninstall } from './setup/sync.ts';
import { trust } from './setup/trust.ts';

/** In the order of the help and the reference. */
export const operations: readonly Operation[] = [
  init,
  sync,
  status,
  check,
  undo,
  scoped(doctor),
  boot,
  trust,
  uninstall,
  dashboard,
  plugin,
  completion,
  rulesList,
  rulesExplain,
  rulesTry,
  rulesShare,
  ...presetOperations,
  cloudSetup,
  guardCheck,
  guardExplain,
  guardScan,
  guardRules,
  guardLog,
  guardAllowOnce,
  guardSnapshots,
  guardRestore,
  scoped(memoryAdd),
  memoryRecall,
  scoped(memoryShow),
  scoped(memoryList),
  memoryRecent,
  memoryVerify,
  scoped(memoryConfirm),
  scoped(memoryAmend),
  scoped(memoryEdit),
  scoped(memoryMove),
  scoped(memoryArchive),
  memoryReview,
  scoped(memoryApprove),
  memoryTriage,
  memoryHarvest,
  memoryPromote,
  memoryConsolidate,
  scoped(memoryMaintain),
  scoped(memoryImport),
  scoped(memoryExport),
  embeddingsInstall,
  ...graphOperations.map(scoped),
  journalShow,
  journalErase,
  taskNote,
  taskWrap,
  taskClose,
  handoffWrite,
  handoffRead,
  ...loopOperations,
  ...bridgeOperations,
  bridgeAudit,
  ...reviewOperations,
  ...skillOperations,
  ...workflowOperations,
  ...thinkingOperations,
  ...evolveOperations,
  validate,
  ...insightOperations,
  scoped(importOperation),
  ...startOperations,
  ...vaultOperations,
  ...deviceOperations,
  ...secretOperations,
].map(onlyInProjects);

export const schemas = Object.fromEntries(operations.map(({ name, input }) => [name, input]));
