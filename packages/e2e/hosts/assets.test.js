// What was written for Claude Code alone, as the other real hosts offer it to the model.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProbe } from '@keelson/probe';
import { describe, expect, test } from 'vitest';
import { servers, skill, subagent } from '../test/assets.js';
import { inPlace, occurrences } from '../test/helpers.js';
import { probeOf, realHosts } from './drive.js';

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
  const project = inPlace(FOR_CLAUDE, realHosts.map(({ id }) => id).join());
  project.keelson('trust', '--yes');
  project.keelson('sync');
  project.commit();
  return project.clone();
}

/** Gemini offers a project's subagent once a person has acknowledged it. This is where it keeps that answer. */
function acknowledged(project) {
  const purser = createHash('sha256').update(project.read('.gemini/agents/purser.md')).digest('hex');
  return { '.gemini/acknowledgments/agents.json': JSON.stringify({ [project.root]: { purser } }) };
}

function run(adapter, script, { prompt, args = [] } = {}) {
  const project = carried();
  function launch(setting) {
    const usual = adapter.probe.launch(setting);
    return {
      args: [...usual.args, ...args],
      env: { ...usual.env, LEDGER_NAME: 'harbour' },
      files: { ...usual.files, ...acknowledged(project) },
    };
  }
  return runProbe({ ...probeOf(adapter, project, script), recipe: { ...adapter.probe, launch }, prompt });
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
