import {
  type Adapter,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type SettingEdit,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { codec, EVENTS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { instructions } from './instructions.ts';

const TOOLS =
  'run_command|manage_task|view_file|read_file|write_to_file|write_file|edit_file|replace_file_content|multi_replace_file_content';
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
    "A tool's result takes no context, so memory arrives only at the start, and a formatter's findings not at all.",
    'If the hook runtime is damaged, it may refuse every tool call until `keelson sync` mends it.',
  ],
  nextSteps: ['Trust the workspace.'],

  instructions,
  knownHosts: async () => (await import('keelson:hosts')).default,

  plan() {
    const hooks = Object.entries(EVENTS).map(([eventName, type]): SettingEdit => {
      const handler = { command: hookCommand('antigravity', { eventName }), timeout: hookTimeout(type) };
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
        { file: '.agents/mcp_config.json', path: ['mcpServers', 'keelson'], as: 'key', value: mcpCommand() },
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
