import { join } from 'node:path';
import { type Adapter, type Problem, projectPath, type UserSettings } from '@keelson/core';

const ownFolder = ({ home, env }: UserSettings) => env.COPILOT_HOME ?? join(home, '.copilot');

function untrustedFolder(settings: UserSettings): Problem[] {
  const { root, read } = settings;
  const file = join(ownFolder(settings), 'config.json');
  const isTrusted = [read(file).trustedFolders]
    .flat()
    .some((folder) => typeof folder === 'string' && projectPath(folder, root) !== undefined);
  if (isTrusted) return [];
  const message = 'Copilot CLI has not been told to trust this folder, so it skips the hooks.';
  return [{ file, message, remedy: 'Start it here, and trust the folder for future sessions.' }];
}

function switchedOff(settings: UserSettings): (Problem & { isOff: true })[] {
  const { root, read } = settings;
  const strongestFirst = [
    join(root, '.github/copilot/settings.local.json'),
    join(root, '.github/copilot/settings.json'),
    join(ownFolder(settings), 'settings.json'),
  ];
  const file = strongestFirst.find((each) => read(each).disableAllHooks !== undefined);
  if (!file || !read(file).disableAllHooks) return [];
  return [
    { file, message: 'All hooks are switched off in Copilot CLI.', remedy: 'Remove disableAllHooks.', isOff: true },
  ];
}

export const trustProblems: Adapter['trustProblems'] = (settings) => [
  ...untrustedFolder(settings),
  ...switchedOff(settings),
];
