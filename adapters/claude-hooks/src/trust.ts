import { join } from 'node:path';
import { type Adapter, projectPath } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const trustProblems: Adapter['trustProblems'] = ({ root, home, env, read }) => {
  const state = join(env.CLAUDE_CONFIG_DIR ?? home, '.claude.json');
  const projects = Object.entries(objectIn(read(state).projects)).filter(
    ([folder]) => projectPath(folder, root) !== undefined,
  );
  const settings = [
    join(root, '.claude/settings.local.json'),
    join(root, '.claude/settings.json'),
    join(env.CLAUDE_CONFIG_DIR ?? join(home, '.claude'), 'settings.json'),
  ];
  const deciding = settings.find((file) => read(file).disableAllHooks !== undefined);
  return [
    ...(projects.some(([, project]) => objectIn(project).hasTrustDialogAccepted)
      ? []
      : [
          {
            file: state,
            message: 'Claude Code has not been told to trust this folder.',
            remedy: 'Start it here once, and accept.',
          },
        ]),
    ...(deciding && read(deciding).disableAllHooks
      ? [
          {
            file: deciding,
            message: 'All hooks are switched off in Claude Code.',
            remedy: 'Remove disableAllHooks.',
            isOff: true,
          },
        ]
      : []),
  ];
};
