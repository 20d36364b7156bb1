import { join } from 'node:path';
import { conformance } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { antigravity } from '../src/index.ts';

conformance({
  adapter: antigravity,
  bin: join(import.meta.dirname, '../dist/bin.js'),
  payloads: join(import.meta.dirname, '../../../fixtures/payloads/antigravity'),
  ownSettings: { '.agents/hooks.json': '{"ours":{"Stop":[{"command":"ours"}]}}' },
  interpret({ stdout }) {
    const { decision, reason, injectSteps } = JSON.parse(stdout);
    return {
      decision: decision === 'allow' ? undefined : decision?.replace('force_', ''),
      reason,
      context: injectSteps?.[0].systemMessage.systemMessage,
    };
  },
});

test('with no objection a tool call is deferred, since an empty answer would deny it', () => {
  for (const event of [{ type: 'before-tool' }, undefined])
    expect(antigravity.codec.encode({}, event).stdout).toBe('{"decision":"allow"}');
});
