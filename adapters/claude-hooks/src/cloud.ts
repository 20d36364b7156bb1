// code.claude.com/docs/en/cloud-environments
import type { CloudPlan, HostContext } from '@keelson/core';

const INSTALL_SECONDS = 600;

export function cloud(_: HostContext, script: string): CloudPlan {
  // What a start hook prints goes to the model.
  const command = `[ "$CLAUDE_CODE_REMOTE" != true ] || sh "$CLAUDE_PROJECT_DIR/${script}" >&2`;
  const value = { matcher: 'startup|resume', hooks: [{ type: 'command', command, timeout: INSTALL_SECONDS }] };
  return {
    edits: [{ file: '.claude/settings.json', path: ['hooks', 'SessionStart'], as: 'item', value }],
    steps: [
      `The hook installs Keelson as the session starts, too late for its boot context and MCP server. For those, put \`sh ${script}\` in the environment's setup script too.`,
    ],
  };
}
