import { join } from 'node:path';
import { layout, statOf } from '@keelson/core';

/** A hook cannot tell whether the user's terminal has `keelson`, so the committed launcher is named too. */
export function spelled(words: string, root: string): string {
  const hasLauncher = statOf(join(root, layout.launcher)) !== undefined;
  const launcherForm = ` (or \`node ${layout.launcher} ${words}\` from the project's root)`;
  return `\`keelson ${words}\`${hasLauncher ? launcherForm : ''}`;
}
