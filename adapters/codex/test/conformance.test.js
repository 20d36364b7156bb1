import { join } from 'node:path';
import { conformance, fireHook, makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { codex } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/codex');

conformance({
  adapter: codex,
  bin,
  payloads,
  ownSettings: { '.codex/config.toml': '# Ours.\n[mcp_servers.ledger]\ncommand = "node" # kept\n' },
  interpret({ stdout }) {
    const {
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext: context,
    } = JSON.parse(stdout).hookSpecificOutput ?? {};
    return { decision, reason, context };
  },
});

test('a scoped rule arrives through the hook, once, when a matching file is first touched', () => {
  const project = makeProject({
    '.keelson/rules/api.md': '---\npaths: [src/**/*.ts, "!**/*.test.ts"]\n---\nCheck the body.',
  });
  project.run(process.execPath, [bin, 'init']);
  const run = (command) =>
    fireHook(project, 'codex', {
      payload: {
        hook_event_name: 'PreToolUse',
        session_id: 's',
        cwd: '/repo/src',
        tool_name: 'Bash',
        tool_input: { command },
      },
    }).stdout;
  expect(run('cat ../README.md a.test.ts')).toBe('{}');
  expect(run('sed -n 1,9p deep/a.ts')).toContain('Check the body.');
  expect(run('cat b.ts')).toBe('{}');
});
