import {
  type Adapter,
  agentsFile,
  type HostContext,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type ProbeRecipe,
  type SettingEdit,
} from '@keelson/core';
import { objectIn } from '@keelson/core/codec';
import manifest from '../package.json' with { type: 'json' };
import { codec, EVENTS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { trustProblems } from './trust.ts';

const SPECIALIST_TOOLS = {
  read: ['read_file', 'list_directory', 'glob', 'grep_search'],
  run: ['run_shell_command'],
  write: ['write_file', 'replace'],
};
const SETTINGS = '.gemini/settings.json';
const SHARED_FILES = ['AGENTS.md', 'GEMINI.md'];
const MATCHERS: Record<string, string> = {
  BeforeTool: '^(run_shell_command|read_file|write_file|replace|invoke_agent)$',
  AfterTool: '^(run_shell_command|read_file|write_file|replace)$',
  PreCompress: 'manual',
};

/** The instruction files that the project has told Gemini to read, and the one of them that carries the rules. */
function contextFiles({ tree, hosts }: HostContext): {
  names: string[];
  root: string;
  needsListing: boolean;
  isShared: boolean;
} {
  const chosen = objectIn(objectIn(tree.json(SETTINGS)).context).fileName;
  // Antigravity loads both root files, so beside it Gemini is pointed at the one that they can share.
  const isShared = chosen === undefined && hosts.includes('antigravity');
  const fileName = chosen ?? (isShared ? SHARED_FILES : 'GEMINI.md');
  const names = [fileName].flat().filter((name) => typeof name === 'string');
  const listed =
    ['AGENTS.md', 'GEMINI.md'].find((name) => names.includes(name)) ??
    (typeof fileName === 'string' ? fileName : undefined);
  return listed
    ? { names, root: listed, needsListing: false, isShared }
    : { names: [...names, 'GEMINI.md'], root: 'GEMINI.md', needsListing: true, isShared };
}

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
  instructions(context) {
    const { names, root } = contextFiles(context);
    return {
      root,
      loads: names.map((glob) => ({ glob, nested: 'touch', imports: true })),
      adopts: [agentsFile, { glob: 'GEMINI.md', nested: true, imports: true }],
    };
  },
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
    if (contextFiles(context).isShared)
      edits.push({ file: SETTINGS, path: ['context', 'fileName'], as: 'default', value: SHARED_FILES });
    if (contextFiles(context).needsListing)
      edits.push({ file: SETTINGS, path: ['context', 'fileName'], as: 'item', value: 'GEMINI.md' });
    return { edits: [...edits, { file: SETTINGS, path: ['mcpServers', 'keelson'], as: 'key', value: mcpCommand() }] };
  },
  specialistFile: (specialist) =>
    markdownSpecialist(`.gemini/agents/${specialist.name}.md`, specialist, {
      tools: specialist.tools.flatMap((tool) => SPECIALIST_TOOLS[tool]),
    }),
  codec,
  codecScript,
  trustProblems,
  headless,
  probe,
};
