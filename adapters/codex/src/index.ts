import { type Adapter, hookCommand, hookTimeout, mcpCommand, type ProbeRecipe, type SettingEdit } from '@keelson/core';
import manifest from '../package.json' with { type: 'json' };
import { assets } from './assets.ts';
import { cloud } from './cloud.ts';
import { codec, EVENTS } from './codec.ts';
import codecScript from './codec.ts?standalone';
import { headless } from './headless.ts';
import { CONFIG, instructions } from './instructions.ts';
import { trustProblems } from './trust.ts';

// Codex trusts a hook by a hash that covers its matcher, and silently skips one that has changed. So a released
// matcher stays as it is, and more tools get a hook of their own.
const MATCHERS = ['Bash|apply_patch', 'mcp__.*'];

const probe: ProbeRecipe = {
  protocol: 'responses',
  launch: ({ modelUrl, project }) => ({
    // A throwaway home has trusted no hook, and the flag waives that for this one run.
    args: ['exec', '--json', '--sandbox', 'danger-full-access', '--dangerously-bypass-hook-trust', '-'],
    env: { SCRIPTED_KEY: 'made-up' },
    files: {
      '.codex/config.toml': [
        'model_provider = "scripted"',
        'approval_policy = "never"',
        'analytics.enabled = false',
        '[model_providers.scripted]',
        'name = "scripted"',
        `base_url = "${modelUrl}/v1"`,
        'wire_api = "responses"',
        'env_key = "SCRIPTED_KEY"',
        'request_max_retries = 0',
        'stream_max_retries = 0',
        `[projects.${JSON.stringify(project)}]`,
        'trust_level = "trusted"',
      ].join('\n'),
    },
  }),
  shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
  read: (path) => ({ name: 'exec_command', input: { cmd: `cat ${JSON.stringify(path)}` } }),
  mcp: (server, tool, input) => ({ namespace: `mcp__${server}`, name: tool, input }),
};

export const codex: Adapter = {
  ...manifest.keelson,
  contract: 1,
  executable: 'codex',
  evidence: 'run',
  gaps: [
    'It skips untrusted hooks without a warning.',
    'A hook cannot ask, so ask becomes deny.',
    'Input typed into a running process fires no hook.',
    'No hook follows an MCP call or a patch that fails, so what it destroyed is not pointed out at once.',
  ],
  nextSteps: [
    'Trust the project, then run /hooks in Codex and trust each Keelson hook. Until then it skips them silently.',
  ],
  instructions,
  assets,
  knownHosts: async () => (await import('keelson:hosts')).default,
  plan() {
    const hooks = Object.entries(EVENTS).flatMap(([name, type]): SettingEdit[] => {
      const handler = { type: 'command', command: hookCommand('codex'), timeout: hookTimeout(type) };
      const groups = type.endsWith('tool') ? MATCHERS.map((matcher) => ({ matcher })) : [{}];
      return groups.map((group) => ({
        file: '.codex/hooks.json',
        path: ['hooks', name],
        as: 'item',
        value: { ...group, hooks: [handler] },
      }));
    });
    return { edits: [...hooks, { file: CONFIG, path: ['mcp_servers', 'keelson'], as: 'key', value: mcpCommand() }] };
  },
  specialistFile: (specialist) => {
    const { name, description, body, tools } = specialist;
    // It reads through the shell, so the sandbox is the only limit that it has.
    const values = {
      name,
      description,
      sandbox_mode: tools.length > 1 ? undefined : 'read-only',
      developer_instructions: body,
    };
    const lines = Object.entries(values).flatMap(([key, value]) =>
      value ? [`${key} = ${JSON.stringify(value)}\n`] : [],
    );
    return { file: `.codex/agents/${name}.toml`, text: lines.join('') };
  },
  cloud,
  codec,
  codecScript,
  trustProblems,
  history: async () => (await import('./history.ts')).history,
  headless,
  probe,
};
