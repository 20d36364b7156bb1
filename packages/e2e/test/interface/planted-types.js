// Changes to make in a copy of the declarations of 0.1.0, whose frozen text keeps them applicable.
// Each is [package, text, replacement]. A loss also has the sentence that it has to bring.

const member = (from, type, added) => [from, `interface ${type} {`, `interface ${type} { ${added};`];

export const typeLosses = [
  ['rules', 'type UninstallOptions, ', '', '@keelson/rules UninstallOptions is gone'],
  ['rules', "edits?: 'pull' | 'drop'", "edits?: 'pull'", 'planSync.(parameters).0.edits takes fewer values'],
  ['rules', '\tdigest?: string;\n\tmoreFiles', '\tmoreFiles', 'planSync.(parameters).0.digest is gone'],
  [
    ...member('rules', 'SyncOptions extends HostChoice', 'planted: 1'),
    'planSync.(parameters).0.planted became required',
  ],
  ['rules', 'knownHosts?: readonly string[]', 'knownHosts?: string[]', 'knownHosts changed type'],
  ['rules', '\trules: Rule[];\n\tproblems', '\tproblems', 'planSync.(result).awaited.rules is gone'],
  ['rules', 'HostLoad {\n\tid: string', 'HostLoad {\n\tid?: string', 'explainRules.(result).item.id became optional'],
  [
    ...member('core', 'Adapter extends HostIdentity', 'planted: 1'),
    'main.(parameters).0.adapters.item.planted became required',
  ],
  ['core', "nested?: 'touch' | 'launch'", "nested?: 'touch'", 'loads.item.nested takes fewer values'],
  ['core', "'hobby', 'startup', ", "'hobby', ", 'profiles.item lost a choice'],
  ['core', 'errorMessage(error: unknown)', 'errorMessage(error: Error)', 'errorMessage.(parameters).0 '],
  [
    'core',
    'errorCode(error: unknown)',
    'errorCode(error: unknown, more: 1)',
    'errorCode.(parameters).1 became required',
  ],
  ['core', ", only?: 'guard'): LoadedConfig", '): LoadedConfig', 'loadConfig.(parameters).2 is gone'],
  ['core', 'env: Env): Config;', 'env: Env): Config | undefined;', 'requireConfig.(result) changed type'],
  ['core', "kind?: 'invalid' | 'refused')", "kind?: 'invalid')", 'KeelsonError.(parameters).1 takes fewer values'],
  ['core', '\tas: ', '\tplanted: 1;\n\tas: ', 'edits.item.planted became required'],
  [...member('core', 'Config', 'planted: 1'), 'policyOf.(parameters).0.planted became required'],
  [
    'search',
    'setMark(mark: string)',
    "setMark(mark: 'a')",
    'openIndex.(result).setMark.(parameters).0 takes fewer values',
  ],
  ['memory', '\t\tverification?: string | undefined;\n', '', 'memorySchemas.handoff.valueType.verification is gone'],
];

export const typeAdditions = [
  member('core', 'Adapter extends HostIdentity', 'planted?(): void'),
  member('core', 'HostIdentity', 'plantedToo?: string[]'),
  member('core', 'HostInstructions', 'planted?: string'),
  member('core', 'LoadedFiles', 'planted?: string'),
  member('core', 'Config', 'planted?: string'),
  member('core', 'LoadedConfig', 'planted: string'),
  member('core', 'Problem', 'planted?: string'),
  member('core', 'Schema<Value = unknown>', 'planted?: Schema[]'),
  member('rules', 'SyncOptions extends HostChoice', 'planted?: boolean'),
  member('rules', 'SyncPlan extends Adoption', 'planted: string[]'),
  member('rules', 'HostReport extends HostLoad', 'planted: number'),
  member('memory', 'Memory', 'planted(): void'),
  ['core', 'errorCode(error: unknown)', 'errorCode(error: unknown, more?: 1)'],
  ['core', 'plan(context: HostContext)', 'plan(context: HostContext, more?: 1)'],
  ['core', 'requireConfig(root: string, env: Env)', 'requireConfig(root?: string | URL, env?: Env)'],
  ['core', 'contract: 1;', 'contract: 1 | 2;'],
  ['core', "'hobby', 'startup', ", "'hobby', 'planted', 'startup', "],
  ['rules', "edits?: 'pull' | 'drop'", "edits?: 'pull' | 'drop' | 'keep'"],
  ['memory', 'verification?: string | undefined;', 'verification?: string | undefined; planted?: string;'],
  ['rules', 'version: number;', 'version: 1 | 2;'],
  ['memory', 'const CONFIRMATIONS_FOR_A_RULE = ', 'const CONFIRMATIONS_FOR_A_RULE = 1'],
  [
    'mcp',
    'export function serve(',
    "export { serve } from '@keelson/planted'; export const planted: 1; }\n" +
      "declare module '@keelson/planted' { import type { OperationContext } from '@keelson/core'; export function serve(",
  ],
];

export function withPlanted({ declarations }, changes) {
  const changed = { ...declarations };
  for (const [name, text, replacement] of changes) {
    if (!changed[name].includes(text)) throw new Error(`${name} does not have ${text}`);
    changed[name] = changed[name].replaceAll(text, replacement);
  }
  return { declarations: changed };
}
