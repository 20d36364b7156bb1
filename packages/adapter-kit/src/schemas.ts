// The shape of an adapter, and of what its two required functions return. It follows core's `Adapter` interface.

// JSON Schema has no type for a function, so one is whatever is none of its types.
const method = { not: { type: ['object', 'array', 'string', 'number', 'boolean', 'null'] } };
const flag = { type: 'boolean' };
const text = { type: 'string' };
const filled = { type: 'string', minLength: 1 };
const choice = (...values: unknown[]) => ({ enum: values });
const list = (items: object) => ({ type: 'array', items });
const object = (needed: object, optional: object = {}) => ({
  type: 'object',
  properties: { ...needed, ...optional },
  required: Object.keys(needed),
});

const adapter = object(
  {
    contract: { type: 'integer' },
    id: { type: 'string', pattern: '^[a-z][a-z-]*$' },
    name: filled,
    executable: filled,
    evidence: choice('run', 'documentation'),
    markers: list(text),
    hookFiles: list(text),
    gaps: list(text),
    nextSteps: list(text),
    instructions: method,
    plan: method,
    codec: object({ decode: method, encode: method }, { isOwn: method, isBorrowed: method }),
    codecScript: filled,
  },
  {
    skillFolders: list(text),
    asks: flag,
    partial: list(choice('memory', 'stop')),
    assets: method,
    cloud: method,
    knownHosts: method,
    specialistFile: method,
    trustProblems: method,
    plugin: method,
    history: method,
    headless: object({ launch: method, read: method }, { litter: list(text) }),
    probe: object(
      {
        protocol: choice('messages', 'responses', 'chat-completions', 'generate-content'),
        launch: method,
        shell: method,
        read: method,
        mcp: method,
      },
      { exitsAtStop: flag },
    ),
  },
);

const files = list(object({ glob: filled }));

export const schemas = {
  adapter,
  instructions: object({ root: filled, loads: files, adopts: files }),
  plan: object({ edits: list(object({ file: filled })) }),
};
