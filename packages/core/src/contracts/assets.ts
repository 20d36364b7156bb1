// How a host keeps the team's skills, commands, subagents, MCP servers and ignore list.
import type { SettingEdit } from './adapter.ts';

/** Frontmatter, a TOML file, or an entry of a settings file. */
export type Fields = Readonly<Record<string, unknown>>;

/** The placeholders in a host's text. `read` gets a match's groups and the whole text, and may decline the match. */
export type Syntax<Placeholder> = readonly {
  pattern: RegExp;
  read(groups: (string | undefined)[], context: { text: string; line: string }): Placeholder | undefined;
}[];

export interface HostSkills {
  /** The folders that it reads and that may be written for it, the best first. */
  folders: string[];
  /** Other hosts' folders that it reads as well. */
  borrows?: string[];
  /** Whether it finds a skill in a group's folder too. */
  nested?: boolean;
  /** Whether a name that is in two folders is listed twice. */
  listsCopies?: boolean;
  /** It skips a skill whose frontmatter is not valid `yaml`, or lacks one of the two standard `fields`. */
  needs?: ('yaml' | 'fields')[];
  /** How it learns that only a person may start a skill: by `disable-model-invocation`, or by a YAML file beside it. */
  manual?: 'frontmatter' | { file: string; path: string[]; value: unknown };
  /** The setting that keeps a skill from the model. Undefined where the team's settings leave no room for it. */
  hide?(name: string): SettingEdit | undefined;
}

/** A folder with one file for each command or subagent. */
export interface AssetFolder {
  folder: string;
  /** What follows the name. A file that ends in `.toml` is TOML, and any other is Markdown. */
  ending: string;
  nested?: boolean;
}

export type CommandPlaceholder =
  | { kind: 'arguments' }
  /** `position` counts from 1. */
  | { kind: 'argument'; position: number }
  | { kind: 'input'; name: string }
  | { kind: 'output'; command: string }
  | { kind: 'file'; path: string };

export interface CommandFolder extends AssetFolder {
  syntax: Syntax<CommandPlaceholder>;
  /** For TOML, the key that holds the text. */
  bodyKey?: string;
  /** Whether the model may start these commands too, unless one says otherwise. */
  openToModel?: boolean;
  /** The host no longer reads it. */
  retired?: boolean;
}

export interface HostCommands {
  folders: CommandFolder[];
  borrows?: AssetFolder[];
  /** How to write one into the first folder. Without it, a command becomes a skill. */
  writer?: {
    fields(command: { description: string; hint?: string; manual: boolean }): Fields;
    /** Undefined for a placeholder that the host lacks, which is then put in words. */
    spell(placeholder: CommandPlaceholder): string | undefined;
    /** Keeps plain text from being taken for a placeholder. */
    escape?(text: string): string;
  };
}

/** `edit` changes a file and `create` makes one. `mcp` stands for the tools of every server. */
export const toolKinds = ['read', 'search', 'edit', 'create', 'run', 'fetch', 'browse', 'delegate', 'mcp'] as const;
export type ToolKind = (typeof toolKinds)[number];

/** All that a subagent may use. */
export interface ToolLimits {
  kinds: ToolKind[];
  /** MCP tools by name. Without a `tool`, all of that server's. */
  mcp?: { server: string; tool?: string }[];
  /** The entries that no other host could be told, such as a shell for some commands only. */
  untranslated?: string[];
}

export interface HostSubagents {
  /** The first is written. */
  folders: AssetFolder[];
  /** For TOML, the key that holds the instructions. */
  bodyKey?: string;
  /** Other hosts' folders that it reads. Its own file for a name takes their place. */
  borrows?: AssetFolder[];
  /** The names that it takes, if not all. */
  names?: RegExp;
  /** Keys that restrict a subagent in a way that only this host has. */
  restrictions?: string[];
  /** Undefined for a subagent with no limit. It is also asked what the host makes of a borrowed file. */
  limitsOf(fields: Fields): ToolLimits | undefined;
  /** The fields beside the name and description. Undefined if the host would take them for no limit at all. */
  fieldsFor(limits: ToolLimits | undefined): Fields | undefined;
  /** Why a file in its folders is no subagent that another host could run. */
  whyNot?(fields: Fields): string | undefined;
}

export type ServerPlaceholder =
  | { kind: 'variable'; name: string; fallback?: string }
  | { kind: 'project' }
  /** One that only its own host can fill. */
  | { kind: 'private'; text: string };

/** An MCP server, local or remote. Its texts are in the syntax of the host at hand. */
export interface Server {
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  /** For a remote server. The default is `http`. */
  type?: 'http' | 'sse';
  onlyTools?: string[];
  exceptTools?: string[];
}

export interface ServerFile {
  file: string;
  /** The key that holds the servers by name. */
  key: string;
  syntax: Syntax<ServerPlaceholder>;
  /** Renames an entry's keys to those of `Server`, and `disabled`. The others are reported as not carried. */
  read?(entry: Fields, name: string): Fields;
  /** Only some of the host's products read it, so a server in it is written to the first file too. */
  partial?: boolean;
}

export interface HostServers {
  /** The first is written. */
  files: ServerFile[];
  borrows?: string[];
  /** What it has no place for. A server that needs one of these is not given to it. */
  lacks?: ('cwd' | 'sse' | 'onlyTools' | 'exceptTools')[];
  /** Undefined for a placeholder that it lacks. */
  spell(placeholder: ServerPlaceholder): string | undefined;
  /** The entry, or as text the reason why there can be none. */
  write(server: Server): Fields | string;
}

export interface HostAssets {
  skills?: HostSkills;
  commands?: HostCommands;
  subagents?: HostSubagents;
  servers?: HostServers;
  /** Commands and subagents that are defined inside its settings. They are reported, and not carried. */
  inSettings?: { kind: 'command' | 'subagent'; name: string; file: string }[];
  /** Ignore lists. The host reads `file`, which is written. `others` are only sources. */
  ignore?: { file?: string; others?: string[] };
}
