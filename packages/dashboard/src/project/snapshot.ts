// Puts a snapshot together. Its hosts, findings and counts are those of `status`, and its lists those of `memory review`.
import { basename } from 'node:path';
import { currentBranch, mainRoot, type Problem } from '@keelson/core';
import { status } from '@keelson/install';
import { isVault, listHandoffs, renderHandoff, reviewMemory } from '@keelson/memory';
import { diagnoseVault } from '@keelson/vault';
import type { Snapshot } from '../snapshot.ts';
import { decisionsOf, verdictOf, workOf } from './activity.ts';
import { graphOf } from './graph.ts';
import { hostsOf, tokensOf } from './hosts.ts';
import { entriesOf } from './memory.ts';
import { type Project, shownProblem } from './open.ts';
import { privatePartsOf } from './private.ts';
import { reportsOf, rulesOf } from './rules.ts';

type Knowledge = Pick<Snapshot, 'entries' | 'graph' | 'contradictions' | 'ruleCandidates' | 'handoffs' | 'unreadable'>;

const WITHHELD: Knowledge = { entries: [], graph: { concepts: [], edges: [] } };

async function setUpOf(
  project: Project,
): Promise<Pick<Snapshot, 'hosts' | 'findings' | 'counts' | 'rules' | 'presets'>> {
  const { hosts, findings, memory: counts, presets } = await status(project);
  const reports = reportsOf(project);
  const all: (Problem & { level: string })[] = [
    ...findings,
    ...(isVault(project.root) ? await diagnoseVault(project.memory) : []),
  ];
  // With no adapter, the diagnosis could only say that every host is unknown.
  const isChecked = project.adapters.length > 0;
  return {
    hosts: isChecked ? hostsOf(project, hosts, reports) : [],
    findings: isChecked ? all.map((found) => ({ level: found.level, text: shownProblem(found, project) })) : undefined,
    counts,
    rules: await rulesOf(project, reports),
    presets: presets.map(({ name, source, ref, commit }) => ({ name, source, ref, commit })),
  };
}

async function knowledgeOf(project: Project): Promise<Knowledge> {
  const { contradictions, ruleCandidates } = await reviewMemory(project.memory);
  const { handoffs, problems } = listHandoffs(project.memory);
  return {
    entries: await entriesOf(project),
    graph: await graphOf(project),
    contradictions,
    ruleCandidates,
    handoffs: handoffs.map((handoff) => ({
      task: handoff.task,
      written: handoff.written,
      text: renderHandoff(handoff),
    })),
    unreadable: problems.map((problem) => shownProblem(problem, project)),
  };
}

export async function snapshotOf(project: Project): Promise<Snapshot> {
  const { root, config, memory, command } = project;
  return {
    project: basename(mainRoot(root)),
    branch: currentBranch(root),
    at: memory.now().toISOString(),
    command,
    profile: config.profile,
    level: config.guard.level,
    ...(await setUpOf(project)),
    tokens: await tokensOf(project),
    ...(isVault(root) && !project.private ? WITHHELD : await knowledgeOf(project)),
    decisions: decisionsOf(project),
    verdict: verdictOf(project),
    work: workOf(project),
    isVault: isVault(root),
    private: project.private ? await privatePartsOf(project) : undefined,
  };
}
