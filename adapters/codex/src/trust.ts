import { join } from 'node:path';
import { type Adapter, hookCommand, mainRoot } from '@keelson/core';
import { objectIn, type Payload, textIn } from '@keelson/core/codec';

// Codex trusts a hook by a hash that covers its matcher. These are the two tool hooks of release 0.1.0, whose trust
// does not carry over to today's.
const RELEASED_MATCHER = 'Bash|apply_patch';
const RELEASED_HASHES = [
  'sha256:b8855c9c5ff94883d6d5b7a231d985ce3f57d86c04a96b0d1c611f2f80180f85',
  'sha256:e811a385cc298401ea8928ab38281d8b299faacbf39f00c7581a6cd4d8d16e23',
];

function isTrusted(group: unknown, state: Payload): boolean {
  const hash = textIn(state, 'trusted_hash');
  if (!hash || state.enabled === false) return false;
  return !RELEASED_HASHES.includes(hash) || textIn(group, 'matcher') === RELEASED_MATCHER;
}

export const trustProblems: Adapter['trustProblems'] = ({ root, home, env, read }) => {
  const [file, project] = [join(env.CODEX_HOME ?? join(home, '.codex'), 'config.toml'), mainRoot(root)];
  const { projects, hooks } = read(file);
  if (textIn(objectIn(projects)[project], 'trust_level') !== 'trusted')
    return [
      {
        file,
        message: 'Codex has not been told to trust this project, so it skips the hooks.',
        remedy: 'Start it here, accept, and then run /hooks.',
      },
    ];
  const hooksFile = join(project, '.codex/hooks.json');
  const untrusted = Object.entries(objectIn(read(hooksFile).hooks)).flatMap(([event, groups]) => {
    const group = [groups]
      .flat()
      .findIndex((each) => textIn([objectIn(each).hooks].flat()[0], 'command') === hookCommand('codex'));
    const state = objectIn(
      objectIn(objectIn(hooks).state)[`${hooksFile}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${group}:0`],
    );
    return group < 0 || isTrusted([groups].flat()[group], state) ? [] : [event];
  });
  return untrusted.length > 0
    ? [
        {
          file,
          message: `Codex skips these hooks, which are not trusted: ${untrusted.join(', ')}.`,
          remedy: 'Run /hooks in Codex.',
        },
      ]
    : [];
};
