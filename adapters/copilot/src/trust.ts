import { join } from 'node:path';
import { type Adapter, projectPath } from '@keelson/core';

export const trustProblems: Adapter['trustProblems'] = ({ root, home, env, read }) => {
  const file = join(env.COPILOT_HOME ?? join(home, '.copilot'), 'config.json');
  const isTrusted = [read(file).trustedFolders]
    .flat()
    .some((folder) => typeof folder === 'string' && projectPath(folder, root) !== undefined);
  return isTrusted
    ? []
    : [
        {
          file,
          message: 'Copilot CLI has not been told to trust this folder, so it skips the hooks.',
          remedy: 'Start it here, and trust the folder for future sessions.',
        },
      ];
};
