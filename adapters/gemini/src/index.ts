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
import { codec, EVENTS, MATCHERS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { contextFiles, FILE_NAMES, instructions, SETTINGS } from './instructions.ts';
import { trustProblems } from './trust.ts';

const SPECIALIST_TOOLS = {
  read: ['read_file', 'list_directory', 'glob', 'grep_search'],
  run: ['run_shell_command'],
  write: ['write_file', 'replace'],
};

const probe: ProbeRecipe = {
  protocol: 'generate-content',
  launch: ({ modelUrl }) => ({
    args: ['--approval-mode', 'yolo', '-o', 'stream-json'],
    env: {
      GEMINI_API_KEY: 'made-up',
      GEMINI_MODEL: 'gemini-2.5-pro',
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    },
    files: {
      [SETTINGS]: JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
      }),
    },
  }),
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  read: (path) => ({ name: 'read_file', input: { file_path: path } }),
  mcp: (server, tool, input) => ({ name: `mcp_${server}_${tool}`, input }),
};

export const gemini: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'gemini',
  evidence: 'run',
  partial: ['memory'],
  gaps: [
    'Started in a subfolder or with --skip-trust, it runs no project hook.',
    'A hook cannot ask safely, so ask becomes deny.',
    'Subagents and automatic compression get no boot context.',
  ],
  nextSteps: ['Start it in the project root, and trust the folder.'],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan(context) {
    const edits = Object.entries(EVENTS).map(([name, type]): SettingEdit => {
      const handler = {
        type: 'command',
        name: 'keelson',
        command: hookCommand('gemini'),
        timeout: hookTimeout(type) * 1000,
      };
      return {
        file: SETTINGS,
        path: ['hooks', name],
        as: 'item',
        value: { ...(MATCHERS[name] && { matcher: MATCHERS[name] }), hooks: [handler] },
      };
    });
    if (contextFiles(context).needsListing)
      edits.push({ file: SETTINGS, path: FILE_NAMES, as: 'item', value: 'GEMINI.md' });
    return { edits: [...edits, { file: SETTINGS, path: ['mcpServers', 'keelson'], as: 'key', value: mcpCommand() }] };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.gemini/agents/${specialist.name}.md`, specialist, {
      tools: specialist.tools.flatMap((tool) => SPECIALIST_TOOLS[tool]),
    }),
  codec,
  codecScript,
  trustProblems,
  history: async () => (await import('./history.ts')).history,
  headless,
  probe,
};
