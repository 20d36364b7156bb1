import {
  type Adapter,
  formatJson,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type ProbeRecipe,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { assets, hasOnlyOwnFile, serverFile } from './assets.ts';
import { cloud } from './cloud.ts';
import { codec, EVENTS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { instructions } from './instructions.ts';
import { trustProblems } from './trust.ts';

const SPECIALIST_TOOLS = { read: ['read', 'search'], run: ['execute'], write: ['edit'] };

const probe: ProbeRecipe = {
  protocol: 'chat-completions',
  launch: ({ modelUrl, project }) => ({
    args: ['--allow-all-tools', '--output-format', 'json'],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_MODEL: 'scripted',
      COPILOT_PROVIDER_API_KEY: 'made-up',
    },
    files: { '.copilot/config.json': JSON.stringify({ trustedFolders: [project] }) },
  }),
  shell: (command) => ({ name: 'bash', input: { command, description: 'scripted' } }),
  read: (path) => ({ name: 'view', input: { path } }),
  mcp: (server, tool, input) => ({ name: `${server}-${tool}`, input }),
};

export const copilot: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'copilot',
  evidence: 'run',
  asks: true,
  gaps: [
    'In an untrusted folder the CLI skips hooks and MCP servers without a warning.',
    "VS Code follows its documentation only. Its older Local agent may load a rule from Claude Code's files too.",
    'The CLI ends the turn after 8 refused stops in a row, so a loop gets no more attempts than that.',
    "It does not say which part of an MCP tool's name is the server.",
    "What VS Code's run_task and run_notebook_cell will run is not judged. A checkpoint is taken before them.",
  ],
  nextSteps: ['Trust the folder in the CLI. In VS Code, allow the keelson MCP server.'],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan(context) {
    const hooks = Object.entries(EVENTS).map(([eventName, type]) => {
      const command = hookCommand('copilot', { eventName });
      return [eventName, [{ type: 'command', bash: command, powershell: command, timeoutSec: hookTimeout(type) }]];
    });
    const shadowed = {
      file: '.github/mcp.json',
      message: 'Copilot CLI stops reading this file once Claude Code has its .mcp.json.',
      remedy: 'Move its servers there.',
    };
    return {
      warnings: hasOnlyOwnFile(context) && context.hosts.includes('claude') ? [shadowed] : [],
      edits: [
        { file: '.github/hooks/keelson.json', text: formatJson({ version: 1, hooks: Object.fromEntries(hooks) }) },
        {
          file: serverFile(context),
          path: ['mcpServers', 'keelson'],
          as: 'key',
          value: mcpCommand(),
        },
        {
          file: '.vscode/mcp.json',
          path: ['servers', 'keelson'],
          as: 'key',
          value: { type: 'stdio', ...mcpCommand('${workspaceFolder}') },
        },
      ],
    };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.github/agents/${specialist.name}.agent.md`, specialist, {
      tools: specialist.tools.flatMap((tool) => SPECIALIST_TOOLS[tool]),
    }),
  cloud,
  codec,
  codecScript,
  trustProblems,
  history: async () => (await import('./history.ts')).history,
  headless,
  probe,
};
