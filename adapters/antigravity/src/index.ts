import {
  type Adapter,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type SettingEdit,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { assets } from './assets.ts';
import { codec, EVENTS, TOOLS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { instructions } from './instructions.ts';

const SPECIALIST_TOOLS = {
  read: ['view_file', 'list_dir', 'grep_search', 'find_by_name'],
  run: ['run_command'],
  write: ['write_to_file', 'replace_file_content'],
};

// There is no `headless`: Google's terms do not let other tools wrap the CLI on consumer plans.
export const antigravity: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'agy',
  evidence: 'documentation',
  asks: true,
  partial: ['memory'],
  gaps: [
    'This adapter follows the documentation, and has not been run in Antigravity.',
    "A tool's result takes no context, so memory arrives only with a prompt. A formatter's findings and the advice after a loss come with the next request.",
    "The journal gets no answer and no command's output, and a prompt only from versions that send one.",
    'If the hook runtime is damaged, it may refuse every tool call until `keelson sync` mends it.',
    'The desktop app may start the MCP server outside the project. Register the launcher by its full path there.',
  ],
  nextSteps: ['Trust the workspace.'],

  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,

  plan() {
    const hooks = Object.entries(EVENTS).map(([eventName, type]): SettingEdit => {
      // On Windows it passes quotes on as they are: github.com/google-antigravity/antigravity-cli/issues/222.
      const command = hookCommand('antigravity', { eventName, startsIn: '.agents' });
      const handler = { command, timeout: hookTimeout(type) };
      return {
        file: '.agents/hooks.json',
        path: ['keelson', eventName],
        as: 'item',
        value: type.endsWith('tool') ? { matcher: TOOLS, hooks: [handler] } : handler,
      };
    });
    return {
      edits: [
        ...hooks,
        {
          file: '.agents/mcp_config.json',
          path: ['mcpServers', 'keelson'],
          as: 'key',
          value: mcpCommand(undefined, { mayStartOutside: true }),
        },
      ],
    };
  },

  specialistFile: (specialist) =>
    markdownSpecialist(`.agents/agents/${specialist.name}.md`, specialist, {
      subagent: true,
      tools: specialist.tools.flatMap((tool) => SPECIALIST_TOOLS[tool]),
    }),
  codec,
  codecScript,
};
