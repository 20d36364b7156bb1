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

const RULE_GLOBS = ['.agents/rules/*.md', '.agent/rules/*.md'];
const TRIGGERS = { always: 'always_on', paths: 'glob', requested: 'model_decision', manual: 'manual' } as const;
const TOOLS =
  'run_command|manage_task|view_file|read_file|write_to_file|write_file|edit_file|replace_file_content|multi_replace_file_content';
const SPECIALIST_TOOLS = {
  read: ['view_file', 'list_dir', 'grep_search', 'find_by_name'],
  run: ['run_command'],
  write: ['write_to_file', 'replace_file_content'],
};

function activation(header: Header): Activation {
  const [trigger, description] = [header.text('trigger')?.toLowerCase(), header.text('description')];
  const paths = trigger === 'glob' ? header.list('globs') : [];
  // The host drops a rule with no usable trigger, so such a rule was never in force.
  return {
    when:
      trigger === 'always_on'
        ? 'always'
        : paths.length > 0
          ? 'paths'
          : trigger === 'model_decision' && description
            ? 'requested'
            : 'manual',
    paths,
    description,
  };
}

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

  instructions: () => ({
    root: 'AGENTS.md',
    loads: [
      { glob: 'AGENTS.md' },
      { glob: 'GEMINI.md' },
      ...RULE_GLOBS.map((glob) => ({ glob, when: (header: Header) => activation(header).when })),
    ],
    adopts: [agentsFile, { glob: 'GEMINI.md' }, ...RULE_GLOBS.map((glob) => ({ glob, activation }))],
    limit: { bytes: 24_000, per: 'file' },
    ruleFile({ name, when, paths, description }) {
      if (paths.some((glob) => glob.startsWith('!'))) return undefined;
      // Globs are matched against absolute paths.
      const globs = when === 'paths' && paths.map((glob) => glob.replace(/^(\*\*\/|\.?\/)?/, '**/')).join(',');
      const details = Object.entries({ globs, description }).flatMap(([key, value]) =>
        value ? [`${key}: ${JSON.stringify(value)}`] : [],
      );
      return {
        path: `.agents/rules/${name.replaceAll('/', '--')}.md`,
        frontmatter: [`trigger: ${TRIGGERS[when]}`, ...details],
      };
    },
  }),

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
