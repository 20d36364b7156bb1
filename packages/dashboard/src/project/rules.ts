// Each rule and instruction file, with its checks and the hosts that get it.
import { type Activation, collecting, groupBy } from '@keelson/core';
import { listChecks } from '@keelson/rule-checks';
import { explainRules, type HostReport, readPresetRules, readRules } from '@keelson/rules';
import type { ShownRule } from '../snapshot.ts';
import type { Project } from './open.ts';

type Way = HostReport['rules'][number]['via'] | HostReport['sources'][number]['how'];
type Reach = Omit<ShownRule, 'checks'>;

const WAYS: Record<Way, string> = {
  root: 'in its root file',
  file: 'as a rule file of its own',
  copy: 'as a rule file of its own',
  hook: 'by the hook',
  pointer: 'by name, to read when needed',
  native: 'reads it where it is',
  equivalent: 'has its text from other files',
  import: 'by an import',
  setting: 'by a setting',
  omitted: 'has no form for it',
  withheld: 'it is not for this host',
};

const scopeOf = ({ when, paths }: Pick<Activation, 'when' | 'paths'>): string =>
  when === 'paths' ? paths.join(', ') : when;

function arrival(name: string, way: Way = 'withheld', reason?: string): ShownRule['hosts'][number] {
  return { name, gets: way !== 'omitted' && way !== 'withheld', how: reason ?? WAYS[way] };
}

/** What each host loads. A faulty rule leaves this empty, and is among the findings. */
export function reportsOf({ root, config, adapters, knownHosts }: Project): HostReport[] {
  return collecting([], () => explainRules({ ...config, root, adapters, known: knownHosts })) ?? [];
}

function keelsonRules(root: string, reports: readonly HostReport[]): Reach[] {
  const given = collecting([], () => readPresetRules(root)) ?? [];
  const ways = reports.map(({ name, rules }) => ({ name, via: new Map(rules.map((rule) => [rule.name, rule.via])) }));
  const inForce = (collecting([], () => readRules(root)) ?? []).map((rule) => {
    const preset = given.find(({ file }) => file === rule.file)?.preset;
    return {
      file: rule.file,
      scope: scopeOf(rule),
      marks: [preset && `preset ${preset}`, rule.required && 'required'].flatMap((mark) => mark || []),
      hosts: ways.map(({ name, via }) => arrival(name, via.get(rule.name))),
    };
  });
  const setAside = given
    .filter(({ state }) => state !== 'in force')
    .map(({ file, preset, state }) => ({ file, scope: 'never', marks: [`preset ${preset}`, state], hosts: [] }));
  return [...inForce, ...setAside];
}

function teamFiles(reports: readonly HostReport[]): Reach[] {
  const deliveries = reports.flatMap(({ name, sources }) => sources.map((source) => ({ ...source, name })));
  return [...groupBy(deliveries, ({ file }) => file)].map(([file, toHosts]) => ({
    file,
    scope: toHosts[0] ? scopeOf(toHosts[0]) : '',
    marks: [],
    hosts: toHosts.map(({ name, how, reason }) => arrival(name, how, reason)),
  }));
}

export async function rulesOf({ root }: Project, reports: readonly HostReport[]): Promise<ShownRule[]> {
  const checks = groupBy((await listChecks(root)).checks, ({ file }) => file);
  const known = [...teamFiles(reports), ...keelsonRules(root, reports)];
  const files = new Set(known.map(({ file }) => file));
  // A check holds even in a rule file that no host of the project loads.
  const unloaded = [...checks]
    .filter(([file]) => !files.has(file))
    .map(([file, [first]]) => ({ file, scope: first?.paths.join(', ') || 'always', marks: [], hosts: [] }));
  return [...known, ...unloaded].map((rule) => ({
    ...rule,
    checks: (checks.get(rule.file) ?? []).map(({ kind, pattern }) => ({ kind, pattern })),
  }));
}
