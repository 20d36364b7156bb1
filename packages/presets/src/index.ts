export type { Contents } from './contents.ts';
export { presetFaults } from './faults.ts';
export { type Preset, readPresets } from './installed.ts';
export { type PresetPlan, planPreset, planRemoval } from './plan.ts';
export { schemas as presetSchemas } from './schemas.ts';
