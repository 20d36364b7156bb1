/** A tool call for the scripted model to make. */
export interface ToolCall {
  name: string;
  namespace?: string;
  input: Record<string, unknown>;
}

export interface ProbeSetting {
  project: string;
  /** The loopback address of the scripted model, with no trailing slash. */
  modelUrl: string;
  home: string;
}

/** How to run a host headless against a scripted model, with no account. */
export interface ProbeRecipe {
  protocol: 'messages' | 'responses' | 'chat-completions' | 'generate-content';
  /** The prompt goes on stdin. `files` are written into the throwaway home. */
  launch(setting: ProbeSetting): { args: string[]; env: Record<string, string>; files?: Record<string, string> };
  /** Set if the headless host ends before a stop hook could send it back. */
  exitsAtStop?: boolean;
  shell(command: string): ToolCall;
  read(path: string): ToolCall;
  mcp(server: string, tool: string, input: Record<string, unknown>): ToolCall;
}
