import { dirname } from 'node:path';
import { CONTRACT_LINE } from '@keelson/rules';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { checkHosts } from '../src/index.ts';

const SHARED = 'Keep every fare in whole cents, always.';
const FOR_ANOTHER = 'Only the other host is told about the tides.';

/** A host that sends these lines to the model once, and ends. */
function hostSaying(id, ...lines) {
  const request = JSON.stringify({ method: 'POST', body: JSON.stringify([lines.join('\n')]) });
  const launch = ({ modelUrl }) => ({ args: ['-e', `fetch('${modelUrl}/messages', ${request})`], env: {} });
  const call = () => ({ name: 'tool', input: {} });
  return { id, executable: 'node', probe: { protocol: 'messages', launch, shell: call, mcp: call } };
}

test("each of the project's hosts has to show its own rules once, or is skipped with a reason", async () => {
  const adapters = [
    hostSaying('whole', CONTRACT_LINE, SHARED),
    hostSaying('twice', CONTRACT_LINE, SHARED, SHARED),
    hostSaying('other', CONTRACT_LINE, SHARED),
    { ...hostSaying('absent'), executable: 'keelson-no-such-host' },
    { id: 'closed', executable: 'node' },
  ];
  const { root, env } = makeProject({
    '.keelson/config.json': JSON.stringify({ hosts: adapters.map(({ id }) => id) }),
    '.keelson/rules/fares.md': `Short.\n${SHARED}\n`,
    '.keelson/rules/tides.md': `---\nhosts: [other]\n---\n${FOR_ANOTHER}\n`,
  });
  const results = await checkHosts({
    root,
    env: { ...env, PATH: dirname(process.execPath) },
    adapters: [...adapters, hostSaying('unused')],
    connect() {},
  });
  expect(results).toMatchObject([
    { host: 'whole', passed: { rules: true, guard: false, stop: false } },
    { host: 'twice', passed: { rules: false } },
    { host: 'other', passed: { rules: false } },
    { host: 'absent', skipped: 'keelson-no-such-host is not installed' },
    { host: 'closed', skipped: 'it cannot be run without an account' },
  ]);
});
