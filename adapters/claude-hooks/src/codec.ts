import {
  type Action,
  commandAction,
  delegateAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  mcpAction,
  objectIn,
  type Payload,
  patchActions,
  pathAction,
  searchActions,
  textIn,
  writeActions,
} from '@keelson/core/codec';

// As a pattern this also takes in a few names such as TodoWrite, which decode to nothing. It has no anchors, because
// other hosts that run this hook translate the names between the bars.
export const TOOLS =
  'Bash|Monitor|PowerShell|Read|Grep|Write|Edit|MultiEdit|NotebookEdit|Agent|Task|ExitWorktree|mcp__.*';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  SubagentStart: 'subagent-start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  PostToolUseFailure: 'after-tool',
  Stop: 'stop',
};

function grepActions(input: unknown): Action[] {
  if (textIn(input, 'output_mode') !== 'content') return [];
  // One string may hold several globs. A comma between braces belongs to its glob.
  const glob = textIn(input, 'glob')
    ?.split(/\s+/)
    .flatMap((part) => (part.includes('{') ? part : part.split(',')));
  return searchActions({ path: textIn(input, 'path', 'file_path'), glob, pattern: textIn(input, 'pattern') });
}

/** ExitWorktree as the git command that does the same. Its arguments do not name the worktree. */
function worktreeRemoval(payload: Payload): Action[] {
  const { action, discard_changes: discards } = objectIn(payload.tool_input);
  if (action !== 'remove') return [];
  // Before the call the agent may stand in a subfolder of the worktree, and after it in the main checkout.
  const cwd = textIn(payload, 'cwd') ?? '.';
  const holding = /^.*[\\/]\.claude[\\/]worktrees[\\/][^\\/]+/.exec(cwd)?.[0];
  const worktree = textIn(payload.tool_response, 'worktreePath') ?? holding ?? cwd;
  return commandAction(`git worktree remove ${discards ? '--force ' : ''}'${worktree.replaceAll("'", `'\\''`)}'`);
}

// Other hosts run this hook too. When one has no adapter of its own here, its spellings are understood as well.
function actionsOf(payload: Payload): Action[] {
  const [tool = '', input] = [textIn(payload, 'tool_name'), payload.tool_input];
  if (/^(Bash|Monitor|Shell)$/.test(tool)) return commandAction(textIn(input, 'command'));
  if (tool === 'PowerShell') return commandAction(textIn(input, 'command'), { shell: 'powershell' });
  if (tool === 'Read') return pathAction('read', textIn(input, 'file_path', 'path'));
  if (tool === 'Grep') return grepActions(input);
  if (tool === 'ExitWorktree') return worktreeRemoval(payload);
  if (/^(Write|(Multi|Notebook)?Edit)$/.test(tool))
    return typeof input === 'string' ? patchActions(input) : writeActions(input);
  return tool === 'Agent' || tool === 'Task' ? delegateAction(textIn(input, 'prompt')) : mcpAction(tool, input);
}

export const codec: HookCodec = {
  isOwn: ({ payload }) => 'transcript_path' in payload && !('timestamp' in payload) && !('cursor_version' in payload),
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const { stdout = '', stderr = '' } = objectIn(payload.tool_response);
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      answer: textIn(payload, 'last_assistant_message'),
      isResumed: type === 'start' && payload.source === 'resume',
      actions: actionsOf(payload),
      outcome:
        type === 'after-tool'
          ? { failed: name.endsWith('Failure'), output: textIn(payload, 'error') ?? `${stdout}${stderr}` }
          : undefined,
      takesContext: type !== 'stop',
      canAsk: true,
    };
  },
  encode: hookSpecificReply,
};
