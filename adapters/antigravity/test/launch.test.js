import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';

function setUp() {
  const project = makeProject();
  project.run(process.execPath, [join(import.meta.dirname, '../dist/bin.js'), 'init']);
  return project;
}

test('the hook works when its line is split at spaces and no shell reads it, as on Windows', () => {
  const project = setUp();
  const [{ hooks }] = JSON.parse(project.read('.agents/hooks.json')).keelson.PreToolUse;
  const [, ...args] = hooks[0].command.split(' ');
  const toolCall = { name: 'run_command', args: { CommandLine: 'git reset --hard' } };
  const input = JSON.stringify({ toolCall, workspacePaths: [project.root] });
  expect(project.run(process.execPath, args, { cwd: '.agents', input }).stdout).toContain('git.reset-hard');
});

test('started outside the project, the MCP server says what to do, and that works', () => {
  const project = setUp();
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;
  const start = (args, cwd) => project.run(process.execPath, args, { cwd, input });
  const { args } = JSON.parse(project.read('.agents/mcp_config.json')).mcpServers.keelson;
  expect(start(args, '.').stdout).toContain('memory_recall');
  expect(start(args, '..')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('PROJECT/.keelson/hooks/launch.cjs, mcp and serve'),
  });
  const launcher = join(project.root, '.keelson/hooks/launch.cjs');
  expect(start([launcher, 'mcp', 'serve'], '..').stdout).toContain('memory_recall');
});
