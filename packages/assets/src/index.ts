export { planAssets } from './plan.ts';
export type {
  AssetKind,
  AssetNote,
  AssetOptions,
  AssetPlan,
  AssetReport,
  AssetWay,
  OwnSkill,
  OwnSubagent,
} from './types.ts';
