import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { conformance, fireHook, makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { copilot } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/copilot-cli');

conformance({
  adapter: copilot,
  bin,
  payloads,
  ownSettings: { '.vscode/mcp.json': '{\r\n  "servers": {},\r\n}\r\n' },
  interpret({ stdout }) {
    const {
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext: context,
    } = JSON.parse(stdout);
    return { decision, reason, context };
  },
});

test("VS Code's Local agent gets its own shape of reply", () => {
  const project = makeProject();
  project.run(process.execPath, [bin, 'init']);
  const payload = JSON.parse(readFileSync(join(payloads, '../vscode-local/preToolUse-run_in_terminal.json'), 'utf8'));
  const reply = JSON.parse(fireHook(project, 'copilot', { payload, eventName: 'preToolUse' }).stdout);
  expect(reply.hookSpecificOutput).toMatchObject({ hookEventName: 'PreToolUse', permissionDecision: 'ask' });
});
