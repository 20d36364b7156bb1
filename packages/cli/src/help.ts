import type { Operation } from '@keelson/core';

const TOPICS: Record<string, string> = {
  rules: 'See what each host loads.',
  guard: 'Check commands, scan for secrets, and undo an accident.',
  memory: 'Add, recall, verify and curate what the project knows.',
  loop: 'Keep an agent working until the checks pass.',
  bridge: 'Give a task or a review to another agent.',
  workflow: 'Follow a method whose steps are checked.',
  lens: 'Take up a role or a way of thinking.',
  evolve: 'Propose and apply changes to skills and rules.',
  insight: 'Learn from the code and its history.',
  vault: 'Keep, sync and curate your personal memory.',
  secret: 'Use a secret without seeing it.',
  findings: 'Check and merge review reports.',
  graph: 'Explore and repair the concepts that records link.',
  embeddings: 'Install the model for search by meaning.',
  task: "Keep a branch's notes.",
  handoff: 'Pass work on to another agent.',
  mcp: 'Serve the tools over stdio: `mcp serve`.',
};

const table = (rows: [string, string][]) => {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join('\n');
};

export function overview(command: string, operations: readonly Operation[]): string {
  const single = operations
    .filter(({ name }) => !name.includes(' '))
    .map(({ name, description }): [string, string] => [name, description.replace(/[:.] .*|, and .*/, '.')]);
  return [
    `${command} gives every coding agent the same rules, guard and memory.`,
    table([...single, ...Object.entries(TOPICS).map(([name, text]): [string, string] => [`${name} …`, text])]),
    `Examples:\n  ${command} init\n  ${command} memory add "Staging shares its queue" --type gotcha\n  ${command} guard check -- git reset --hard`,
    'Everywhere: -C <dir>, --json, --yes, --help',
  ].join('\n\n');
}

/** The commands under a noun such as `memory`, or undefined if it is not one. */
export function topicHelp(command: string, topic: string, operations: readonly Operation[]): string | undefined {
  const rows = operations
    .filter(({ name }) => name.startsWith(`${topic} `))
    .map(({ name, description }): [string, string] => [name, description]);
  if (topic === 'mcp')
    rows.push(['mcp serve', 'Serve the tools over stdio. Config chooses the toolsets under mcp.toolsets.']);
  return rows.length > 0 ? `${table(rows)}\n\nExamples: ${command} ${rows[0]?.[0]} --help` : undefined;
}
