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
import { codec, EVENTS, LEGACY_EVENTS, TOOLS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { CONFIG, instructions, isLegacy, vendors } from './instructions.ts';

const SPECIALIST_TOOLS = { read: ['read', 'grep', 'glob'], run: ['exec'], write: ['edit', 'write'] };

export const windsurf: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'devin',
  evidence: 'documentation',
  gaps: [
    'This adapter follows the documentation, and has not been run in Devin or Windsurf.',
    'A hook cannot ask, so ask becomes deny.',
    'Text that is typed into a running process is judged one call at a time.',
    'With the legacy setting, hooks can only block: there is no boot context, advice after a loss, stop check or project MCP server.',
  ],
  nextSteps: ['Trust the workspace.'],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan(context) {
    const command = hookCommand('windsurf', { projectVariable: 'DEVIN_PROJECT_DIR' });
    if (isLegacy(context)) {
      return {
        edits: Object.keys(LEGACY_EVENTS).map((name) => ({
          file: '.windsurf/hooks.json',
          path: ['hooks', name],
          as: 'item',
          // Only exit code 2 blocks, and PowerShell by itself turns that into 1.
          value: { command, powershell: `${command}; exit $LASTEXITCODE`, show_output: true },
        })),
      };
    }
    const hooks = Object.entries(EVENTS).map(([name, type]): SettingEdit => {
      const matcher = type.endsWith('tool') && { matcher: TOOLS };
      return {
        file: '.devin/hooks.v1.json',
        path: [name],
        as: 'item',
        value: { ...matcher, hooks: [{ type: 'command', command, timeout: hookTimeout(type) }] },
      };
    });
    const switches = vendors(context).switchedOff.map(
      (id): SettingEdit => ({ file: CONFIG, path: ['read_config_from', id], as: 'default', value: false }),
    );
    return {
      edits: [
        ...hooks,
        ...switches,
        { file: '.devin/mcp_config.json', path: ['mcpServers', 'keelson'], as: 'key', value: mcpCommand() },
      ],
    };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.devin/agents/${specialist.name}.md`, specialist, {
      'allowed-tools': specialist.tools.flatMap((tool) => SPECIALIST_TOOLS[tool]),
    }),
  codec,
  codecScript,
};
