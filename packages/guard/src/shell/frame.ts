// Where the walk through POSIX commands stands.
import type { SyntaxNode } from 'unbash';
import { type Analysis, type Call, type Origin, type Scope, subScope } from '../effects.ts';
import type { SavedVariables } from './variables.ts';

/** How often the body of one loop is followed. */
export const MAX_ROUNDS = 32;
/** A variable that may have more values than this is unknown. */
export const MAX_VALUES = 8;

/** What decides which commands of a script run. */
export interface Flow {
  /** Whether the last command succeeded, if that is certain. */
  succeeded?: boolean;
  /** The command that is skipping what follows it. */
  left?: 'exit' | 'return' | 'break';
  /** Commands that run when the script ends. */
  traps: string[];
  /** Branches that may have left a function or a loop, which count again at its end. */
  early: { left: 'return' | 'break'; scope: Scope }[];
}

export const startFlow = (traps: string[] = []): Flow => ({ traps, early: [] });

export interface ShellFunction {
  body: SyntaxNode;
  source: string;
  origin: Origin | undefined;
  state: 'defined' | 'running' | 'called';
}

export interface Frame {
  analysis: Analysis;
  source: string;
  scope: Scope;
  stdin: string;
  functions: Map<string, ShellFunction>;
  depth: number;
  follow(node: SyntaxNode, frame: Frame): string;
  /** Only a script has one. */
  flow?: Flow;
  /** The values that the running function's own variables hide. */
  hidden?: SavedVariables;
  /** Inside a branch of the line that may not be taken. */
  maybe?: boolean;
  /** The programs that read the output, in a stage of a pipeline that is not its last. */
  pipedTo?: Call[];
  /** Whether the line goes on if this command fails. */
  unchecked?: boolean;
}

/** Neither its variables nor its `exit` reach the shell that starts it. */
export function subShell(frame: Frame, changes: Partial<Scope> = {}): Frame {
  return { ...frame, scope: subScope(frame.scope, changes), flow: frame.flow && startFlow(frame.flow.traps) };
}
