import {
  type Adapter,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type ProbeRecipe,
  type SettingEdit,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { assets } from './assets.ts';
import { cloud } from './cloud.ts';
import { codec, EVENTS, TOOLS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { instructions } from './instructions.ts';
import { plugin } from './plugin.ts';
import { trustProblems } from './trust.ts';

const SPECIALIST_TOOLS = { read: 'Read, Grep, Glob', run: 'Bash', write: 'Edit, Write' };

const probe: ProbeRecipe = {
  protocol: 'messages',
  launch: ({ modelUrl, home }) => ({
    args: [
      '-p',
      '--output-format',
      'json',
      '--permission-mode',
      'acceptEdits',
      '--allowedTools',
      'Bash',
      'mcp__keelson',
    ],
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'made-up',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '0',
      CLAUDE_CODE_TMPDIR: `${home}/tmp`,
    },
  }),
  shell: (command) => ({ name: 'Bash', input: { command } }),
  read: (path) => ({ name: 'Read', input: { file_path: path } }),
  mcp: (server, tool, input) => ({ name: `mcp__${server}__${tool}`, input }),
};

export const claude: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'claude',
  evidence: 'run',
  asks: true,
  gaps: [
    'Started in a subfolder, it skips the root .claude/settings.json, and so the hooks.',
    'A scoped rule arrives after the first matching file is read or written.',
  ],
  nextSteps: ['Start it in the project root, trust the folder, and approve the keelson MCP server.'],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan() {
    const command = hookCommand('claude', { projectVariable: 'CLAUDE_PROJECT_DIR' });
    const hooks = Object.entries(EVENTS).map(([name, type]): SettingEdit => {
      const handler = { type: 'command', command, timeout: hookTimeout(type) };
      return {
        file: '.claude/settings.json',
        path: ['hooks', name],
        as: 'item',
        value: { ...(type.endsWith('tool') && { matcher: TOOLS }), hooks: [handler] },
      };
    });
    return {
      edits: [...hooks, { file: '.mcp.json', path: ['mcpServers', 'keelson'], as: 'key', value: mcpCommand() }],
    };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.claude/agents/${specialist.name}.md`, specialist, {
      tools: specialist.tools.map((tool) => SPECIALIST_TOOLS[tool]).join(', '),
    }),
  cloud,
  codec,
  codecScript,
  trustProblems,
  plugin,
  history: async () => (await import('./history.ts')).history,
  headless,
  probe,
};
