// Policy that a change loosens: in the config, in a preset, in an ignore list, or in a rule's checks.
import { join } from 'node:path';
import type { Finding } from '@keelson/change';
import {
  type Config,
  guardLevels,
  layout,
  parseJson,
  presetNames,
  presetOf,
  profiles,
  readText,
  statedConfig,
} from '@keelson/core';
import { readIgnoreLists } from '@keelson/guard-project';
import { droppedChecks } from '@keelson/rule-checks';
import { readPresetRules } from '@keelson/rules';
import { pathsOf, type Subject } from './subject.ts';

type Guard = Config['guard'];
type Rule = Guard['rules'][number];
/** `setting` is its path in the config. */
type Loosening = { setting: string; message: string; file?: string };

const PROTECTIONS = ['protectedBranches', 'protectedPaths', 'generatedPaths', 'enable'] as const;

function lowered<Rank>(
  setting: string,
  ranks: readonly Rank[],
  before: Rank | undefined,
  after: Rank | undefined,
): Loosening[] {
  const placeOf = (rank: Rank | undefined) => (rank === undefined ? 0 : ranks.indexOf(rank));
  if (placeOf(after) >= placeOf(before)) return [];
  return [{ setting, message: `${setting} goes from ${before} to ${after ?? 'none'}.` }];
}

function dropped(setting: string, before: readonly string[] = [], after: readonly string[] = []): Loosening[] {
  return before
    .filter((item) => !after.includes(item))
    .map((item) => ({ setting, message: `${setting} loses "${item}".` }));
}

function stopsAsMuch(now: Rule, old: Rule): boolean {
  const hasSameTarget = (['pattern', 'command', 'tool', 'flags'] as const).every((key) => now[key] === old[key]);
  return hasSameTarget && (now.action === 'deny' || old.action !== 'deny') && (now.required === true || !old.required);
}

function droppedRules(before: Guard, after: Guard): Loosening[] {
  return before.rules
    .filter((old) => !after.rules.some((now) => stopsAsMuch(now, old)))
    .map(({ id, command, tool, pattern, origin }) => ({
      setting: 'guard.rules',
      file: origin,
      message: `The guard rule "${id ?? command ?? tool ?? pattern}" is removed, switched off or changed.`,
    }));
}

function addedExceptions(before: Guard, after: Guard): Loosening[] {
  type Exception = Guard['exceptions'][number];
  const covers = (old: Exception, { rule, paths }: Exception) =>
    old.rule === rule &&
    (!old.paths ||
      (paths?.every((glob) => glob.startsWith('!') || old.paths?.includes(glob)) &&
        old.paths.every((glob) => !glob.startsWith('!') || paths.includes(glob))));
  return after.exceptions
    .filter((now) => !before.exceptions.some((old) => covers(old, now)))
    .map(({ rule, paths }) => ({
      setting: 'guard.exceptions',
      message: `An exception lifts ${rule} ${paths ? `for ${paths.join(', ')}` : 'everywhere'}.`,
    }));
}

function loosenings(before: Config, after: Config): Loosening[] {
  return [
    ...lowered('profile', profiles, before.profile, after.profile),
    ...lowered('guard.level', guardLevels, before.guard.level, after.guard.level),
    ...lowered('guard.floor', guardLevels, before.guard.floor, after.guard.floor),
    ...lowered('guard.snapshots', [false, true], before.guard.snapshots, after.guard.snapshots),
    ...PROTECTIONS.flatMap((key) => dropped(`guard.${key}`, before.guard[key], after.guard[key])),
    ...droppedRules(before.guard, after.guard),
    ...addedExceptions(before.guard, after.guard),
  ];
}

/** A preset's rule that an update takes away is the preset's own business, but for its checks. */
function rulesSetAside(before: string, after: string): Loosening[] {
  const now = new Map(readPresetRules(after).map(({ file, state }) => [file, state]));
  const kept = presetNames(after);
  const gone = presetNames(before).filter((name) => !kept.includes(name));
  const setAside = readPresetRules(before).filter(
    ({ file, state }) => state === 'in force' && (now.get(file) ?? state) !== state,
  );
  return [
    ...gone.map((name) => ({
      setting: 'presets',
      file: `${layout.presets}/${name}/preset.json`,
      message: `The preset ${name} is removed.`,
    })),
    ...setAside.map(({ name, preset, file }) => ({
      setting: 'presets.off',
      file: now.get(file) === 'off' ? undefined : `${layout.rules}/${name}.md`,
      message: `The rule "${name}" of the preset ${preset} is ${now.get(file) === 'off' ? 'switched off' : 'overridden'}.`,
    })),
  ];
}

/** A line may move from one list to another. */
function unignored(before: string, after: string): Loosening[] {
  const linesIn = (folder: string) =>
    readIgnoreLists(folder).flatMap(({ file, patterns }) => patterns.map((line) => ({ file, line: line.trim() })));
  const [was, is] = [linesIn(before), linesIn(after)];
  const [old, kept] = [was, is].map((lines) => new Set(lines.map(({ line }) => line)));
  const oldFiles = new Set(was.map(({ file }) => file));
  const lost = was.filter(({ line }) => !line.startsWith('!') && !kept?.has(line));
  // An exception reaches no further than its own list.
  const excepted = is.filter(({ file, line }) => line.startsWith('!') && oldFiles.has(file) && !old?.has(line));
  return [
    ...lost.map(({ file, line }) => ({ setting: 'assets', file, message: `"${line}" is no longer kept from agents.` })),
    ...excepted.map(({ file, line }) => ({ setting: 'assets', file, message: `"${line}" is a new exception.` })),
  ];
}

function touchesPolicy(root: string, paths: readonly string[]): boolean {
  const files = [layout.config, layout.ignored, ...readIgnoreLists(root).map(({ file }) => file)];
  const mayOverride = presetNames(root).length > 0;
  return paths.some(
    (path) => files.includes(path) || presetOf(path) || (mayOverride && path.startsWith(`${layout.rules}/`)),
  );
}

export function loosenedPolicy(subject: Subject): Finding[] {
  const { root, base, files } = subject;
  const paths = pathsOf(files);
  const checks = droppedChecks(files);
  if (!base || !touchesPolicy(root, paths)) return checks;

  const [before, after] = [subject.folderBefore(base), subject.folderAfter()];
  const { lineOf } = parseJson(readText(join(after, layout.config), layout.config) ?? '{}', layout.config);
  const changedPolicy = paths.find((path) => presetOf(path) && path.endsWith('/config.json'));
  const usualFile = paths.includes(layout.config) ? layout.config : (changedPolicy ?? layout.config);
  const found = [
    ...loosenings(statedConfig(before), statedConfig(after)),
    ...rulesSetAside(before, after),
    ...unignored(before, after),
  ];
  return [
    ...checks,
    ...found.map(({ setting, message, file: named }) => {
      const file = named && paths.includes(named) ? named : usualFile;
      return {
        file,
        line: file === layout.config ? (lineOf(setting.split('.')) ?? 1) : 1,
        message: `Policy is loosened: ${message}`,
      };
    }),
  ];
}
