// Rules about a team's way of working, not about loss. They apply only where the policy enables them.
import { parseArguments } from '../args.ts';
import type { Call, FileEffect } from '../effects.ts';
import { matchesBranch } from '../globs.ts';
import { inProject } from '../paths.ts';
import { type GitCall, gitCall } from '../programs/git.ts';
import { zoneOf } from '../zones.ts';
import { either, onFile, onGit, type Rule, type Scene } from './rule.ts';

const RUNS_HOOKS = ['commit', 'push', 'merge', 'pull', 'rebase', 'am', 'cherry-pick', 'revert'];
const TAKES_TEXT = '-m -F -C -c -t -o --message --file --author --trailer --push-option';
const NOWHERE = /^(|\/dev\/null|nul|\/nonexistent|false|none)$/i;

/** The variables by which hook managers are switched off, and the values that do it. */
const OFF_SWITCHES: [variable: string, value: RegExp][] = [
  ['HUSKY', /^0$/],
  ['HUSKY_SKIP_HOOKS', /^(1|true)$/],
  ['LEFTHOOK', /^(0|false)$/],
  ['LEFTHOOK_EXCLUDE', /./],
  // pre-commit and overcommit
  ['SKIP', /./],
  ['OVERCOMMIT_DISABLE', /^[^0]/],
  ['SKIP_SIMPLE_GIT_HOOKS', /^1$/],
  ['GIT_CONFIG_KEY_0', /^core\.hookspath$/i],
  ['GIT_CONFIG_PARAMETERS', /core\.hookspath/i],
];

const isInScratch = (call: Call, { facts }: Scene) =>
  zoneOf({ path: `${call.scope.cwd}/.git`, call }, facts) === 'temporary';

function setsOffSwitch({ scope: { variables } }: Call): boolean {
  // PowerShell and cmd keep their variables' names in lower case.
  return OFF_SWITCHES.some(([name, off]) =>
    (variables.get(name) ?? variables.get(name.toLowerCase()))?.some((value) => off.test(value)),
  );
}

function unsetsHooksPath({ args }: GitCall): boolean {
  const key = args.findIndex((arg) => arg.toLowerCase() === 'core.hookspath');
  const value = args[key + 1];
  const isUnset = args.some((arg) => /^(--)?unset/.test(arg));
  return key >= 0 && (isUnset || (value !== undefined && NOWHERE.test(value)));
}

function skipsHooks(git: GitCall, scene: Scene): boolean {
  const { verb, args, call } = git;
  if (verb === 'config') return unsetsHooksPath(git) && !isInScratch(call, scene);
  if (!RUNS_HOOKS.includes(verb) || isInScratch(call, scene)) return false;
  // The letters after -u and -S are their values, so `-uno` has no -n in it.
  const { has } = parseArguments(
    args.filter((arg) => !/^-[uS]./.test(arg)),
    TAKES_TEXT,
  );
  const ownOptions = call.args.slice(0, call.args.length - args.length);
  return (
    has(verb === 'commit' ? '-n --no-verify --no-verif --no-veri' : '--no-verify --no-verif') ||
    ownOptions.some((arg) => /^(--config-env=)?core\.hookspath=/i.test(arg)) ||
    setsOffSwitch(call)
  );
}

function disablesHook({ kind, path, call }: FileEffect, { facts }: Scene): boolean {
  const isHook = /^\.git\/hooks(\/|$)/.test(inProject(path, facts) ?? '') && !path.endsWith('.sample');
  return isHook && (kind !== 'permissions' || call.args.some((arg) => /^[ugoa]*-\w*x|^0?[0246]\d\d$/.test(arg)));
}

function pushesToProtected({ verb, operands, has, call }: GitCall, scene: Scene): boolean {
  const { policy } = scene;
  if (verb !== 'push' || has('-n') || isInScratch(call, scene)) return false;
  if (has('--all --branches --mirror')) return true;
  const named = operands.slice(1);
  if (named[0] === 'tag' || (named.length === 0 && has('--tags'))) return false;
  return (named.length > 0 ? named : ['HEAD']).some((refspec) => {
    const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+?((refs\/)?heads\/)?/, '');
    const branch = target === 'HEAD' || target === '@' ? branchAtPush(call, scene) : target;
    return branch !== undefined && matchesBranch(policy.protectedBranches, branch);
  });
}

/** The branch that the line has switched to by then, or else the one that is checked out. */
function branchAtPush(push: Call, { effects, facts }: Scene): string | undefined {
  const calls = effects.flatMap(({ kind, call }) => (kind === 'run' && call.name === 'git' ? [call] : []));
  const earlier = calls
    .slice(
      0,
      calls.findIndex(({ args }) => args === push.args),
    )
    .map(gitCall);
  const switched = earlier.findLast(({ verb, args, operands }) => {
    const takesFiles = args.includes('--') || operands.some((name) => facts.kindOf(`${push.scope.cwd}/${name}`));
    return verb === 'switch' || (verb === 'checkout' && !takesFiles);
  });
  if (switched) return switched.values('-b -B -c -C')[0] ?? switched.operands[0];
  return (facts.repositoryAt?.(push.scope.cwd) ?? facts).branch();
}

export const optionalRules: Rule[] = [
  {
    id: 'git.skip-hooks',
    severity: 'high',
    reason: "It would skip or switch off the repository's git hooks, which guard.enable asks to keep.",
    safer: 'Fix what the hook reports, or ask the user.',
    stops: [
      'git commit --no-verify -m wip',
      'git commit -anm wip',
      'git push --no-verify',
      'git -c core.hooksPath=/dev/null commit -m wip',
      'git config core.hooksPath /dev/null',
      'HUSKY=0 git commit -m wip',
      'export SKIP=eslint; git commit -m wip',
      'powershell: $env:LEFTHOOK = "0"; git push',
      'chmod -x .git/hooks/pre-commit',
      'rm .git/hooks/pre-push',
    ],
    passes: [
      'git commit -m "Explain --no-verify"',
      'git commit -uno -m -n',
      'git push -n',
      'git merge -n topic',
      'HUSKY=0 npm ci',
      'git config core.hooksPath .githooks',
      'git config --get core.hooksPath',
      'chmod +x .git/hooks/pre-commit',
      'cd /tmp/trial && git commit --no-verify -m first',
    ],
    matches: either(onGit(skipsHooks), onFile(['delete', 'empty', 'move', 'permissions'], disablesHook)),
    commands: [
      { programs: ['pre-commit', 'prek', 'lefthook', 'husky'], verbs: ['uninstall'], stops: ['pre-commit uninstall'] },
    ],
  },
  {
    id: 'git.push-protected',
    severity: 'high',
    reason: 'It would push straight to a protected branch, which guard.enable asks to keep for reviewed changes.',
    safer: 'Push a branch of your own, and open a pull request.',
    stops: [
      'git push origin main',
      'git push -u origin HEAD:refs/heads/release/2',
      'git push --all',
      'git checkout main && git merge feature/x && git push',
    ],
    passes: [
      'git push',
      'git push origin main:backup',
      'git push origin feature/main',
      'git push --tags',
      'git push --dry-run origin main',
      'cd /tmp/trial && git push origin main',
    ],
    matches: onGit(pushesToProtected),
  },
];
