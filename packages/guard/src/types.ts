export type Shell = 'posix' | 'powershell' | 'cmd';
export type Decision = 'allow' | 'ask' | 'deny';

/** `critical` is always denied. `high` asks, and `medium` asks unless the level is relaxed. Strict denies all three. */
export type Severity = 'critical' | 'high' | 'medium';

/** What the guard may ask about the machine. Paths are absolute. Each function is called only when a command needs it. */
export interface Facts {
  root: string;
  home: string;
  tempFolders: readonly string[];
  branch(): string | undefined;
  /** Files that differ from HEAD, relative to the root. Undefined where there is no git to get a file back from. */
  uncommitted(): readonly { path: string; state: 'modified' | 'staged' | 'deleted' | 'untracked' }[] | undefined;
  kindOf(path: string): 'file' | 'folder' | undefined;
  /** The path with links followed, whether or not it exists. */
  realPath(path: string): string;
  read(path: string): string | undefined;
}

export interface CustomRule {
  pattern: string;
  id?: string;
  flags?: string;
  action?: 'ask' | 'deny';
  reason?: string;
  safer?: string;
}

export interface Policy {
  level: 'relaxed' | 'standard' | 'strict';
  unsafeCode: 'warn' | 'block';
  protectedBranches: readonly string[];
  protectedPaths: readonly string[];
  generatedPaths: readonly string[];
  /** Files and folders that switch the guard on, relative to the project or the home folder, or absolute. */
  guardFiles: readonly string[];
  rules: readonly CustomRule[];
  exceptions: readonly { rule: string; paths?: readonly string[] }[];
}

export interface Verdict {
  decision: Decision;
  /** The most severe rule that stopped the call. */
  rule: string | null;
  /** The whole message: the rule, the offending part, why, and what to do instead. Secrets are masked. */
  reason: string | null;
  /** Every rule that matched, those that the level or an exception lifted too. */
  findings: Finding[];
  /** Things to tell the agent without stopping it. */
  warnings: string[];
}

export interface Finding {
  rule: string;
  severity: Severity;
  decision: Decision;
  part: string;
  reason: string;
  safer: string;
  /** Whether going ahead could lose uncommitted work in this project. */
  risksWork: boolean;
}
