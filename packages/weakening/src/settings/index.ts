import type { ChangedFile, Finding } from '@keelson/change';
import type { WeakeningOptions } from '../project.ts';
import { weakenedCommands } from './commands.ts';
import { weakenedHooks } from './hooks.ts';
import { inLastingProjects, weakenedOptions } from './options.ts';
import { weakenedScripts } from './scripts.ts';
import { addedSuppressions, liftedDenials } from './suppressions.ts';
import { deprecates, upgradesLinter } from './upgrades.ts';

export { originalSettings } from './original.ts';

/** Where a change loosens runner settings, thresholds or linters. The scripts that `oracles` run count as checks. */
export function weakenedSettings(files: readonly ChangedFile[], options: WeakeningOptions = {}): Finding[] {
  const lasting = inLastingProjects(files).filter(({ unread }) => !unread);
  const hasNewLinter = upgradesLinter(lasting);
  const news = { hasNewLinter, hasNewDeprecation: deprecates(lasting) };
  return [
    ...weakenedOptions(lasting, hasNewLinter),
    ...weakenedCommands(lasting, options.oracles ?? []),
    ...weakenedScripts(lasting, options),
    ...lasting.flatMap(weakenedHooks),
    ...lasting.flatMap((file) => addedSuppressions(file, news)),
    ...lasting.flatMap(liftedDenials),
  ];
}
