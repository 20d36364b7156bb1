import type { Env, HookCodec, HookEvent, HookReply } from '@keelson/core';

/** One call from a host. */
export interface Hook {
  root: string;
  host: string;
  env: Env;
  /** Whether the call may come from another host that runs this one's hooks. */
  mayBeBorrowed?: boolean;
}

/** What launch.cjs hands to the runtime. */
export interface Launch {
  root: string;
  argv: string[];
  /** Keeps the runtime's compiled code, as far as a run of this kind needs it. */
  keepCompiled?(occasion: string): void;
  require<Module = { codec: HookCodec }>(file: string): Module;
  import<Module>(url: string): Promise<Module>;
}

/** What the committed runtime asks of the installed Keelson. The two can be of different versions. */
export interface EngineRequest extends Hook {
  event: HookEvent;
  /** Whether the boot context is due. */
  boot: boolean;
  /** Whether a resumed conversation is due a word on what has happened since. */
  resumed?: boolean;
  /** Whether the journal has just gained something that memory should learn. */
  hasLesson?: boolean;
  /** Project files that this conversation has touched for the first time. */
  files: string[];
  /** Project files that a tool has just written. */
  edited?: string[];
  /** Set where something holds a conversation to its work: a loop, the definition of done, or rules with checks. */
  work?: WorkRequest;
  /** The characters of context that the host still has room for. */
  room: number;
  /** True the first time that a conversation asks about `key`. */
  claim(key: string): boolean;
}

export interface WorkRequest {
  /** The project in which the host was started, and its root in the worktree that the conversation is in. */
  started: string;
  worktree: string;
  /** Worktrees whose files have to be remembered, because the conversation is about to change them. */
  begins?: string[];
  /** The absolute paths of the files that a call has just changed, where rules have checks. */
  changed?: string[];
  /** What a command has to do with a loop. It has `started` one only if none was running before it. */
  loop?: 'started' | 'checks';
  /** On a stop: no hook has reported on this turn. */
  isUnheard?: boolean;
}

export type Engine = (request: EngineRequest) => Promise<HookReply>;

/** A rule that the hook delivers, for a host with no form of its own for it. */
export interface HookRule {
  file: string;
  /** Regular expressions over project paths. With none, the rule is always on. */
  match?: string[];
  except?: string[];
  /** A copy that git ignores. Where it exists, the host loads the rule from there. */
  unlessPresent?: string;
  /** Files that switch off the host's usual way to the rule. Without any of them, the hook holds it back. */
  ifPresent?: string[];
  /** A host that was started in or under this folder has loaded the file itself. */
  unlessStartedIn?: string;
}

/** One rule to a line, so that git can merge what two branches add. */
export const rulesFileOf = (host: string): string => `${host}.rules.jsonl`;
export const LOOP_FILE = '.keelson/local/loop.json';
export const CANDIDATES_FOLDER = '.keelson/local/candidates';
export const STARTS_LOOP = /\bloop\s+(start|resume)\b/;

/** Events of one kind run much the same code. */
export const occasionOf = ({ type, actions }: HookEvent): string => `${type} ${actions[0]?.kind ?? ''}`;
