// The settings in force, and the user's trust in those of a project.
export { settingsProblems } from './config/layer.ts';
export { type Config, type LoadedConfig, loadConfig, requireConfig, statedConfig } from './config/load.ts';
export { isSwitchedOff, presetGuardRules, presetNames, presetOf, switchedOffIn } from './config/presets.ts';
export {
  type GuardLevel,
  guardLevels,
  optionalGuardRules,
  type Profile,
  profiles,
  schemas as coreSchemas,
} from './config/schemas.ts';
export { isTrusted, pinSettings, type SensitiveSetting, trustSetting, trustsAny } from './config/trust.ts';
