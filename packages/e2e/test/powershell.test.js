// What hosts hand to PowerShell, and its completion, under the real `pwsh`.
import { findExecutable } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { callOf, HOSTS, hookOf } from '../windows/calls.js';
import { project, setUpInPlace } from './helpers.js';

const isMissing = !findExecutable('pwsh', process.env) && !process.env.KEELSON_TEST_POWERSHELL;
const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

const pwsh = (made, line, options) =>
  made.run('pwsh', ['-NoProfile', '-NonInteractive', '-Command', line], { ...options, env: QUIET });

/** Starts the hook in a subfolder, unless the host has a folder of its own for that. */
function fire(made, host, command) {
  const { eventName, payload } = callOf(host, 'command', made.root, command);
  const { line, startsIn } = hookOf(made.root, host, eventName);
  return pwsh(made, line, { cwd: startsIn || 'my café', input: JSON.stringify(payload) });
}

describe.skipIf(isMissing)('under PowerShell', () => {
  test.each(Object.keys(HOSTS))("%s's hook reads its payload and answers, in any script", async (host) => {
    const made = await setUpInPlace({ 'my café/a.txt': '' }, host);
    const stopped = fire(made, host, 'git reset --hard größe-大小');
    expect(stopped).toMatchObject({ exitCode: 0, stderr: '' });
    expect(JSON.stringify(JSON.parse(stopped.stdout))).toContain('`git reset --hard größe-大小` (git.reset-hard)');
    expect(fire(made, host, 'ls').stdout).not.toContain('Keelson');
  });

  test("Windsurf's older hooks block, which only exit code 2 does", async () => {
    const made = await setUpInPlace(
      { '.keelson/config.json': '{"hostOptions":{"windsurf":{"legacy":true}}}' },
      'windsurf',
    );
    const [{ powershell }] = JSON.parse(made.read('.windsurf/hooks.json')).hooks.pre_run_command;
    const exitCodes = ['git reset --hard', 'ls'].map((line) => {
      const payload = { agent_action_name: 'pre_run_command', tool_info: { command_line: line, cwd: made.root } };
      return pwsh(made, powershell, { input: JSON.stringify(payload) }).exitCode;
    });
    expect(exitCodes).toEqual([2, 0]);
  });

  test('completion offers commands, their verbs, options and choices', async () => {
    const made = project();
    made.write({ 'completion.ps1': (await made.cli('completion', 'powershell')).stdout });
    const typed = ['me', 'memory re', 'undo --l', 'completion p', 'memory add "a b" --ci', 'memory Rec'];
    const complete = `(TabExpansion2 "keelson $_" ($_.Length + 8)).CompletionMatches.CompletionText -join ' '`;
    const { stdout, stderr } = pwsh(
      made,
      `. ./completion.ps1; '${typed.join("','")}' | ForEach-Object { ${complete} }`,
    );
    expect(stderr).toBe('');
    expect(stdout.split('\n')).toEqual([
      'memory',
      'recall recent review',
      '--list',
      'powershell',
      '--cite',
      'recall recent',
    ]);
  });
});
