import { join } from 'node:path';
import { conformance } from '@keelson/testkit';

import { claude } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/claude-code');

conformance({
  adapter: claude,
  bin,
  payloads,
  ownSettings: { '.claude/settings.json': '{\n\t"hooks": {"Stop": []},\n\t"model": "opus"\n}' },
  interpret({ stdout }) {
    const {
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext: context,
    } = JSON.parse(stdout).hookSpecificOutput ?? {};
    return { decision, reason, context };
  },
});
