// The strict level lets nothing through unchecked, whichever of the committed hook files is damaged.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fireHook } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { fixture, project } from './helpers.js';
import { runInProcess } from './in-process.js';

const remove = (made, name) => rmSync(join(made.root, '.keelson/hooks', name));
const truncateRuntime = (made) =>
  made.write({ '.keelson/hooks/runtime.cjs': made.read('.keelson/hooks/runtime.cjs').slice(0, 5000) });

async function setUp(host) {
  const made = project();
  await runInProcess(made, ['init', '--in-place', '--hosts', host]);
  return made;
}

function fire(made, name, env) {
  const { exitCode, stdout } = fireHook(
    made,
    'claude',
    { payload: fixture(`payloads/claude-code/${name}.json`) },
    { env },
  );
  return exitCode === 2 ? 'blocked' : JSON.parse(stdout).hookSpecificOutput?.permissionDecision;
}

test.each([
  ['the list of guarded files is damaged', 'deny', (made) => made.write({ '.keelson/hooks/guarded.json': '{' })],
  ['the runtime is cut short', 'deny', truncateRuntime],
  ['the runtime is empty', 'deny', (made) => made.write({ '.keelson/hooks/runtime.cjs': '' })],
  ['the codec is missing', 'blocked', (made) => remove(made, 'claude.codec.cjs')],
  ['both are missing', 'blocked', (made) => ['runtime.cjs', 'claude.codec.cjs'].map((name) => remove(made, name))],
])('when %s, only the strict level refuses, and only tool calls', async (_, refusal, damage) => {
  const made = await setUp('claude');
  damage(made);
  expect(fire(made, 'PreToolUse-Bash')).toBeUndefined();
  made.configure({ profile: 'critical' });
  expect([fire(made, 'PreToolUse-Bash'), fire(made, 'Stop-first')]).toEqual([refusal, undefined]);
});

test("without the runtime, the strict level is still read from a variable and from the user's config", async () => {
  const made = await setUp('claude');
  truncateRuntime(made);
  expect(fire(made, 'PreToolUse-Bash', { KEELSON_GUARD_LEVEL: 'Strict' })).toBe('deny');
  made.write({ '../home/.config/keelson/config.json': '\uFEFF{\r\n  "guard": { "level" : "strict" } // mine\r\n}' });
  expect(fire(made, 'PreToolUse-Bash')).toBe('deny');
});

test("opencode's plugin takes the blocking exit code as a refusal", async () => {
  const made = await setUp('opencode');
  made.configure({ profile: 'critical' });
  remove(made, 'opencode.codec.cjs');
  const plugin = Object.keys(made.files()).find((path) => /^\.opencode\/plugins?\//.test(path));
  made.write({
    'plugin.mjs': made.read(plugin),
    'call.mjs': `import { Keelson } from '${pathToFileURL(join(made.root, 'plugin.mjs'))}';
const hooks = await Keelson({ directory: process.cwd() });
await hooks['tool.execute.before']({ tool: 'bash' }, { args: { command: 'ls' } });`,
  });
  expect(made.run(process.execPath, ['call.mjs'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('lets nothing through unchecked'),
  });
});
