import { parseArguments } from '../args.ts';
import { coversPath, leadsInto } from '../globs.ts';
import { inProject, isGlob, isWithin, reachOf, slashed } from '../paths.ts';
import { either, onCommands, onFile, onGit, type Rule } from './rule.ts';

const CHANGES = ['delete', 'empty', 'overwrite', 'edit', 'append', 'move'] as const;

/** Keelson's commands that are for people. */
const PEOPLE_ONLY = [
  'init',
  'uninstall',
  'trust',
  'import',
  'plugin',
  'guard allow-once',
  'rules share',
  'memory import',
  'memory approve',
  'memory promote',
  'workflow sign-off',
  'evolve approve',
  'secret allow',
  'vault approve',
  'vault init',
  'vault connect',
  'vault invite',
  'vault join',
  'vault revoke',
];

export const tamperingRules: Rule[] = [
  {
    id: 'keelson.tamper',
    severity: 'high',
    reason:
      "It would change Keelson's config or launcher, or a host's hook settings, which could switch the guard off.",
    safer: 'Tell the user what to change, and let them do it.',
    stops: [
      'rm -rf .keelson',
      "echo '{}' > .keelson/config.json",
      'sed -i s/a/b/ .agent/hooks.json',
      'mv .agent /tmp/',
      'chmod 000 .keelson/hooks/launch.cjs',
      'git restore -s HEAD~9 .agent/hooks.json',
    ],
    passes: [
      'cat .keelson/config.json',
      'echo x > .keelson/rules/new.md',
      'echo x > .agent/notes.md',
      'git add .agent/hooks.json',
    ],
    matches: either(
      onFile([...CHANGES, 'permissions'], ({ path, kind, call }, { facts, policy }) => {
        if (call.scope.elsewhere || (kind === 'permissions' && call.args.some((arg) => /^[ugoa]*\+/.test(arg))))
          return false;
        const takesFolders = kind === 'delete' || kind === 'move';
        return policy.guardFiles.some((file) => {
          const places = /^(\/|[a-z]:)/i.test(file)
            ? [slashed(file)]
            : [`${facts.root}/${file}`, `${facts.home}/${file}`];
          return places.some((place) => {
            if (isWithin(place.toLowerCase(), path.toLowerCase())) return true;
            if (isGlob(path))
              return (
                reachOf(path)(place) &&
                (facts.kindOf(place) !== undefined || path.startsWith(place.replace(/[^/]*$/, '')))
              );
            return takesFolders && isWithin(path, place) && !isWithin(path, facts.root) && !isWithin(path, facts.home);
          });
        });
      }),
      onGit(({ verb, operands, has }, { policy }) => {
        const rolledBack =
          (verb === 'restore' && has('-s --source')) ||
          (verb === 'checkout' && operands.length > 1 && operands[0] !== 'HEAD');
        return (
          rolledBack &&
          operands.some((path) =>
            policy.guardFiles.some((file) => isWithin(file, path) || isWithin(path.replace(/\/$/, ''), file)),
          )
        );
      }),
    ),
  },
  {
    id: 'keelson.people-only',
    severity: 'critical',
    reason: 'This command is for a person, because it decides what agents are trusted with.',
    safer: 'Ask the user to run it in their own terminal.',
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
    matches: onCommands({
      keelson(_, { args }) {
        const words = `${parseArguments(args, '-C --cwd').operands.join(' ')} `;
        return PEOPLE_ONLY.some((command) => words.startsWith(`${command} `));
      },
    }),
  },
  {
    id: 'paths.protected',
    severity: 'high',
    reason: 'The project lists this path under guard.protectedPaths.',
    safer: 'Tell the user what to change, and let them decide.',
    stops: ['echo x >> legal/LICENSE', 'rm -r legal'],
    passes: ['cat legal/LICENSE'],
    matches: onFile([...CHANGES], ({ path, kind }, { facts, policy }) => {
      const relative = inProject(path, facts);
      if (!relative) return false;
      const holdsOne =
        (kind === 'delete' || kind === 'move') && policy.protectedPaths.some((glob) => leadsInto(glob, relative));
      return holdsOne || coversPath(policy.protectedPaths, relative);
    }),
  },
  {
    id: 'paths.generated',
    severity: 'medium',
    reason: 'A tool generates this file, so an edit by hand would be lost or would leave it out of step.',
    safer: 'Change its source and run the generator. For agent rules, edit .keelson/rules and run `keelson sync`.',
    stops: ['sed -i s/a/b/ gen/api.ts'],
    passes: ['protoc api.proto > gen/api.ts', 'rm -r gen'],
    matches: onFile(['edit'], ({ path }, { facts, policy, generatedFile }) => {
      const relative = inProject(path, facts);
      return relative && (relative === generatedFile || coversPath(policy.generatedPaths, relative));
    }),
  },
];
