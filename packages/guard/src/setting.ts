// Fills in whatever a caller left out.
import type { Scope } from './effects.ts';
import { isNegated } from './globs.ts';
import { HAS_DRIVES, isOnDrive, resolvePath, slashed } from './paths.ts';
import type { Facts, Policy, Shell } from './types.ts';

/** Where, and under which policy, a call is judged. */
export interface Setting {
  facts: Facts;
  policy?: Partial<Policy>;
  /** The default is the project root. */
  cwd?: string;
}

export type CommandSetting = Partial<Setting> & { shell?: Shell };

const OWN_FILES = [
  '.keelson/config.json',
  '.keelson/hooks',
  '.keelson/local',
  '.keelson/manifest.json',
  '.keelson/presets',
  '.keelson/runs',
];

/** With nothing known about the repository, every file is taken to exist, and to have no copy in git. */
function unknownProject(root = '/project'): Facts {
  return {
    root,
    home: '/home/user',
    tempFolders: ['/tmp'],
    branch: () => undefined,
    uncommitted: () => undefined,
    kindOf: (path) => (/\.\w+$/.test(path) ? 'file' : 'folder'),
    realPath: (path) => path,
    read: () => undefined,
  };
}

// These lists join the defaults, the user's and a project's own, and a project that is not trusted must not loosen them.
const withoutNegated = (globs: readonly string[]) => globs.filter((glob) => !isNegated(glob));

function policyOf(given: Partial<Policy> = {}): Policy {
  return {
    level: given.level ?? 'standard',
    unsafeCode: given.unsafeCode ?? 'warn',
    protectedBranches: withoutNegated(given.protectedBranches ?? ['main', 'master']),
    protectedPaths: withoutNegated(given.protectedPaths ?? []),
    generatedPaths: withoutNegated(given.generatedPaths ?? []),
    guardFiles: [...OWN_FILES, ...(given.guardFiles ?? [])],
    rules: (given.rules ?? []).map((rule) => ({ ...rule, pattern: rule.pattern ?? '' })),
    enable: given.enable ?? [],
    exceptions: given.exceptions ?? [],
  };
}

export function sceneOf({ cwd, facts = unknownProject(cwd), policy }: Partial<Setting>): {
  facts: Facts;
  policy: Policy;
  scope: Scope;
} {
  const root = slashed(facts.root);
  const scope: Scope = { cwd: root, variables: new Map(isOnDrive(root) ? [[HAS_DRIVES, []]] : []) };
  return {
    facts: { ...facts, root, home: slashed(facts.home), tempFolders: facts.tempFolders.map(slashed) },
    policy: policyOf(policy),
    scope: cwd === undefined ? scope : { ...scope, cwd: resolvePath(slashed(cwd), scope) },
  };
}
