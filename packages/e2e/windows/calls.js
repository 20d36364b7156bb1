// Each host's hook line and payloads, for tests that hand them to a Windows shell. It imports Node's modules only.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const payloads = join(import.meta.dirname, '../../../fixtures/payloads');

/** The file that holds a host's hooks, and the names of its payloads. */
export const HOSTS = {
  antigravity: {
    settings: '.agents/hooks.json',
    startsIn: '.agents',
    start: 'antigravity/SessionStart',
    command: 'antigravity/PreToolUse-run_command',
    write: 'antigravity/PreToolUse-write_to_file',
  },
  claude: {
    settings: '.claude/settings.json',
    start: 'claude-code/SessionStart-startup',
    command: 'claude-code/PreToolUse-Bash',
    afterCommand: 'claude-code/PostToolUse-Bash',
    write: 'claude-code/PreToolUse-Write',
    afterWrite: 'claude-code/PostToolUse-Write',
    afterRead: 'claude-code/PostToolUse-Read',
  },
  codex: {
    settings: '.codex/hooks.json',
    start: 'codex/SessionStart-startup',
    command: 'codex/PreToolUse-Bash',
    write: 'codex/PreToolUse-apply_patch',
  },
  copilot: {
    settings: '.github/hooks/keelson.json',
    start: 'copilot-cli/sessionStart',
    command: 'copilot-cli/preToolUse-bash',
    write: 'copilot-cli/preToolUse-create',
  },
  cursor: {
    settings: '.cursor/hooks.json',
    start: 'cursor/sessionStart',
    command: 'cursor/preToolUse-Shell',
    write: 'cursor/preToolUse-Write',
  },
  gemini: {
    settings: '.gemini/settings.json',
    // Its context comes with the first prompt.
    start: 'gemini/BeforeAgent',
    command: 'gemini/BeforeTool-run_shell_command',
    write: 'gemini/BeforeTool-write_file',
  },
  opencode: {
    settings: '.opencode/plugins/keelson.js',
    start: 'opencode/start',
    command: 'opencode/before-bash',
    write: 'opencode/before-write',
  },
  windsurf: {
    settings: '.devin/hooks.v1.json',
    start: 'devin/SessionStart',
    command: 'devin/PreToolUse-exec',
    write: 'devin/PreToolUse-write',
  },
};

const TARGET_KEYS = ['command', 'CommandLine', 'file_path', 'filePath', 'path', 'TargetFile'];

/** A captured call, made in `folder`, with `target` as its command line or its file. */
export function callOf(host, kind, folder, target) {
  const name = HOSTS[host][kind];
  const payload = JSON.parse(readFileSync(join(payloads, `${name}.json`), 'utf8'), (key, value) => {
    if (typeof value !== 'string') return value;
    if (value.startsWith('*** Begin Patch')) return `*** Begin Patch\n*** Add File: ${target}\n+one\n*** End Patch\n`;
    return TARGET_KEYS.includes(key) ? target : value.replace(/^\/repo/, () => folder);
  });
  return { eventName: name.split('/')[1].split('-')[0], payload };
}

/** The line that `init` wrote for an event, and the folder of the project in which the host starts it. */
export function hookOf(root, host, eventName) {
  const { settings, startsIn = '' } = HOSTS[host];
  const line = readFileSync(join(root, settings), 'utf8')
    .match(/"node (?:[^"\\]|\\.)*"/g)
    .map((quoted) => JSON.parse(quoted))
    .find((command) => command.endsWith(` hook ${host} ${eventName}`) || command.endsWith(` hook ${host}`));
  return { line, startsIn };
}
