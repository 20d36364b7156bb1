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
    const isSkipped = (group: unknown, index: number) => {
      if (textIn([objectIn(group).hooks].flat()[0], 'command') !== hookCommand('codex')) return false;
      const key = `${hooksFile}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${index}:0`;
      const state = objectIn(objectIn(objectIn(hooks).state)[key]);
      return !state.trusted_hash || state.enabled === false;
    };
    return [groups].flat().some(isSkipped) ? [event] : [];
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
