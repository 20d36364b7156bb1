// An organisation's policy, and a project that has taken it.
import { skill } from './assets.js';
import { project, setUpInPlace } from './helpers.js';

export const configOf = (settings) => ({ '.keelson/config.json': JSON.stringify(settings) });

export const POLICY = {
  ...configOf({
    hosts: ['cursor'],
    guard: {
      rules: [
        { id: 'no-apply', command: 'tofu state push', action: 'deny', required: true },
        { id: 'no-seed', command: 'make seed', action: 'deny' },
      ],
      protectedPaths: ['legal/**'],
    },
  }),
  '.keelson/rules/money.md': 'Keep every fare in whole cents.\n',
  '.keelson/rules/installs.md': '---\nrequired: true\ncheck:\n  - command: pip install\n---\nInstall with uv.\n',
  '.keelson/rules/web/logs.md': '---\npaths: ["src/**"]\ncheck:\n  - text: console\\.log\n---\nUse the logger.\n',
  '.keelson/skills/release/SKILL.md': skill('release'),
  '.keelson/agents/dba.md': skill('dba'),
  '.keelson/workflows/launch.yaml':
    'description: Launch a boat\nsteps:\n  - id: look\n    guidance: Look at the hull.\n',
  '.keelson/memory/records/secret-plan.md': 'Not for other projects.\n',
};

export async function withPreset(files = POLICY, own = {}, hosts = 'claude,codex') {
  const upstream = project(files);
  const made = await setUpInPlace({ 'AGENTS.md': 'Use pnpm.\n', ...own }, hosts);
  const added = await made.cli('preset', 'add', upstream.root, '--name', 'acme');
  if (added.exitCode !== 0) throw new Error(added.stderr);
  made.commit();
  return { upstream, made, added };
}

export const decisionOn = async (made, command) => (await made.cliJson('guard', 'check', '--', command)).decision;
