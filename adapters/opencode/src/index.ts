import { type Adapter, hookCommand, markdownSpecialist, mcpCommand, type ProbeRecipe } from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { assets } from './assets.ts';
import { codec } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { configFile, instructions } from './instructions.ts';
import plugin from './plugin.js?text';

const SPECIALIST_TOOLS = { read: ['read', 'grep', 'glob'], run: ['bash'], write: ['edit'] };
const OFFLINE = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => [
  `OPENCODE_DISABLE_${name}`,
  '1',
]);

const probe: ProbeRecipe = {
  protocol: 'chat-completions',
  launch: ({ modelUrl, project }) => ({
    args: ['run', '--format', 'json', '--title', 'probe'],
    env: {
      ...Object.fromEntries(OFFLINE),
      PWD: project,
      npm_config_offline: 'true',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'scripted/scripted',
        enabled_providers: ['scripted'],
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${modelUrl}/v1`, apiKey: 'made-up' },
            models: { scripted: {} },
          },
        },
      }),
    },
  }),
  shell: (command) => ({ name: 'bash', input: { command, description: 'scripted' } }),
  read: (path) => ({ name: 'read', input: { filePath: path } }),
  mcp: (server, tool, input) => ({ name: `${server}_${tool}`, input }),
  exitsAtStop: true,
};

export const opencode: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'opencode',
  evidence: 'run',
  partial: ['stop'],
  gaps: [
    '`opencode run` exits before a loop can send it back. Use `keelson loop check` there.',
    'A plugin cannot ask, so ask becomes deny.',
    'With --pure it loads no plugin, and runs unguarded.',
    "It does not say which part of an MCP tool's name is the server.",
  ],
  nextSteps: [],

  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,

  plan({ tree }) {
    const file = configFile(tree);
    const { command, args } = mcpCommand();
    return {
      edits: [
        {
          file: '.opencode/plugins/keelson.js',
          text: plugin.replace("'<command>'", () => JSON.stringify(hookCommand('opencode'))),
        },
        // It would add this key itself on its first start.
        { file, path: ['$schema'], as: 'header', value: 'https://opencode.ai/config.json' },
        { file, path: ['mcp', 'keelson'], as: 'key', value: { type: 'local', command: [command, ...args] } },
      ],
    };
  },

  specialistFile(specialist) {
    const denied = ['bash', 'edit', 'task', 'webfetch', 'keelson_*'].filter(
      (tool) => !specialist.tools.some((kind) => SPECIALIST_TOOLS[kind].includes(tool)),
    );
    // Only denials, so that the user's own questions about a tool still hold.
    return markdownSpecialist(`.opencode/agents/${specialist.name}.md`, specialist, {
      mode: 'subagent',
      permission: Object.fromEntries(denied.map((tool) => [tool, 'deny'])),
    });
  },
  codec,
  codecScript,
  history: async () => (await import('./history.ts')).history,
  headless,
  probe,
};
