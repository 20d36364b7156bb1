// The example adapter's way from a copy of its sources to a refusal in somebody's project.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fireHook, makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { workspace } from '../test/helpers.js';
import { commandIn, npm, projectWith, readJson, tarball } from './helpers.js';

const example = join(workspace, 'examples/adapter-skiff');

/** What the adapter's author does. Returns the path of its tarball. */
async function publish() {
  const author = makeProject({}, { git: false });
  cpSync(example, author.root, { recursive: true });
  const tools = ['@keelson/adapter-kit', '@keelson/testkit', 'keelson'].map(tarball);
  await npm(author.root, 'install', '--save-dev', '--ignore-scripts', ...tools);
  await npm(author.root, 'run', 'build');
  const report = author.run(commandIn(author.root, 'vitest'), ['run', '--reporter=json']);
  expect(JSON.parse(report.stdout), report.stdout).toMatchObject({ success: true, numPassedTests: 8 });
  const { stdout: name } = await npm(author.root, 'pack', '--silent');
  return join(author.root, name);
}

test('an adapter is built outside the workspace, conforms, guards a project, and has its faults named', async () => {
  const published = await publish();
  const project = await projectWith('@keelson/adapter-codex');
  await npm(project.root, 'install', '--ignore-scripts', published);
  project.write({
    'AGENTS.md': 'Store money as whole cents.\n',
    '.keelson/config.json': JSON.stringify({ adapters: ['keelson-adapter-skiff'] }),
  });
  const keelson = (...args) => project.run(commandIn(project.root, 'keelson-codex'), args);

  expect(keelson('init', '--hosts', 'skiff').exitCode).toBe(2);
  expect(keelson('trust', '--yes').stdout).toContain('keelson-adapter-skiff');
  expect(keelson('init', '--hosts', 'codex,skiff')).toMatchObject({ exitCode: 0, stderr: '' });
  expect(project.read('SKIFF.md')).toContain('whole cents');

  const captured = readJson(example, 'test/payloads/beforeTool-shell.json');
  const replyTo = (command) =>
    JSON.parse(fireHook(project, 'skiff', { payload: { ...captured, input: { command } } }).stdout);
  expect(replyTo('git status')).toEqual({});
  expect(replyTo('git reset --hard').refuse).toContain('git.reset-hard');

  project.write({
    'malformed.mjs': `import { skiff } from 'keelson-adapter-skiff';
export default { ...skiff, instructions: undefined };`,
    '.keelson/config.json': JSON.stringify({ adapters: ['./malformed.mjs'] }),
  });
  keelson('trust', '--yes');
  expect(keelson('sync')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"instructions" is missing') });
});
