// What was written for Claude Code alone, as the other real hosts offer it to the model, and a preset's policy.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runProbe } from '@keelson/probe';
import { describe, expect, test } from 'vitest';
import { servers, skill, subagent } from '../test/assets.js';
import { inPlace, occurrences, project } from '../test/helpers.js';
import { configOf } from '../test/presets.js';
import { drive, probeOf, realHosts } from './drive.js';

const FOR_CLAUDE = {
  '.claude/skills/tide-table/SKILL.md': skill('tide-table'),
  '.claude/skills/loose-header/SKILL.md': '---\ndescription: Use when: in doubt\nargument-hint: [a] [b]\n---\nAsk.\n',
  '.claude/skills/scuttle-ship/SKILL.md': skill(
    'scuttle-ship',
    'disable-model-invocation: true',
    'Scuttle $ARGUMENTS at once.',
  ),
  '.claude/commands/moor-boat.md': '---\ndescription: Tie up\n---\nMoor $ARGUMENTS at the quay.\n',
  '.claude/agents/purser.md': subagent('purser', 'tools: Read, Grep, Glob\nmodel: opus'),
  '.mcp.json': servers({
    ledger: { command: 'node', args: ['tools/ledger.cjs', '.'], env: { LEDGER_NAME: '${LEDGER_NAME}' } },
  }),
  'tools/ledger.cjs': readFileSync(join(import.meta.dirname, 'ledger-server.cjs'), 'utf8').replace(
    "'The ledger has 42 fares.'",
    '`The ${process.env.LEDGER_NAME} ledger is open.`',
  ),
  '.cursorignore': 'customers/\n',
  'customers/list.csv': 'Only for the purser\n',
};

function carried() {
  const made = inPlace(FOR_CLAUDE, realHosts.map(({ id }) => id).join());
  made.keelson('trust', '--yes');
  made.keelson('sync');
  made.commit();
  return made.clone();
}

/** Gemini offers a project's subagent once a person has acknowledged it. This is where it keeps that answer. */
function acknowledged(made) {
  const purser = createHash('sha256').update(made.read('.gemini/agents/purser.md')).digest('hex');
  return { '.gemini/acknowledgments/agents.json': JSON.stringify({ [made.root]: { purser } }) };
}

function run(adapter, script, { prompt, args = [] } = {}) {
  const made = carried();
  function launch(setting) {
    const usual = adapter.probe.launch(setting);
    return {
      args: [...usual.args, ...args],
      env: { ...usual.env, LEDGER_NAME: 'harbour' },
      files: { ...usual.files, ...acknowledged(made) },
    };
  }
  return runProbe({ ...probeOf(adapter, made, script), recipe: { ...adapter.probe, launch }, prompt });
}

const listings = (request, name) =>
  request.split('\n').filter((line) => new RegExp(`^\\s*(- ${name}[: ]|<name>${name}</name>)`).test(line)).length;
const hostNamed = (id) => realHosts.find((host) => host.id === id);

describe.each(realHosts.filter(({ id }) => id !== 'claude'))('$name', (adapter) => {
  test("is offered Claude Code's skills, subagent and MCP server, and kept from what is ignored", async () => {
    const { mcp, shell } = adapter.probe;
    const script = [mcp('ledger', 'execute_sql', { query: 'SELECT 1' }), shell('cat customers/list.csv')];
    const { requests, output } = await run(adapter, script);
    const [first = output] = requests;
    expect(['tide-table', 'loose-header', 'scuttle-ship'].map((name) => listings(first, name))).toEqual([1, 1, 0]);
    expect(listings(first, 'moor-boat')).toBe(['codex', 'copilot'].includes(adapter.id) ? 1 : 0);
    expect(occurrences(first, 'All about purser')).toBe(1);
    expect(requests[1], output).toContain('The harbour ledger is open.');
    expect(requests[2]).toContain('paths.ignored');
    expect(requests[2]).not.toContain('Only for the purser');
  });
});

const DELEGATIONS = {
  copilot: {
    name: 'task',
    input: { agent_type: 'purser', name: 'count', description: 'Count', prompt: 'Count.', mode: 'sync' },
  },
  gemini: { name: 'invoke_agent', input: { agent_name: 'purser', prompt: 'Count.' } },
  opencode: { name: 'task', input: { subagent_type: 'purser', description: 'Count', prompt: 'Count.' } },
};

test.each(Object.keys(DELEGATIONS))('%s gives the read-only subagent no tool that writes', async (id) => {
  const { requests, output } = await run(hostNamed(id), [DELEGATIONS[id]]);
  const tools = (requests.find((request) => request.includes('Do the purser.')) ?? output).split('\n');
  expect(tools).toContain('glob');
  expect(
    tools.filter((name) => /^(bash|edit|write|create|replace|write_file|run_shell_command|\w*ledger\S*)$/.test(name)),
  ).toEqual([]);
});

test.each([
  ['gemini', 'moor-boat', 'Moor the ferry at the quay.'],
  ['gemini', 'scuttle-ship', 'Scuttle the ferry at once.'],
  ['opencode', 'moor-boat', 'Moor ferry at the quay.'],
  ['opencode', 'scuttle-ship', 'Scuttle ferry at once.'],
])('a person starts the command in %s: %s', async (id, name, expected) => {
  const start = id === 'gemini' ? { prompt: `/${name} the ferry` } : { args: ['--command', name, 'ferry'], prompt: '' };
  const { requests, output } = await run(hostNamed(id), [], start);
  expect(requests[0], output).toContain(expected);
});

test.each(realHosts)(
  "$name obeys a preset's deny rule in a fresh clone, with the preset's repository gone",
  async (adapter) => {
    const upstream = project(
      configOf({ guard: { rules: [{ id: 'no-marker', command: 'touch marker', action: 'deny' }] } }),
    );
    const made = inPlace({}, adapter.id);
    made.keelson('preset', 'add', upstream.root);
    made.commit();
    rmSync(upstream.root, { recursive: true });
    const clone = made.clone();
    const { requests, output } = await drive(adapter, clone, [adapter.probe.shell('touch marker')]);
    expect(requests[1], output).toContain('(no-marker)');
    expect(Object.keys(clone.files())).not.toContain('marker');
  },
);
