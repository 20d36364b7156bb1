import { join } from 'node:path';
import { type Adapter, hookCommand, mainRoot } from '@keelson/core';
import { objectIn, textIn } from '@keelson/core/codec';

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
    return group < 0 || (state.trusted_hash && state.enabled !== false) ? [] : [event];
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
