// What the MCP server says of each tool, from which a client decides whether to ask first.
import { operations } from '@keelson/operations';
import { expect, test } from 'vitest';
import { bin, project } from './helpers.js';

test('every tool that writes declares its hints', () => {
  const writing = operations.filter(({ toolset, audience, readOnly }) => toolset && audience === 'anyone' && !readOnly);
  expect(writing.filter(({ hints }) => !hints).map(({ name }) => name)).toEqual([]);
});

test('a tool is called harmless only if it reads or adds, and stays on this machine', () => {
  const made = project({ '.keelson/config.json': '{ "version": 1, "mcp": { "toolsets": ["all"] } }' });
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;
  const { tools } = JSON.parse(made.run(process.execPath, [bin, 'mcp', 'serve'], { input }).stdout).result;
  const hints = tools.map(({ name, annotations }) => [name, [annotations.destructiveHint, annotations.openWorldHint]]);
  expect(Object.fromEntries(hints)).toMatchObject({
    memory_recall: [false, false],
    memory_add: [false, false],
    task_note: [false, false],
    memory_edit: [true, false],
    handoff_write: [true, false],
    secret_check: [false, true],
    loop_check: [true, true],
  });
});
