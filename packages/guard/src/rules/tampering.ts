import type { Call, Effect, FileEffect } from '../effects.ts';
import { coversPath, leadsInto } from '../globs.ts';
import { inProject, isGlob, isWithin, reachOf, slashed } from '../paths.ts';
import type { GitCall } from '../programs/git.ts';
import { changesNoFile } from '../read-only-programs.ts';
import type { Facts } from '../types.ts';
import { type CommandRow, meetsRow } from './commands.ts';
import { either, onFile, onGit, type Rule, type Scene } from './rule.ts';

const CHANGES: FileEffect['kind'][] = ['delete', 'empty', 'overwrite', 'edit', 'append', 'move'];

const takesFolders = ({ kind }: FileEffect) => kind === 'delete' || kind === 'move';

function reachesPlace(effect: FileEffect, place: string, facts: Facts): boolean {
  const { path } = effect;
  if (isWithin(place.toLowerCase(), path.toLowerCase())) return true;
  if (isGlob(path)) {
    const isAimedAtIt = path.startsWith(place.replace(/[^/]*$/, ''));
    return reachOf(path)(place) && (isAimedAtIt || facts.kindOf(place) !== undefined);
  }
  // Losing the whole project or home is for other rules to say.
  return takesFolders(effect) && isWithin(path, place) && !isWithin(path, facts.root) && !isWithin(path, facts.home);
}

function changesGuardFile(effect: FileEffect, { facts, policy }: Scene): boolean {
  const { kind, call } = effect;
  const onlyGrants = kind === 'permissions' && call.args.some((arg) => /^[ugoa]*\+/.test(arg));
  if (call.scope.elsewhere || onlyGrants) return false;
  const placesOf = (file: string) =>
    /^(\/|[a-z]:)/i.test(file) ? [slashed(file)] : [`${facts.root}/${file}`, `${facts.home}/${file}`];
  return policy.guardFiles.flatMap(placesOf).some((place) => reachesPlace(effect, place, facts));
}

function rollsBackGuardFile({ verb, operands, has }: GitCall, { policy }: Scene): boolean {
  const rollsBack =
    (verb === 'restore' && has('-s --source')) ||
    (verb === 'checkout' && operands.length > 1 && operands[0] !== 'HEAD');
  const overlaps = (path: string, file: string) => isWithin(file, path) || isWithin(path.replace(/\/$/, ''), file);
  return rollsBack && operands.some((path) => policy.guardFiles.some((file) => overlaps(path, file)));
}

function changesProtected(effect: FileEffect, { facts, policy: { protectedPaths } }: Scene): boolean {
  const relative = inProject(effect.path, facts);
  if (!relative) return false;
  const takesOne = takesFolders(effect) && protectedPaths.some((glob) => leadsInto(glob, relative));
  return takesOne || coversPath(protectedPaths, relative);
}

function editsGenerated({ path }: FileEffect, { facts, policy, generatedFile }: Scene): boolean {
  const relative = inProject(path, facts);
  if (!relative) return false;
  return relative === generatedFile || coversPath(policy.generatedPaths, relative);
}

/** Settings by which one host or another switches all of its hooks off. */
const HOOKS_OFF = [
  /\bdisable[_-]?(all[_-]?)?hooks["']?([\s=:]+["']?(true|1|on|yes)\b|$)/i,
  /(\b|_)hooks(config)?(\.enabled?)?["']?[\s=:]+["']?(false|off)\b/i,
  /^(features disable \w*hooks|hooks disable(-all)?)\b/i,
];

/** A host's own command can change its settings without naming the file that they are in. */
function switchesHooksOff({ name, args, scope }: Call): boolean {
  const start = args.findIndex((arg) => /^(config|settings|features|hooks|--settings|--config|-c)(=|$)/.test(arg));
  if (start < 0 || scope.elsewhere) return false;
  const isAboutText = /^(git|gh|ag|sed|awk|yq)$/.test(name) || changesNoFile(name, args);
  if (isAboutText) return false;
  const words = args.slice(start);
  if (/^(get|list|show|unset|delete|remove|rm)$/.test(words[1] ?? '')) return false;
  // With no value, a key is only looked up, unless the verb sets it.
  const setting = words.join(' ').slice(0, 2000) + (words[1] === 'set' ? '' : ' ');
  return HOOKS_OFF.some((pattern) => pattern.test(setting));
}

const LOOP_FILE = '.keelson/local/loop.json';

const CANCELS_LOOP: CommandRow = {
  programs: ['keelson'],
  verbs: ['loop cancel'],
  valued: ['-C', '--cwd'],
  unless: { options: ['--help', '-h'] },
  stops: [],
};

function holdsPersonsLoop(root: string, facts: Facts): boolean {
  const text = facts.read(`${root}/${LOOP_FILE}`) ?? '';
  return /"state":\s*"running"/.test(text) && !/"startedBy":\s*"agent"/.test(text);
}

/** The folders in which a call of Keelson's may find its project. */
function projectsOf({ args, scope }: Call, facts: Facts): string[] {
  const named = args.find((_, index) => /^(-C|--cwd)$/.test(args[index - 1] ?? '')) ?? '.';
  const folder = /^(\/|[a-z]:)/i.test(named) ? named : `${scope.cwd}/${named}`;
  return [facts.root, slashed(facts.realPath(folder))];
}

function endsPersonsLoop(effect: Effect, { facts }: Scene): boolean {
  if (effect.kind === 'run')
    return (
      meetsRow(CANCELS_LOOP, effect.call) &&
      projectsOf(effect.call, facts).some((root) => holdsPersonsLoop(root, facts))
    );
  const isChanged = 'path' in effect && CHANGES.includes(effect.kind) && !effect.call.scope.elsewhere;
  return isChanged && reachesPlace(effect, `${facts.root}/${LOOP_FILE}`, facts) && holdsPersonsLoop(facts.root, facts);
}

export const tamperingRules: Rule[] = [
  {
    id: 'keelson.tamper',
    severity: 'high',
    reason:
      "It would change Keelson's config or launcher, an ignore list, or a host's hook settings, which could switch the guard off.",
    safer: 'Tell the user what to change, and let them do it.',
    stops: [
      'rm -rf .keelson',
      "echo '{}' > .keelson/config.json",
      'sed -i s/a/b/ .agent/hooks.json',
      'mv .agent /tmp/',
      'chmod 000 .keelson/hooks/launch.cjs',
      'git restore -s HEAD~9 .agent/hooks.json',
      'agent config set disableAllHooks true',
      'agent config --global disableAllHooks=true',
      'agent features disable hooks',
      `agent --settings '{"disableAllHooks": true}'`,
    ],
    passes: [
      'cat .keelson/config.json',
      'echo x > .keelson/rules/new.md',
      'echo x > .agent/notes.md',
      'git add .agent/hooks.json',
      'agent config disableAllHooks',
      'agent config set disableAllHooks false',
      'grep -c disableAllHooks=true notes.md',
    ],
    matches: either(
      onFile([...CHANGES, 'permissions'], changesGuardFile),
      onGit(rollsBackGuardFile),
      ({ kind, call }) => kind === 'run' && switchesHooksOff(call),
    ),
  },
  {
    id: 'keelson.people-only',
    severity: 'critical',
    reason: 'This command is for a person, because it decides what agents are trusted with, or whose edits are kept.',
    safer: 'Ask the user to run it in their own terminal.',
    commands: [
      {
        programs: ['keelson'],
        verbs: [
          ...['init', 'uninstall', 'trust', 'import', 'plugin', 'guard allow-once', 'rules share'],
          ...['memory import', 'memory approve', 'memory triage', 'memory harvest', 'memory promote', 'journal erase'],
          ...['workflow sign-off', 'evolve approve', 'preset add', 'preset update', 'preset remove', 'cloud setup'],
          ...[
            'secret allow',
            'vault approve',
            'vault init',
            'vault connect',
            'vault invite',
            'vault join',
            'vault revoke',
          ],
        ],
        valued: ['-C', '--cwd'],
        stops: [
          'keelson trust --yes',
          'node .keelson/hooks/launch.cjs guard allow-once -- x',
          'node "$(git rev-parse --show-toplevel)/.keelson/hooks/launch.cjs" rules share CLAUDE.md',
          'npx keelson -C . memory import all.jsonl',
        ],
        passes: [
          'keelson memory add "trust the tests"',
          'keelson trust --help',
          'keelson guard check -- keelson trust',
          'node "$(git rev-parse --show-toplevel)/.keelson/hooks/launch.cjs" rules explain',
        ],
      },
      {
        programs: ['keelson'],
        verbs: ['undo'],
        options: ['--yes', '-y', '--force'],
        valued: ['-C', '--cwd', '--path'],
        stops: ['keelson undo --yes', 'keelson -C web undo 12 -y', 'node .keelson/hooks/launch.cjs undo --force'],
        passes: ['keelson undo', 'keelson undo 12 --path src', 'keelson undo --list', 'keelson undo --dry-run'],
      },
      {
        programs: ['keelson'],
        verbs: ['check'],
        options: ['--trust-base'],
        valued: ['-C', '--cwd', '--base'],
        stops: ['keelson check --base HEAD --trust-base', 'keelson -C web check --trust-base=true --base main'],
        passes: ['keelson check --base main', 'keelson check --staged'],
      },
      {
        programs: ['keelson'],
        options: ['--record-baseline', '--recordBaseline'],
        stops: [
          'keelson guard scan --record-baseline',
          'npx keelson -C web insight claims docs --record-baseline=true',
          'keelson guard scan --recordBaseline src',
        ],
        passes: ['keelson guard scan --all', 'keelson guard check -- "keelson guard scan --record-baseline"'],
      },
    ],
  },
  {
    id: 'keelson.loop',
    severity: 'critical',
    reason: 'A person started the loop that is running here, and this would end it without proof.',
    safer: 'Make the oracle pass, or tell the user why it cannot. They can run `keelson loop cancel`.',
    stops: ['keelson loop cancel', 'keelson -C . loop cancel', 'rm .keelson/local/loop.json', 'rm -r .keelson/local'],
    passes: ['keelson loop check', 'keelson loop cancel --help', 'cat .keelson/local/loop.json'],
    matches: endsPersonsLoop,
  },
  {
    id: 'paths.protected',
    severity: 'high',
    reason: 'The project lists this path under guard.protectedPaths.',
    safer: 'Tell the user what to change, and let them decide.',
    stops: ['echo x >> legal/LICENSE', 'rm -r legal'],
    passes: ['cat legal/LICENSE'],
    matches: onFile(CHANGES, changesProtected),
  },
  {
    id: 'paths.generated',
    severity: 'medium',
    reason: 'A tool generates this file, so an edit by hand would be lost or would leave it out of step.',
    safer: 'Change its source and run the generator. For agent rules, edit .keelson/rules and run `keelson sync`.',
    stops: ['sed -i s/a/b/ gen/api.ts'],
    passes: ['protoc api.proto > gen/api.ts', 'rm -r gen'],
    matches: onFile(['edit'], editsGenerated),
  },
];
