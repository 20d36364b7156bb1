// What a hook call means, whichever host made it.
import type { Env } from '../files/project.ts';

export type Shell = 'posix' | 'powershell' | 'cmd';

/** One thing that a tool call does. Paths are as the host gave them: absolute, or relative to the event's `cwd`. */
export type Action =
  | { kind: 'command'; command: string; shell?: Shell; cwd?: string }
  | { kind: 'read'; path: string }
  | { kind: 'delete'; path: string }
  /** `text` takes the place of `replaces`, or of the whole file when that is absent. */
  | { kind: 'write'; path: string; text: string; replaces?: string }
  /**
   * Prints the lines that match `pattern`, a regular expression, from the file or folder at `path`. `glob` chooses
   * the files. It leaves out those that git ignores, unless the glob names them or `seesIgnored` is set.
   */
  | { kind: 'search'; path: string; glob?: string; pattern?: string; seesIgnored?: boolean }
  /** A tool of an MCP server, or one of the host's own that acts in a way that no other kind describes. */
  | { kind: 'tool'; name: string; server?: string; input: Payload }
  | { kind: 'delegate'; brief: string };

export interface HookEvent {
  type: 'start' | 'subagent-start' | 'compacted' | 'prompt' | 'before-tool' | 'after-tool' | 'answer' | 'stop';
  /** The host's own name for the event. */
  name: string;
  session: string;
  /** Set when a subagent caused the event. */
  subagent?: string;
  /** Where a subagent has a `session` of its own: that of the conversation which started it. */
  parent?: string;
  cwd?: string;
  prompt?: string;
  /** The agent's last message. It comes with `stop`, or in an `answer` event where the host's stop lacks it. */
  answer?: string;
  /** On a start: the conversation goes on with all that it had before. */
  isResumed?: boolean;
  /** On a prompt: no start event could carry the boot context, so the conversation's first prompt does. */
  mayStart?: boolean;
  actions: Action[];
  /** On `stop`: the host ends the turn by itself once this many stops in a row have been refused. */
  stopLimit?: number;
  /** After a tool call. `failed` is undefined where the host does not say. */
  outcome?: { failed: boolean | undefined; output: string };
  /** Whether context in the reply to this event reaches the model. */
  takesContext: boolean;
  /** Whether the host can put a question to a person here. Otherwise ask becomes deny. */
  canAsk: boolean;
}

/** There is no way to approve: an empty reply leaves the host's own permissions in charge. */
export interface HookReply {
  refusal?: { decision: 'ask' | 'deny'; reason: string };
  context?: string;
  /** On `stop`: why the agent has to keep working. */
  resume?: string;
  /** On `stop`: something for the person to see, where the host can show it. */
  notice?: string;
}

export interface HookOutput {
  stdout: string;
  stderr?: string;
  exitCode?: number;
}

export type Payload = Readonly<Record<string, unknown>>;

export interface HookCall {
  payload: Payload;
  env: Env;
  /** The event name on the command line, for hosts whose payloads lack it. */
  eventName?: string;
}

/** A host's hook protocol. It is bundled into the project, so it may import only `@keelson/core/codec`. */
export interface HookCodec {
  /** Undefined for an event that Keelson has no use for. */
  decode(call: HookCall): HookEvent | undefined;
  encode(reply: HookReply, event: HookEvent | undefined): HookOutput;
  /** Whether this host, for certain, made the call. Saves asking the other hosts' codecs. */
  isOwn?(call: HookCall): boolean;
  /** Whether this host made the call while running another host's hook file. Its own hook then acts instead. */
  isBorrowed?(call: HookCall): boolean;
}
