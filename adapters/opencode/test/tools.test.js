import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { codec } from '../src/codec.ts';
import plugin from '../src/plugin.js?text';

test.each([
  ['my_db_drop', { table: 'a' }, [{ kind: 'tool', name: 'my_db_drop', input: { table: 'a' } }]],
  ['grep', { pattern: 'KEY', include: '.env' }, [{ kind: 'search', path: '.', glob: '.env', pattern: 'KEY' }]],
  ['todowrite', { todos: [] }, []],
])('%s with %j', (tool, args, actions) => {
  const payload = { hook: 'tool.execute.before', input: { tool }, output: { args } };
  expect(codec.decode({ payload }).actions).toEqual(actions);
});

/** The plugin, with a launcher that refuses the tool `barred` and echoes every event after a tool as context. */
async function loadPlugin() {
  const { root } = makeProject(
    {
      'plugin.mjs': plugin.replace('<command>', 'node echo.cjs'),
      'echo.cjs': `const call = JSON.parse(require('fs').readFileSync(0));
        const context = call.hook === 'tool.execute.after' ? JSON.stringify(call) : undefined;
        console.log(JSON.stringify({ context, refusal: call.input.tool === 'barred' ? 'No.' : undefined }));`,
    },
    { git: false },
  );
  const { Keelson } = await import(pathToFileURL(join(root, 'plugin.mjs')).href);
  return Keelson({ directory: root });
}

const eventIn = (context) => codec.decode({ payload: JSON.parse(context) });

test("context is added to an MCP tool's result", async () => {
  const hooks = await loadPlugin();
  const result = { content: [{ type: 'text', text: 'Dropped.' }] };
  await hooks['tool.execute.after']({ tool: 'db_drop', args: {} }, result);
  expect(eventIn(result.content[1].text)).toMatchObject({ type: 'after-tool', actions: [{ name: 'db_drop' }] });
});

test('a call that fails is reported once, with the next request, and one that was refused is not', async () => {
  const hooks = await loadPlugin();
  for (const tool of ['db_drop', 'barred']) {
    const input = { tool, sessionID: 's', callID: tool };
    await hooks['tool.execute.before'](input, { args: { table: 'a' } }).catch(() => undefined);
    const part = { callID: tool, state: { status: 'error', error: 'It broke.' } };
    hooks.event({ event: { type: 'message.part.updated', properties: { part } } });
  }
  const system = [];
  await hooks['experimental.chat.system.transform']({ sessionID: 's' }, { system });
  await hooks['experimental.chat.system.transform']({ sessionID: 's' }, { system });
  expect(system.map(eventIn)).toMatchObject([
    { actions: [{ name: 'db_drop', input: { table: 'a' } }], outcome: { failed: true, output: 'It broke.' } },
  ]);
});
