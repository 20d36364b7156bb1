import { analyse, startAnalysis } from './analyse.ts';
import { tryCustomRules } from './custom.ts';
import type { Effect, FileEffect, Scope } from './effects.ts';
import { inProject, isLockfile, resolvePath, slashed } from './paths.ts';
import { touch } from './programs/touch.ts';
import type { Scene } from './rules/rule.ts';
import { rules } from './rules/table.ts';
import { scanText } from './scan/scan.ts';
import type { Facts, Policy, Shell, Verdict } from './types.ts';
import { display } from './unknown.ts';
import { isExcepted, type Match, verdictOf } from './verdict.ts';

export interface Setting {
  facts: Facts;
  policy?: Partial<Policy>;
  /** The default is the project root. */
  cwd?: string;
}

export type FileAction =
  | { kind: 'read' | 'delete'; path: string }
  /** `text` takes the place of `replaces`, or of the whole file when that is absent. */
  | { kind: 'write'; path: string; text: string; replaces?: string };

const DEFAULT_POLICY: Policy = {
  level: 'standard',
  unsafeCode: 'warn',
  protectedBranches: ['main', 'master'],
  protectedPaths: [],
  generatedPaths: [],
  guardFiles: [],
  rules: [],
  exceptions: [],
};
const OWN_FILES = [
  '.keelson/config.json',
  '.keelson/hooks',
  '.keelson/local',
  '.keelson/manifest.json',
  '.keelson/runs',
];

/** With nothing known about the repository, every file is taken to exist, and to have no copy in git. */
const UNKNOWN_PROJECT: Facts = {
  root: '/project',
  home: '/home/user',
  tempFolders: ['/tmp'],
  branch: () => undefined,
  uncommitted: () => undefined,
  kindOf: (path) => (/\.\w+$/.test(path) ? 'file' : 'folder'),
  realPath: (path) => path,
  read: () => undefined,
};

export const UNREADABLE = {
  id: 'command.unreadable',
  severity: 'high',
  reason: 'The command cannot be parsed, or is past a limit.',
  safer: 'Correct it, split it up, or put long text in a file.',
} as const;

function sceneOf({ facts, policy, cwd = facts.root }: Setting): Scene & { scope: Scope } {
  return {
    facts: {
      ...facts,
      root: slashed(facts.root),
      home: slashed(facts.home),
      tempFolders: facts.tempFolders.map(slashed),
    },
    policy: { ...DEFAULT_POLICY, ...policy, guardFiles: [...OWN_FILES, ...(policy?.guardFiles ?? [])] },
    scope: { cwd: slashed(cwd), variables: new Map() },
  };
}

function matchesOf(effects: readonly Effect[], scene: Scene): Match[] {
  const matches: Match[] = [];
  for (const rule of rules) {
    for (const effect of effects) {
      if (!rule.matches(effect, scene)) continue;
      const path = 'path' in effect ? (inProject(effect.path, scene.facts) ?? effect.path) : undefined;
      const { text } = effect.call;
      const named = path && !text.includes(path) ? `${text.slice(0, 120)} → ${path}` : text;
      matches.push({ ...rule, part: named, path: path ?? inProject(effect.call.scope.cwd, scene.facts) });
    }
  }
  return matches;
}

function describe(effect: Effect): string[] {
  if (effect.kind === 'run') return [display(['runs', effect.call.name, ...effect.call.args].join(' '))];
  if ('path' in effect)
    return [
      display(
        `${effect.kind}${effect.recursive ? ' all of' : ''} ${effect.path}${effect.call.scope.elsewhere ? ' (remote)' : ''}`,
      ),
    ];
  return effect.kind === 'query' ? [] : [effect.kind];
}

/** Judges a command line without running it. */
export function judgeCommand(
  command: string,
  setting: Setting & { shell?: Shell } = { facts: UNKNOWN_PROJECT },
): Verdict {
  const scene = sceneOf(setting);
  const { effects, unreadable } = analyse(command, setting.shell ?? 'posix', scene.scope, scene.facts);
  const matches = matchesOf(effects, scene);
  if (unreadable)
    matches.push({ ...UNREADABLE, reason: `It cannot be checked, because ${unreadable}.`, part: command });

  const warnings: string[] = [];
  const calls =
    scene.policy.rules.length > 0
      ? effects.flatMap((effect) => (effect.kind === 'run' ? [[effect.call.name, ...effect.call.args].join(' ')] : []))
      : [];
  for (const { rule, id, part, fault } of tryCustomRules(scene.policy.rules, [...calls, command])) {
    const match = {
      id,
      severity: 'high',
      reason: rule.reason ?? 'A rule of this project forbids it.',
      safer: rule.safer ?? 'Ask the user.',
    } as const;
    if (part !== undefined) matches.push({ ...match, part, fixed: rule.action === 'deny' ? 'deny' : undefined });
    if (fault)
      warnings.push(`Keelson could not apply the custom rule ${id}: ${fault}. Correct it in .keelson/config.json.`);
    if (fault && scene.policy.level === 'strict')
      matches.push({ ...match, part: command, reason: `This rule could not be applied: ${fault}.` });
  }
  return verdictOf(matches, scene.policy, warnings);
}

/** What the guard takes a command line to do, a step to a line. */
export function stepsOf(command: string, setting: Setting & { shell?: Shell }): string[] {
  const { scope, facts } = sceneOf(setting);
  return analyse(command, setting.shell ?? 'posix', scope, facts).effects.flatMap(describe);
}

/** The files that a command line reads or changes, as absolute paths. */
export function filesOf(command: string, setting: Setting & { shell?: Shell }): string[] {
  const { scope, facts } = sceneOf(setting);
  const { effects } = analyse(command, setting.shell ?? 'posix', scope, facts);
  return effects.flatMap((effect) => ('path' in effect && !effect.call.scope.elsewhere ? [effect.path] : []));
}

/** Judges what a host's own file tool is about to do. */
export function judgeFile(action: FileAction, setting: Setting): Verdict {
  const scene = sceneOf(setting);
  const { facts, policy, scope } = scene;
  const analysis = startAnalysis(facts);
  const spelled = action.path.replace(/^~(?=\/)/, facts.home);
  const call = { name: '', args: [], text: `${action.kind} ${action.path}`, stdin: '', scope };
  if (action.kind !== 'write') {
    touch(analysis, action.kind, [spelled], call, { recursive: true });
    return verdictOf(matchesOf(analysis.effects, scene), policy);
  }

  const path = resolvePath(spelled, scope);
  const relative = inProject(slashed(facts.realPath(path)), facts);
  const kinds: FileEffect['kind'][] = action.replaces === undefined ? ['edit', 'overwrite'] : ['edit'];
  for (const kind of kinds) touch(analysis, kind, [spelled], call, { onlyIfExists: true });
  const current = facts.read(path);
  const isGenerated =
    relative &&
    current !== undefined &&
    (isLockfile(relative) ||
      /^.{0,8}(Code generated .* DO NOT EDIT|@generated\b|Generated by Keelson)/m.test(current.slice(0, 1000)));
  const generatedPaths = isGenerated
    ? [...policy.generatedPaths, `/${relative.replace(/[^\w/.-]/g, '?')}`]
    : policy.generatedPaths;
  // Hosts keep plans and notes of their own outside the project, and ask about other writes there themselves.
  const matches = matchesOf(analysis.effects, { facts, policy: { ...policy, generatedPaths } }).filter(
    ({ id }) => id !== 'files.overwrite-outside' || !/\.(md|txt)$/.test(path),
  );

  const warnings: string[] = [];
  const holdsSecrets = /(^|\/)\.env(\.(?!example|sample|template|dist)[^/]*)?$/.test(path);
  for (const { rule, kind, line, reason, safer } of scanText(
    action.text,
    path,
    `${current ?? ''}\n${action.replaces ?? ''}`,
  )) {
    const part = `${relative ?? path}, line ${line} of the new text`;
    if (kind === 'credential' && holdsSecrets) continue;
    if (kind === 'credential' || policy.unsafeCode === 'block')
      matches.push({ id: rule, severity: 'high', reason, safer, part, path: relative ?? path, fixed: 'deny' });
    else if (!isExcepted(policy, rule, relative ?? path) && warnings.length < 5)
      warnings.push(`Keelson warns about ${part} (${rule}). ${reason} ${safer}`);
  }
  return verdictOf(matches, policy, warnings);
}
