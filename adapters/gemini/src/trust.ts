import { dirname, join } from 'node:path';
import { type Adapter, projectPath } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const trustProblems: Adapter['trustProblems'] = ({ root, home, env, read }) => {
  const folder = join(env.GEMINI_CLI_HOME ?? home, '.gemini');
  const [file, settings] = [join(folder, 'trustedFolders.json'), join(folder, 'settings.json')];
  const { security, hooksConfig } = read(settings);
  // The entry for the nearest folder decides.
  const [nearest] = Object.entries(read(file))
    .filter(([path, level]) => projectPath(level === 'TRUST_PARENT' ? dirname(path) : path, root) !== undefined)
    .sort(([a], [b]) => b.length - a.length);
  const isTrusted =
    env.GEMINI_CLI_TRUST_WORKSPACE === 'true' ||
    objectIn(objectIn(security).folderTrust).enabled === false ||
    (nearest && nearest[1] !== 'DO_NOT_TRUST');
  return [
    ...(isTrusted
      ? []
      : [
          {
            file,
            message: 'Gemini CLI has not been told to trust this folder, so it skips the hooks.',
            remedy: 'Start it here, and trust the folder.',
          },
        ]),
    ...(objectIn(hooksConfig).enabled === false
      ? [
          {
            file: settings,
            message: 'All hooks are switched off in Gemini CLI.',
            remedy: 'Remove hooksConfig.enabled.',
            isOff: true,
          },
        ]
      : []),
  ];
};
