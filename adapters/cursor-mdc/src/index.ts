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
import { cloud } from './cloud.ts';
import { codec, EVENTS, TOOLS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { instructions } from './instructions.ts';

const HOOKS = '.cursor/hooks.json';

export const cursor: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'cursor-agent',
  evidence: 'documentation',
  partial: ['memory', 'stop'],
  gaps: [
    'This adapter follows the documentation, and has not been run in Cursor.',
    'Beside both Claude Code and a host that reads only .agents/skills, it lists each skill twice.',
    'A hook cannot ask, so ask becomes deny.',
    'Subagents and cloud agents get no boot context, and under -p no stop hook fires.',
    'The records that fit a prompt arrive after the next tool call. Under -p the journal gets no prompt or answer.',
    "It names an MCP call's tool, but not its server.",
  ],
  nextSteps: ['Trust the workspace, and switch the keelson MCP server on in its settings.'],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan() {
    const hooks = Object.entries(EVENTS).map(([name, type]): SettingEdit => {
      // Keelson bounds its own loop, so Cursor's default of five follow-ups is lifted.
      const more = type === 'stop' ? { loop_limit: 100 } : type.endsWith('tool') && { matcher: TOOLS };
      return {
        file: HOOKS,
        path: ['hooks', name],
        as: 'item',
        value: { command: hookCommand('cursor'), timeout: hookTimeout(type), ...more },
      };
    });
    const server = { type: 'stdio', ...mcpCommand('${workspaceFolder}') };
    return {
      edits: [
        { file: HOOKS, path: ['version'], as: 'header', value: 1 },
        ...hooks,
        { file: '.cursor/mcp.json', path: ['mcpServers', 'keelson'], as: 'key', value: server },
      ],
    };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.cursor/agents/${specialist.name}.md`, specialist, {
      readonly: !specialist.tools.includes('write'),
    }),
  cloud,
  codec,
  codecScript,
  history: async () => (await import('./history.ts')).history,
  headless,
};
