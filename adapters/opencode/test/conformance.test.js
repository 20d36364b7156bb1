import { join } from 'node:path';
import { conformance } from '@keelson/testkit';
import { opencode } from '../src/index.ts';

conformance({
  adapter: opencode,
  bin: join(import.meta.dirname, '../dist/bin.js'),
  payloads: join(import.meta.dirname, '../../../fixtures/payloads/opencode'),
  ownSettings: {
    'opencode.jsonc': '{\n  // Ours.\n  "mcp": { "ledger": { "type": "local", "command": ["node"] } }\n}\n',
  },
  interpret({ stdout }) {
    const { refusal, context } = JSON.parse(stdout);
    return { decision: refusal && 'deny', reason: refusal, context };
  },
});
