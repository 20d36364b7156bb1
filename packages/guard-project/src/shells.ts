import { KeelsonError } from '@keelson/core';
import type { Shell } from '@keelson/guard';

const SYNTAX_OF = {
  posix: 'posix',
  bash: 'posix',
  sh: 'posix',
  zsh: 'posix',
  powershell: 'powershell',
  pwsh: 'powershell',
  cmd: 'cmd',
} as const;

export type ShellName = keyof typeof SYNTAX_OF;

/** The syntax that the shell of this name reads. */
export function shellNamed(name = 'posix'): Shell {
  const known = Object.entries(SYNTAX_OF).find(([each]) => each === name.toLowerCase());
  if (!known) throw new KeelsonError({ message: `"shell" must be one of ${Object.keys(SYNTAX_OF).join(', ')}.` });
  return known[1];
}
