// What a host makes of its hooks once `sync` has upgraded a project of release 0.1.0.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScriptedHost } from '@keelson/probe';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bin, fixture, project } from '../test/helpers.js';
import { probeOf, realHosts } from './drive.js';

const codex = realHosts.find(({ id }) => id === 'codex');

/** The project's hooks as Codex lists them, each with its key, hash and trust. */
async function hooksInCodex(executable, options) {
  const server = execa(executable, ['app-server'], options);
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [options.cwd] } },
  ];
  for (const message of messages) server.stdin.write(`${JSON.stringify(message)}\n`);
  let hooks;
  for await (const line of server) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    hooks = result.data[0].hooks;
    server.stdin.end();
  }
  return hooks;
}

test('Codex goes on trusting the released hooks, and doctor names the new ones', async () => {
  const made = project(fixture('formats/v1/adopted.json'));
  const probe = probeOf(codex, made, []);
  await withScriptedHost(probe, async ({ env }) => {
    const options = { cwd: made.root, env, extendEnv: false, reject: false };
    const keelson = (...args) => execa(process.execPath, [bin, '--json', ...args], options);
    for (const { key, currentHash } of await hooksInCodex(probe.executable, options)) {
      const trust = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
      appendFileSync(join(env.HOME, '.codex/config.toml'), trust);
    }
    expect((await keelson('doctor')).stdout).not.toContain('Codex skips');

    expect((await keelson('sync')).exitCode).toBe(0);
    const skipped = (await hooksInCodex(probe.executable, options)).filter((hook) => hook.trustStatus !== 'trusted');
    expect(skipped).toMatchObject(
      ['preToolUse', 'postToolUse'].map((eventName) => ({ eventName, matcher: 'mcp__.*' })),
    );
    expect((await keelson('doctor')).stdout).toContain('not trusted: PreToolUse, PostToolUse.');
  });
});
