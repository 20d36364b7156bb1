import type { Env } from '../files/project.ts';
import type { Problem } from '../problems.ts';
import type { JsonPath } from '../text/json.ts';
import type { HostAssets } from './assets.ts';
import type { Headless } from './headless.ts';
import type { HostHistory } from './history.ts';
import type { HookCodec } from './hook.ts';
import type { ProbeRecipe } from './probe.ts';
import type { Specialist } from './specialist.ts';

export const activations = ['always', 'paths', 'requested', 'manual'] as const;

/** When a rule is in force, and for whom. */
export interface Activation {
  when: (typeof activations)[number];
  paths: string[];
  description?: string;
  /** Absent for every host. */
  hosts?: string[];
  /** Frontmatter that only one host understands, by host id. */
  native?: Record<string, Record<string, string>>;
}

export interface Rule extends Activation {
  name: string;
  /** The rule's source, relative to the project root. */
  file: string;
  body: string;
  /** In a preset, it can be neither switched off nor overridden. */
  required?: boolean;
}

/** A rule file's frontmatter, read leniently. Keys ignore letter case, and an empty value counts as absent. */
export interface Header {
  text(key: string): string | undefined;
  flag(key: string): boolean | undefined;
  /** A list, or a string of comma-separated globs. */
  list(key: string): string[];
}

/** The project's files as they would be without Keelson's files and entries. Read only. */
export interface Tree {
  has(glob: string): boolean;
  /** Undefined when the file is missing or cannot be parsed. */
  json(path: string): unknown;
  toml(path: string): unknown;
}

export interface HostContext {
  tree: Tree;
  /** The ids of all the hosts that the project uses. */
  hosts: readonly string[];
  /** This host's entry under `hostOptions`. */
  options: Readonly<Record<string, unknown>>;
}

/** Instruction files that a host reads, its own or another's. */
export interface LoadedFiles {
  glob: string;
  /** Also read in subfolders: for the files there (`touch`), or on the way down to where it starts (`launch`). */
  nested?: 'touch' | 'launch';
  /** Whether `@path` pulls in another file. */
  imports?: boolean;
  /** Skipped everywhere while one of these files exists in the project root. */
  unless?: string[];
  /** Skipped in a folder that has one of these files too. */
  replacedBy?: string[];
  /** For one-rule files: when the host loads one. Undefined for a file that it skips. */
  when?(header: Header): Activation['when'] | undefined;
}

/** Hand-written instruction files that belong to a host. */
export interface AdoptedFiles {
  glob: string;
  /** Also found in subfolders, where it applies to that folder. */
  nested?: boolean;
  imports?: boolean;
  /** Present for one-rule files with frontmatter. Without it the file is always-on Markdown. */
  activation?(header: Header): Activation;
  /** Other tools read it too, so once adopted it carries the rules even where no chosen host needs it. */
  shared?: boolean;
  /** The team uses it to keep the shared file beside it from this host. */
  overrides?: boolean;
  /** One of the host's settings names it, so it is never moved. */
  stays?: boolean;
}

/** The cross-tool standard, which every adapter adopts. */
export const agentsFile: AdoptedFiles = { glob: 'AGENTS.md', nested: true, imports: true, shared: true };

/** An import or a setting that makes a host load files where they are. */
export interface HostLink {
  means: 'import' | 'setting';
  edits: (SettingEdit | FileEdit)[];
  /** What the host then reads as well. */
  loads: LoadedFiles[];
}

export interface HostInstructions {
  /** The file that it would best get the contract and the always-on rules from. */
  root: string;
  loads: LoadedFiles[];
  adopts: AdoptedFiles[];
  /** Whether the host loads identical files only once. */
  mergesIdentical?: boolean;
  /** Whether a file that it loads and that is imported too arrives only once. */
  mergesImports?: boolean;
  /** Bytes of always-on text after which the host cuts, and how to lift that. An `approximate` one only warns. */
  limit?: { bytes: number; per: 'file' | 'total'; remedy?: string; approximate?: boolean };
  /** Set where the hook cannot hand over text when a file is touched. */
  hookDelivers?: 'at the start' | 'nothing';
  /** Makes the host load these files at every start. Undefined when it cannot do that for all of them. */
  link?(files: readonly string[]): HostLink | undefined;
  /** The host's own file for a rule, or undefined when it has no form for that kind of rule. */
  ruleFile?(rule: Rule): { path: string; frontmatter: string[] } | undefined;
}

/** One entry of a settings file that people edit too: a key that Keelson owns, or an item in a list. */
export interface SettingEdit {
  file: string;
  path: JsonPath;
  value: unknown;
  /**
   * `default` is a key that is set only where the user has not chosen a value. `header` is a default that the whole
   * file needs, so it stays for as long as the user has entries there.
   */
  as: 'key' | 'item' | 'default' | 'header';
}

/** A file that is Keelson's alone. */
export interface FileEdit {
  file: string;
  text: string;
}

export interface HostPlan {
  edits: (SettingEdit | FileEdit)[];
  warnings?: Problem[];
}

export interface CloudPlan extends HostPlan {
  /** What a person has to do in the vendor's own settings. */
  steps: string[];
}

export interface HostIdentity {
  id: string;
  name: string;
  /** Files and folders whose presence shows that a project uses the host. */
  markers: string[];
  /** Files and folders, in a project or a home, that can switch its hooks off. The guard watches over them. */
  hookFiles: string[];
  /** The folders in which it finds skills, the best first. */
  skillFolders?: string[];
  /** What it loads. Keelson checks that no host loses anything, whether or not its adapter is installed. */
  instructions?(context: HostContext): HostInstructions;
  /** Where and how it keeps skills, commands, subagents, MCP servers and its ignore list. */
  assets?(context: HostContext): HostAssets;
}

/** The user's own settings, for reading only. */
export interface UserSettings {
  root: string;
  home: string;
  env: Env;
  /** A JSON or TOML file by its full path. Empty if it is missing or cannot be parsed. */
  read(path: string): Record<string, unknown>;
}

/** It goes up only when an adapter written for the last one would no longer work. */
export const adapterContract = 1;

export interface Adapter extends HostIdentity {
  /** The version of this interface that the adapter was written for. */
  contract: 1;
  /** The host's command on PATH. */
  executable: string;
  /** Whether the adapter is tested against the real host, or follows its documentation. */
  evidence: 'run' | 'documentation';
  /** Whether the guard can put a question to a person. Otherwise it denies. */
  asks?: boolean;
  /** What works only in part. `gaps` says how. */
  partial?: ('memory' | 'stop')[];
  /** What Keelson cannot enforce in this host. */
  gaps: string[];
  /** What a person still has to do in the host after `init`. */
  nextSteps: string[];
  instructions(context: HostContext): HostInstructions;
  /** Every host that had an adapter when this one was built, so that a library call spares their files too. */
  knownHosts?(): Promise<readonly HostIdentity[]>;
  /** The edits that register the hooks and the MCP server. */
  plan(context: HostContext): HostPlan;
  /** What has the host's cloud agent run `script`, a shell script by its project path, before it starts work. */
  cloud?(context: HostContext, script: string): CloudPlan;
  /** A specialist in the host's subagent format, with no more tools than it lists. */
  specialistFile?(specialist: Specialist): FileEdit;
  codec: HookCodec;
  /** The codec as a CommonJS script with no dependencies that exports `codec`. */
  codecScript: string;
  /** What in the user's settings keeps the host from running the hooks. `isOff` marks a switch that someone has set. */
  trustProblems?(settings: UserSettings): (Problem & { isOff?: boolean })[];
  /**
   * The files of a plugin. `runtime` holds the hook's scripts, by name. `content` holds the files of skills and
   * specialists, by the paths that this host has for them in a project.
   */
  plugin?(parts: {
    version: string;
    runtime: Record<string, string>;
    content?: Record<string, string>;
  }): Record<string, string>;
  /** The reader of its transcripts and its own memory, loaded only for `memory harvest`. */
  history?(): Promise<HostHistory>;
  headless?: Headless;
  probe?: ProbeRecipe;
}
