import {
  type Activation,
  type Adapter,
  agentsFile,
  type Header,
  hookCommand,
  hookTimeout,
  markdownSpecialist,
  mcpCommand,
  type SettingEdit,
} from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { codec, EVENTS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';

const RULES = '.cursor/rules/**/*.mdc';
const HOOKS = '.cursor/hooks.json';

function activation(header: Header): Activation {
  const description = header.text('description');
  if (header.flag('alwaysApply')) return { when: 'always', paths: [], description };
  const paths = header.list('globs');
  return { when: paths.length > 0 ? 'paths' : description ? 'requested' : 'manual', paths, description };
}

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
  ],
  nextSteps: ['Trust the workspace, and switch the keelson MCP server on in its settings.'],
  instructions: () => ({
    root: 'AGENTS.md',
    mergesIdentical: true,
    loads: [
      { glob: 'AGENTS.md', nested: 'touch' },
      { glob: 'CLAUDE.md' },
      { glob: '.cursorrules' },
      { glob: RULES, when: (header) => activation(header).when },
    ],
    adopts: [agentsFile, { glob: '.cursorrules' }, { glob: RULES, nested: true, activation }],
    // Cursor does not read this header as YAML: quotes become part of a pattern, and a space after a comma breaks it.
    ruleFile({ name, when, paths, description }) {
      if (paths.some((glob) => glob.startsWith('!'))) return undefined;
      const values = {
        description: when === 'manual' ? '' : description,
        globs: when === 'paths' ? paths.join(',') : '',
        alwaysApply: when === 'always',
      };
      return {
        path: `.cursor/rules/${name}.mdc`,
        frontmatter: Object.entries(values).map(([key, value]) => `${key}: ${value ?? ''}`.trimEnd()),
      };
    },
  }),
  plan() {
    const hooks = Object.entries(EVENTS).map(([name, type]): SettingEdit => {
      // Keelson bounds its own loop, so Cursor's default of five follow-ups is lifted.
      const more =
        type === 'stop' ? { loop_limit: 100 } : type.endsWith('tool') && { matcher: 'Shell|Read|Write|Delete|Task' };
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
  codec,
  codecScript,
  headless,
};
