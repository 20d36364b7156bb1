import type { ChangedFile, Finding } from '@keelson/change';
import { attempt, inEach } from '../limits.ts';
import type { WeakeningOptions } from '../project.ts';
import { loosenedBounds } from './bounds.ts';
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
  const acrossFiles = [
    () => weakenedOptions(lasting, hasNewLinter),
    () => weakenedCommands(lasting, options.oracles ?? []),
    () => weakenedScripts(lasting, options),
  ];
  return [
    ...acrossFiles.flatMap((read) => attempt(read, lasting.length) ?? []),
    ...inEach(lasting, (file) => [
      ...weakenedHooks(file),
      ...addedSuppressions(file, news),
      ...liftedDenials(file),
      ...loosenedBounds(file),
    ]),
  ];
}
