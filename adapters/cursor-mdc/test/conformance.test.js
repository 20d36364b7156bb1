import { join } from 'node:path';
import { conformance, makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { cursor } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/cursor');

conformance({
  adapter: cursor,
  bin,
  payloads,
  ownSettings: { '.cursor/hooks.json': '{"version":1,"hooks":{"stop":[{"command":"ours"}]}}' },
  interpret({ stdout }) {
    const { permission, agent_message, additional_context } = JSON.parse(stdout);
    return { decision: permission, reason: agent_message, context: additional_context };
  },
});

test('byte order marks before the payload, as on Windows, are ignored', () => {
  const project = makeProject();
  project.run(process.execPath, [bin, 'init']);
  const input = `\uFEFF\uFEFF${JSON.stringify({ hook_event_name: 'beforeShellExecution', command: 'git reset --hard' })}`;
  expect(project.run(process.execPath, ['.keelson/hooks/launch.cjs', 'hook', 'cursor'], { input }).stdout).toContain(
    '"permission":"deny"',
  );
});
