import { join } from 'node:path';
import type { Headless } from '@keelson/core';
import { jsonLines, textIn } from '@keelson/core/codec';

// No approval mode is read-only by itself: the model can leave plan mode unaided, which allows everything.
const READ_ONLY = `[[rule]]
toolName = ["enter_plan_mode", "exit_plan_mode", "run_shell_command", "write_file", "replace", "invoke_agent"]
decision = "deny"
priority = 999
`;

export const headless: Headless = {
  launch: ({ write, session, scratch }) => ({
    args: [
      '-o',
      'stream-json',
      '--approval-mode',
      ...(write ? ['yolo'] : ['default', '--admin-policy', join(scratch, 'read-only.toml')]),
      ...(session ? ['--resume', session] : []),
    ],
    // A job's worktree is a new folder, and in one that it does not trust Gemini runs no hook.
    env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: { 'read-only.toml': READ_ONLY },
  }),
  read({ stdout, stderr }) {
    const events = jsonLines(stdout);
    const result = events.findLast(({ type }) => type === 'result');
    const closing = events.slice(events.findLastIndex(({ type }) => type === 'tool_result') + 1);
    const failures = events
      .filter(({ type, status }) => type === 'tool_result' && status === 'error')
      .map(({ error }) => textIn(error, 'message') ?? '');
    return {
      answer: closing.map((event) => (event.role === 'assistant' ? textIn(event, 'content') : '')).join(''),
      session: textIn(
        events.find(({ type }) => type === 'init'),
        'session_id',
      ),
      error:
        result?.status === 'success'
          ? undefined
          : (textIn(result?.error, 'message') ?? `It gave no result. ${stderr.slice(-400)}`),
      refusals: failures.filter((message) => /blocked|denied|policy|not found|confirmation/i.test(message)),
    };
  },
};
