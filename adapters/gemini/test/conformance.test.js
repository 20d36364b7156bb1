import { join } from 'node:path';
import { conformance } from '@keelson/testkit';

import { gemini } from '../src/index.ts';

const bin = join(import.meta.dirname, '../dist/bin.js');
const payloads = join(import.meta.dirname, '../../../fixtures/payloads/gemini');

conformance({
  adapter: gemini,
  bin,
  payloads,
  ownSettings: { '.gemini/settings.json': '{ // ours\n  "context": { "fileName": ["TEAM.md"] }\n}\n' },
  interpret({ stdout }) {
    const { decision, reason, hookSpecificOutput } = JSON.parse(stdout);
    return { decision, reason, context: hookSpecificOutput?.additionalContext };
  },
});
