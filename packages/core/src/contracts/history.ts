// What a host keeps of past conversations, whichever way it stores them.
import type { Env } from '../files/project.ts';

/** One thing that happened in a conversation. `at` is an ISO time. */
export type Step = { at?: string } & (
  | /** What the person sent, without anything that the host, a hook or another agent added. */
  { kind: 'prompt'; text: string }
  /** The agent's last message of a turn. */
  | { kind: 'answer'; text: string }
  /** A file that a tool wrote or deleted, by its absolute path. */
  | { kind: 'change'; path: string }
  /** A shell command that ran. `failed` is undefined where the host does not say. */
  | { kind: 'command'; command: string; failed: boolean | undefined; output: string }
);

export interface PastConversation {
  /** The host's own id, which its hooks give as the session. */
  id: string;
  /** Oldest first. */
  steps: Step[];
}

/** One self-contained entry of the host's own memory. */
export interface HostNote {
  /** The absolute path of the file that holds it. */
  file: string;
  text: string;
  title?: string;
  /** `person`: who they are and what they like. `feedback`: how they want work done. The default is `project`. */
  about?: 'person' | 'feedback' | 'project';
  at?: string;
}

export interface HistoryRequest {
  /** The real paths of the checkout and, if that is a linked worktree, of the main one. */
  roots: readonly string[];
  home: string;
  env: Env;
  /** What was last changed before this time, in milliseconds, need not be read. */
  since?: number;
  /** Told of each file that belongs to the project and was not read. */
  skipped(file: string, reason: string): void;
}

/** Reads what the host keeps about one project, and changes none of it. */
export interface HostHistory {
  conversations(request: HistoryRequest): AsyncIterable<PastConversation>;
  notes?(request: HistoryRequest): AsyncIterable<HostNote>;
}
