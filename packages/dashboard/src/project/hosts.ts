// How each host stands, and the tokens that Keelson adds to a conversation.
import { join } from 'node:path';
import { bootContext } from '@keelson/boot';
import { readSkills, readSpecialists } from '@keelson/content/skills';
import { type Config, estimateTokens, type Operation, readText } from '@keelson/core';
import type { HostState } from '@keelson/install';
import type { HostReport } from '@keelson/rules';
import type { ShownHost, Snapshot } from '../snapshot.ts';
import { type Project, shownProblem, withCommand } from './open.ts';

function alwaysOnTokens(root: string, report: HostReport | undefined): number {
  const files = report?.files.filter(({ when }) => when === 'always') ?? [];
  const texts = new Set(files.map(({ file }) => readText(join(root, file), file)));
  return estimateTokens([...texts].join('\n'));
}

export function hostsOf(project: Project, states: readonly HostState[], reports: readonly HostReport[]): ShownHost[] {
  return states.map(({ id, name, state, reason, step, file, lastFired }) => {
    const adapter = project.adapters.find((candidate) => candidate.id === id);
    const { evidence = 'unknown', asks = false, partial = [], gaps = [] } = adapter ?? {};
    const report = reports.find((candidate) => candidate.id === id);
    return {
      name,
      state,
      advice: reason && shownProblem({ file, message: reason, remedy: step }, project),
      lastFired,
      evidence,
      asks,
      partial,
      gaps: gaps.map((gap) => withCommand(gap, project)),
      ruleTokens: alwaysOnTokens(project.root, report),
    };
  });
}

function toolTokens(operations: readonly Operation[], { mcp }: Config): number {
  const chosen = ['default', ...mcp.toolsets];
  const tools = operations
    .filter(({ toolset }) => toolset && (chosen.includes(toolset) || chosen.includes('all')))
    .map(({ name, description, input }) => ({ name, description, input }));
  // A run of JSON's marks costs about one token.
  return estimateTokens(JSON.stringify(tools).replace(/[^\w\s]+/g, ','));
}

function listingTokens(items: { name: string; description: string }[]): number {
  return estimateTokens(items.map(({ name, description }) => `${name}: ${description}`).join('\n'));
}

export async function tokensOf({ root, config, memory, operations }: Project): Promise<Snapshot['tokens']> {
  const ignored = { problems: [], warnings: [] };
  const boot = await bootContext(memory, { budget: config.budgets.boot });
  return [
    { name: 'Boot context', tokens: boot.tokens },
    ...(operations ? [{ name: 'MCP tools', tokens: toolTokens(operations, config) }] : []),
    { name: 'Skill descriptions', tokens: listingTokens(readSkills(root, config.skills, ignored)) },
    { name: 'Specialist descriptions', tokens: listingTokens(readSpecialists(root, config.specialists, ignored)) },
  ];
}
