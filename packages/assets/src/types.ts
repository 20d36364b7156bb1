import type { Problem, SensitiveSetting, SettingEdit } from '@keelson/core';
import type { GeneratedFile } from '@keelson/rules';

export type AssetKind = 'skill' | 'command' | 'subagent' | 'server' | 'ignore';

/**
 * How a host gets an asset. It reads the `source` itself, or a `copy`, or has it as a `skill` or a `command`, or the
 * `guard` stands in. It has a `rival` of that name, or the team has `excluded` it. It `stays` with its own host in a
 * project that carries none. For `missing`, a note says why.
 */
export type AssetWay = 'source' | 'copy' | 'skill' | 'command' | 'guard' | 'rival' | 'excluded' | 'stays' | 'missing';

export interface AssetNote {
  host: string;
  message: string;
}

export interface AssetReport {
  kind: AssetKind;
  name: string;
  /** Its source. */
  file: string;
  /** By the id of each chosen host. */
  hosts: Record<string, AssetWay>;
  /** What was not carried, and why. */
  notes: AssetNote[];
}

/** One file of a skill, by its path in the skill's folder. */
export type SkillFile = Omit<GeneratedFile, 'hosts'>;

/** A skill under `.keelson/`, where no host finds it. */
export interface OwnSkill {
  name: string;
  file: string;
  files: SkillFile[];
}

/** A subagent under `.keelson/`, with the file that each host's adapter made of it. */
export interface OwnSubagent {
  name: string;
  file: string;
  hosts?: string[];
  files: GeneratedFile[];
}

export interface AssetOptions {
  /** False only reports the assets in hosts' own folders. */
  carry: boolean;
  /** The only hosts that get an asset, by its source or as `kind:name`. */
  hosts?: Readonly<Record<string, readonly string[]>>;
  skills?: readonly OwnSkill[];
  subagents?: readonly OwnSubagent[];
  /** Files that something else will write. */
  reserved?: readonly string[];
  /** Whether the user trusts a server. Without it, a host gets just those that the project has recorded for it. */
  isTrusted?(name: string, value: unknown): boolean;
}

export interface AssetPlan {
  files: GeneratedFile[];
  settings: (SettingEdit & { host: string })[];
  assets: AssetReport[];
  /** The servers that a host gets, or would get with trust. */
  servers: SensitiveSetting[];
  /** Whether the plan would be another without `isTrusted`. */
  isPersonal: boolean;
  /** Faults with which the plan must not be applied. */
  problems: Problem[];
  warnings: Problem[];
}
