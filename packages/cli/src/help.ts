import type { Operation } from '@keelson/core';

const DAILY: Record<string, string> = {
  status: 'Show the hosts, rules, guard and memory of this project',
  sync: "Compile the rules and skills into each host's files",
  check: 'Check what a change introduced, before a commit or in CI',
  'memory …': 'Add, recall, verify and review what the project knows',
  'task …': "Keep a branch's notes, and close them into memory",
  'guard …': 'Check a command, scan for secrets, or undo an accident',
  'loop …': 'Keep an agent working until the checks pass',
  'bridge …': 'Give a task or a review to another agent',
  doctor: 'Find what is broken. --live proves it on the real hosts',
  dashboard: 'See it all on one page',
};

const GROUPS: Record<string, string[]> = {
  'Set up': ['init', 'trust', 'uninstall', 'rules', 'preset', 'cloud', 'mcp', 'plugin'],
  Knowledge: ['boot', 'journal', 'handoff', 'graph', 'embeddings', 'insight', 'import'],
  Methods: ['skills', 'workflow', 'think', 'lens', 'findings', 'evolve', 'validate'],
  Aliases: ['wrap', 'close', 'fix', 'plan'],
  Personal: ['vault', 'capture', 'draft', 'secret', 'completion'],
};

const table = (rows: string[][], least = 0) => {
  const width = Math.max(least, ...rows.map(([name = '']) => name.length));
  return rows.map(([name = '', text]) => `  ${name.padEnd(width)}  ${text}`).join('\n');
};

export function overview(command: string): string {
  return [
    `${command} gives every coding agent the same rules, guard and memory.`,
    table(Object.entries(DAILY), 10),
    table(
      Object.entries(GROUPS).map(([title, names]) => [title, names.join(', ')]),
      10,
    ),
    `Examples:\n  ${command} init\n  ${command} memory add "Staging shares its queue" --type gotcha`,
    'Everywhere: -C <dir>, --json, --yes, --help',
  ].join('\n\n');
}

/** The commands under a noun such as `memory`, or undefined if it is not one. */
export function topicHelp(command: string, topic: string, operations: readonly Operation[]): string | undefined {
  const rows = operations
    .filter(({ name }) => name.startsWith(`${topic} `))
    .map(({ name, description }) => [name, description]);
  if (topic === 'mcp')
    rows.push(['mcp serve', 'Serve the tools over stdio. Config chooses the first toolsets under mcp.toolsets.']);
  return rows.length > 0 ? `${table(rows)}\n\nExamples: ${command} ${rows[0]?.[0]} --help` : undefined;
}
