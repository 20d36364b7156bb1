// The adapter from the manual of release 0.1.0. It has to go on loading, so never edit it.
const codecScript = `exports.codec = {
  decode: ({ payload }) => ({
    type: 'before-tool', name: 'beforeCommand', session: payload.id,
    actions: [{ kind: 'command', command: payload.command }],
    takesContext: false, canAsk: false,
  }),
  encode: ({ refusal }) => ({ stdout: JSON.stringify({ refuse: refusal?.reason }) }),
};`;
const compiled = {};
new Function('exports', codecScript)(compiled);

export const skiff = {
  contract: 1,
  id: 'skiff',
  name: 'Skiff',
  executable: 'skiff',
  evidence: 'documentation',
  markers: ['.skiff'],
  hookFiles: ['.skiff/settings.json'],
  partial: ['memory', 'stop'],
  gaps: ['It has no start or stop hook.'],
  nextSteps: [],
  instructions: () => ({ root: 'SKIFF.md', loads: [{ glob: 'SKIFF.md' }], adopts: [{ glob: 'SKIFF.md' }] }),
  plan: () => ({
    edits: [
      {
        file: '.skiff/settings.json',
        path: ['beforeCommand'],
        as: 'item',
        value: 'node .keelson/hooks/launch.cjs hook skiff',
      },
    ],
  }),
  codec: compiled.codec,
  codecScript,
};
