import { conformance } from '@keelson/testkit';
import { skiff } from '../dist/index.js';

conformance({
  adapter: skiff,
  entry: 'dist/index.js',
  bin: 'node_modules/keelson/packages/bundle/dist/bin.js',
  payloads: 'test/payloads',
  ownSettings: { '.skiff/settings.json': '{ "hooks": { "finish": ["./notify.sh"] } }\n' },
  interpret({ stdout }) {
    const { refuse, note } = JSON.parse(stdout);
    return { decision: refuse && 'deny', reason: refuse, context: note };
  },
});
