import { join } from 'node:path';
import { conformance, fireHook, makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { windsurf } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/devin');

conformance({
  adapter: windsurf,
  bin,
  payloads,
  ownSettings: { '.devin/mcp_config.json': '{}' },
  interpret({ stdout }) {
    const { decision, reason, hookSpecificOutput } = JSON.parse(stdout);
    return {
      decision: decision === 'block' ? 'deny' : decision,
      reason,
      context: hookSpecificOutput?.additionalContext,
    };
  },
});

test('the legacy setting writes the older files, whose hooks block with exit code 2', () => {
  const project = makeProject({
    '.keelson/config.json': '{ "skills": [], "specialists": [], "hostOptions": { "windsurf": { "legacy": true } } }',
    '.windsurf/rules/go.md': '---\ntrigger: glob\nglobs: *.go\n---\nWrap each error.\n',
  });
  project.run(process.execPath, [bin, 'init']);
  expect(Object.keys(project.files()).sort()).toEqual(['.windsurf/hooks.json', '.windsurf/rules/go.md', 'AGENTS.md']);
  const payload = {
    agent_action_name: 'pre_run_command',
    tool_info: { command_line: 'git reset --hard', cwd: '/repo' },
  };
  expect(fireHook(project, 'windsurf', { payload })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Keelson'),
  });
});
