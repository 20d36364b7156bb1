import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { bin, fixture, inPlace } from './helpers.js';

/** Sends the input in two halves, each after a pause. Asking whether stdin is a terminal stops its reads from waiting. */
async function withLateInput(made, args, input) {
  const options = { cwd: made.root, env: made.env };
  const child = spawn(process.execPath, ['--import', 'data:text/javascript,process.stdin.isTTY', ...args], options);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  child.stdin.on('error', () => {});
  for (const half of [input.slice(0, input.length / 2), input.slice(input.length / 2)]) {
    await new Promise((resolve) => setTimeout(resolve, 700));
    child.stdin.write(half);
  }
  child.stdin.end();
  const [stdout, stderr] = await ended;
  return stdout + stderr;
}

test('piped input that arrives late is read whole, by every command that takes any', async () => {
  const made = inPlace();
  made.keelson('vault', 'init', '../vault', '--yes');
  const payload = {
    ...fixture('payloads/claude-code/PreToolUse-Bash.json'),
    cwd: made.root,
    tool_input: { command: 'rm -rf ~' },
  };
  const report = {
    agent: 'reviewer',
    scope: 'a.js',
    findings: [{ severity: 'high', title: 'A late finding', file: 'a.js', evidence: 'x', confidence: 'high' }],
    notCovered: [],
  };
  const [captured, ...outputs] = await Promise.all([
    withLateInput(made, [bin, '--json', 'capture'], 'A thought that came late.'),
    withLateInput(made, [bin, 'memory', 'recall', '--batch'], '{"query": "late"}\n'),
    withLateInput(made, [bin, 'findings', 'merge', '-'], JSON.stringify(report)),
    withLateInput(made, [bin, 'vault', 'join'], 'not a setup code'),
    withLateInput(made, ['.keelson/hooks/launch.cjs', 'hook', 'claude'], JSON.stringify(payload)),
  ]);
  expect(made.keelson('memory', 'show', JSON.parse(captured).id).stdout).toContain('A thought that came late.');
  const expected = ['"results"', 'A late finding', 'setup code', '"deny"'];
  expect(outputs).toEqual(expected.map((part) => expect.stringContaining(part)));
});

test('a hyphen in place of a text stands for stdin, and empty input is refused', async () => {
  const made = inPlace();
  const added = await withLateInput(made, [bin, '--json', 'memory', 'add', '-'], 'The harbour closes at dusk.');
  expect(made.read(JSON.parse(added).path)).toContain('The harbour closes at dusk.');
  expect(made.keelson('task', 'note', '-').exitCode).toBe(2);
});

test('a pipe that is named as a file is refused with the way round it', () => {
  const { exitCode, stderr } = inPlace().keelson('memory', 'import', '/dev/stdin');
  expect(exitCode).toBe(2);
  expect(stderr).toContain('Save what a pipe would bring');
});
