import { agentsFile, defineAdapter, hookCommand, mcpCommand } from '@keelson/adapter-kit';
import { codec, EVENTS } from './codec.js';
import codecScript from './codec.js?standalone';

const SETTINGS = '.skiff/settings.json';

export const skiff = defineAdapter({
  contract: 1,
  id: 'skiff',
  name: 'Skiff',
  executable: 'skiff',
  evidence: 'documentation',
  markers: ['.skiff', 'SKIFF.md'],
  hookFiles: [SETTINGS],
  gaps: ['A hook cannot ask, so ask becomes deny.'],
  nextSteps: ['Restart Skiff, which reads its settings once.'],

  // Skiff loads SKIFF.md and nothing else, so Keelson has to carry the team's AGENTS.md there.
  instructions: () => ({
    root: 'SKIFF.md',
    loads: [{ glob: 'SKIFF.md' }],
    adopts: [{ glob: 'SKIFF.md' }, agentsFile],
  }),

  // An `item` joins a list that may hold the team's own hooks, and a `key` is Keelson's alone.
  plan() {
    const hooks = Object.keys(EVENTS).map((event) => ({
      file: SETTINGS,
      path: ['hooks', event],
      as: 'item',
      value: hookCommand('skiff'),
    }));
    return { edits: [...hooks, { file: SETTINGS, path: ['servers', 'keelson'], as: 'key', value: mcpCommand() }] };
  },

  codec,
  codecScript,
});
