// What `diagnose` looks at. The guard and the index are loaded on demand, so that installing needs neither.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, count, type LoadedConfig, layout, localFile, type Problem, statOf } from '@keelson/core';
import { explainRules } from '@keelson/rules';
import type { SearchIndex } from '@keelson/search';
import { applyRecoverably } from './apply.ts';
import { noNode, trustProblemsOf } from './host-states.ts';
import { leftAlone } from './hosts.ts';
import { withMemory } from './memory.ts';
import { choiceOf, type ProjectPlan } from './plan.ts';
import { isSetUp, NOT_SET_UP, type Project } from './project.ts';

export interface Found extends Problem {
  level: 'error' | 'warning' | 'fixed';
}

/** The config, and the plan that follows from it, which is made once. */
export type Examined = LoadedConfig & { plan(): Promise<ProjectPlan> };

type Check = (project: Project, examined: Examined, fix: boolean) => Promise<Found[]>;

export const as = (level: Found['level'], problems: readonly Problem[]) =>
  problems.map((problem) => ({ level, ...problem }));

async function isSound(path: string): Promise<boolean> {
  const { openIndex } = await import('@keelson/search');
  let index: SearchIndex | undefined;
  try {
    index = openIndex(path);
    return index.isSound();
  } catch {
    return false;
  } finally {
    index?.close();
  }
}

function describeDrift({ before, after }: Change): string {
  if (before === undefined) return 'This generated file is missing.';
  return after === undefined ? 'This generated file is no longer needed.' : 'This file is out of date.';
}

export const checks: Record<string, Check> = {
  async config(_, { config, problems, warnings, sensitive }) {
    const faults = (await import('@keelson/guard')).customRuleFaults(config.guard.rules);
    const untrusted = sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name);
    return [
      ...as('error', [
        ...problems,
        ...faults.map(({ id, fault }) => ({
          file: layout.config,
          message: `The custom rule ${id} cannot be applied: ${fault}.`,
          remedy: 'Correct its pattern.',
        })),
      ]),
      ...as('warning', [
        ...warnings,
        ...(untrusted.length > 0
          ? [
              {
                file: layout.config,
                message: `Ignored until trusted: ${untrusted.join(', ')}.`,
                remedy: 'Run `keelson trust`.',
              },
            ]
          : []),
      ]),
    ];
  },

  async files(project, { config, problems, plan }, fix) {
    // A vault has generated files only if its owner set it up for agents too.
    if (!isSetUp(project)) return statOf(join(project.root, layout.vault)) ? [] : as('error', [NOT_SET_UP]);
    if (problems.length > 0) return [];
    const planned = await plan();
    const blockers = [...planned.problems, ...planned.conflicts];
    const fixes = fix && blockers.length === 0;
    if (fixes) planned.warnings.push(...applyRecoverably(project, 'sync', planned.changes));
    const drift = planned.drift.map((change) => ({
      file: change.path,
      message: describeDrift(change),
      remedy: fixes ? undefined : 'Run `keelson sync`.',
    }));
    return [
      ...as('error', blockers),
      ...as(fixes ? 'fixed' : 'error', planned.problems.length > 0 ? [] : drift),
      ...as('warning', [...planned.warnings, ...planned.ignored, ...leftAlone(project, config.hosts)]),
    ];
  },

  async duplicates(project, { config }) {
    const reports = explainRules(choiceOf(project, config));
    const remedy = 'Keep that text in one of them. `keelson rules explain` shows which hosts load each.';
    return as(
      'warning',
      reports.flatMap(({ name, duplicates }) =>
        duplicates.map((twice) => ({
          message: `${name} gets ${count(twice.lines, 'line')} from both ${twice.files.join(' and ')}.`,
          remedy,
        })),
      ),
    );
  },

  async hooks({ root }, _, fix) {
    const { readLog, clearLog } = await import('@keelson/guard-project/hook');
    const errors = readLog(root, 'errors');
    const last = errors.at(-1);
    if (fix) clearLog(root, 'errors');
    const message = `Hooks hit ${count(errors.length, 'internal error')}. The last, from ${last?.host} at ${last?.at}: ${last?.message}`;
    return last
      ? as(fix ? 'fixed' : 'error', [
          { message, remedy: fix ? undefined : 'Once the cause is mended, clear this with `keelson doctor --fix`.' },
        ])
      : [];
  },

  async hosts(project, { config }) {
    const served = project.adapters.filter(({ id }) => config.hosts.includes(id));
    const withoutNode = config.hosts.length > 0 && noNode(project);
    const untrusted = served.flatMap((adapter) => trustProblemsOf(project, adapter));
    return [
      ...as('error', withoutNode ? [withoutNode] : []),
      ...as(
        'warning',
        untrusted.map(({ isOff: _, ...problem }) => problem),
      ),
    ];
  },

  async index({ root }, _, fix) {
    const file = `${layout.local}/index.db`;
    if (!statOf(join(root, file)) || (await isSound(join(root, file)))) return [];
    if (fix) for (const ending of ['', '-wal', '-shm']) rmSync(localFile(root, `index.db${ending}`), { force: true });
    return as(fix ? 'fixed' : 'warning', [
      {
        file,
        message: 'The search index is damaged.',
        remedy: fix ? undefined : 'It is only a cache: `keelson doctor --fix` makes a new one.',
      },
    ]);
  },

  async memory(project) {
    const { listEntries } = await import('@keelson/memory');
    const entries = await withMemory(project, (memory) => listEntries(memory, { groups: undefined }));
    const files = new Map<string, string>();
    const twins = entries
      .filter(({ place }) => place === 'records')
      .flatMap(({ id, file }) => {
        const other = files.get(id);
        files.set(id, file);
        return other ? [{ file, message: `${other} has the id "${id}" too.`, remedy: 'Change one.' }] : [];
      });
    return as('error', [...entries.flatMap(({ problem }) => problem ?? []), ...twins]);
  },
};
