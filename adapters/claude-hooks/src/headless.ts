import type { Headless } from '@keelson/core';
import { jsonLines, textIn } from '@keelson/core/codec';

const READ_ONLY = ['--permission-mode', 'dontAsk', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'];
const WRITE = ['--permission-mode', 'acceptEdits', '--permission-prompts', 'none', '--allowedTools', 'Bash'];

export const headless: Headless = {
  launch: ({ write, session }) => ({
    args: ['-p', '--output-format', 'json', ...(session ? ['--resume', session] : []), ...(write ? WRITE : READ_ONLY)],
  }),
  read({ stdout, stderr }) {
    const result = jsonLines(stdout).findLast(({ type }) => type === 'result');
    const answer = textIn(result, 'result') ?? '';
    const denials = Array.isArray(result?.permission_denials) ? result.permission_denials : [];
    // An API error still has the subtype "success".
    const failure = result?.is_error ? answer || textIn(result, 'subtype') : undefined;
    return {
      answer,
      session: textIn(result, 'session_id'),
      error: result ? failure : `It gave no result. ${stderr}`,
      refusals: denials.map(
        ({ tool_name: tool, tool_input: input }) => `${tool} ${textIn(input, 'command', 'file_path') ?? ''}`,
      ),
    };
  },
};
