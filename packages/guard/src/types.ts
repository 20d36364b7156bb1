export type Shell = 'posix' | 'powershell' | 'cmd';
export type Decision = 'allow' | 'ask' | 'deny';

/** `critical` is always denied. `high` asks, and `medium` asks unless the level is relaxed. Strict denies all three. */
export type Severity = 'critical' | 'high' | 'medium';

export interface UncommittedFile {
  path: string;
  state: 'modified' | 'staged' | 'deleted' | 'untracked';
  /** A merge has left it unresolved. */
  conflicted?: boolean;
}

export interface Repository {
  root: string;
  branch(): string | undefined;
  /**
   * Files that differ from HEAD, relative to the root, with those of the repositories inside it. Undefined where there
   * is no git to get a file back from.
   */
  uncommitted(): readonly UncommittedFile[] | undefined;
}

/** What the guard may ask about the machine. Paths are absolute. Each function is called only when a command needs it. */
export interface Facts extends Repository {
  home: string;
  tempFolders: readonly string[];
  /** The worktree, submodule or nested repository that holds a folder, in the project or outside it. */
  repositoryAt?(folder: string): Repository | undefined;
  /** The files that git ignores, relative to the root. Dependencies, caches and build output are left out. */
  ignored?(): readonly string[];
  /** Whether an ignore list of the project's keeps a file or folder from agents. */
  isKeptFromAgents?(path: string): boolean;
  /** Whether the agent that is calling made this file a short while ago, and nobody else has changed it. */
  isAgentsOwn?(path: string): boolean;
  /** The names in a folder. */
  list?(folder: string): readonly string[];
  kindOf(path: string): 'file' | 'folder' | undefined;
  /** The path with links followed, whether or not it exists. */
  realPath(path: string): string;
  read(path: string): string | undefined;
}

export interface CustomRule {
  /** A regular expression. With `command` or `tool` it is tried on the arguments, and empty means any. */
  pattern: string;
  /** A program and its leading words, such as `pip install`. */
  command?: string;
  /** An MCP tool, such as `github/delete_*`. */
  tool?: string;
  id?: string;
  flags?: string;
  action?: 'ask' | 'deny';
  reason?: string;
  safer?: string;
  /** No exception lifts it. */
  required?: boolean;
  /** The file that it was read from. */
  origin?: string;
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
  /** The ids of the optional rules that apply. */
  enable?: readonly string[];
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
  /** The file of the rule, unless it is built in. */
  origin?: string;
}
