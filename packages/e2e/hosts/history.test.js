// What each real host writes of a conversation, read back by its adapter.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBounded } from '@keelson/loop';
import { withScriptedHost } from '@keelson/probe';
import { readHistory } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { setUp } from '../test/helpers.js';
import { probeOf, realHosts } from './drive.js';

const LAUNCHER = '.keelson/hooks/launch.cjs';
const PROMPT = 'The fare check fails. From now on, keep fares in cents.';
const CHECK = `node check.cjs 'in cents' "of a euro"`;
const CHECK_SCRIPT = `const found = require('fs').existsSync('fare.txt');
console.log(found ? 'The fare is set.' : 'There is no fare.');
process.exitCode = found ? 0 : 3;`;

const WRITES = {
  claude: (path) => ({ name: 'Write', input: { file_path: path, content: '250' } }),
  codex: (path) => ({
    name: 'exec_command',
    input: { cmd: `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+250\n*** End Patch\nEND` },
  }),
  copilot: (path) => ({ name: 'create', input: { path, file_text: '250' } }),
  gemini: (path) => ({ name: 'write_file', input: { file_path: path, content: '250' } }),
  opencode: (path) => ({ name: 'write', input: { filePath: path, content: '250' } }),
};

/** Goes at the end of the launcher, and keeps what the hooks are told. */
const LISTENER = `{
  const files = require('node:fs');
  const read = files.readSync;
  const pieces = [];
  files.readSync = (file, piece, ...more) => {
    const length = read(file, piece, ...more);
    if (file !== 0) return length;
    pieces.push(Buffer.from(piece.subarray(0, length)));
    const call = length === 0 && { payload: JSON.parse(Buffer.concat(pieces)), eventName: process.argv.at(-1) };
    if (call) files.appendFileSync(__dirname + '/heard.jsonl', JSON.stringify(call) + '\\n');
    return length;
  };
}`;

function bytesUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => [parentPath, name, readFileSync(join(parentPath, name), 'base64')]);
}

test.for(realHosts)('a conversation in $name is read back step by step', async (adapter) => {
  const project = await setUp({ 'check.cjs': CHECK_SCRIPT, 'AGENTS.md': 'Always be on time.\n' }, adapter.id);
  project.write({ [LAUNCHER]: project.read(LAUNCHER) + LISTENER, '.env': 'PORT_PASSWORD=made-up\n' });
  expect((await project.cli('memory', 'add', 'The fare check fails when fares are not in cents.')).exitCode).toBe(0);
  const { shell } = adapter.probe;
  const fare = join(project.root, 'fare.txt');
  // The guard refuses the second command.
  const script = [shell(CHECK), shell('cat .env'), WRITES[adapter.id](fare), shell(CHECK), 'It passes.'];
  const probe = probeOf(adapter, project, script);

  await withScriptedHost(probe, async ({ args, env, requests }) => {
    // This also stops a hook that outlives its host, and would go on writing to the home.
    const host = await runBounded([probe.executable, ...args], { cwd: project.root, env, seconds: 100, input: PROMPT });
    expect(requests.length, host.output).toBe(script.length);

    const before = bytesUnder(env.HOME);
    const { conversations, skipped } = await readHistory(adapter, { root: project.root, env });
    expect(bytesUnder(env.HOME)).toEqual(before);
    expect(skipped).toEqual({});

    const [firstCall] = project.read('.keelson/hooks/heard.jsonl').split('\n');
    const { session } = adapter.codec.decode(JSON.parse(firstCall));
    const steps = [
      { kind: 'prompt', text: PROMPT },
      { kind: 'command', command: CHECK, failed: true, output: expect.stringContaining('There is no fare.') },
      { kind: 'change', path: fare },
      { kind: 'command', command: CHECK, failed: false, output: expect.stringContaining('The fare is set.') },
      { kind: 'answer', text: 'It passes.' },
    ];
    expect(conversations).toEqual([{ id: session, steps: steps.map((step) => ({ ...step, at: expect.any(String) })) }]);
  });
});
