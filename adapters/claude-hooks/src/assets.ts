import {
  type Fields,
  type HostAssets,
  type HostCommands,
  type HostContext,
  type HostServers,
  type ToolLimits,
  toolKinds,
} from '@keelson/core';
import {
  bracedVariables,
  dollarSyntax,
  readTools,
  spellBraced,
  type ToolNames,
  withoutShellMarks,
  writeTools,
} from '@keelson/core/assets';
import { objectIn } from '@keelson/core/codec';

const TOOLS: ToolNames = {
  names: {
    Read: ['read'],
    Grep: ['search'],
    Glob: ['search'],
    Edit: ['edit'],
    Write: ['create'],
    Bash: ['run'],
    WebFetch: ['fetch'],
    WebSearch: ['browse'],
    Agent: ['delegate'],
  },
  aliases: {
    LS: ['search'],
    MultiEdit: ['edit'],
    Task: ['delegate'],
    'Bash(*)': ['run'],
    'mcp__*': ['mcp'],
    TodoWrite: [],
    BashOutput: [],
    KillShell: [],
  },
  mcp: {
    pattern: /^mcp__([\w-]+?)(?:__([\w-]+|\*))?$/,
    spell: (server, tool) => (tool ? `mcp__${server}__${tool}` : `mcp__${server}`),
  },
};

/** A denial of part of a tool, such as `Bash(rm *)`, can only be carried as a denial of all of it. */
function deniedBy({ disallowedTools, permissionMode }: Fields): ToolLimits {
  const { kinds = [], mcp = [] } = readTools(TOOLS, String(disallowedTools ?? '').replace(/\([^)]*\)/g, '')) ?? {};
  const planning = permissionMode === 'plan' ? (['edit', 'create', 'run'] as const) : [];
  return { kinds: [...kinds, ...planning, ...(mcp.length > 0 ? (['mcp'] as const) : [])], mcp };
}

function limitsOf(fields: Fields): ToolLimits | undefined {
  const allowed = readTools(TOOLS, fields.tools);
  const denied = deniedBy(fields);
  if (denied.kinds.length === 0) return allowed;
  return {
    ...allowed,
    kinds: (allowed?.kinds ?? toolKinds).filter((kind) => !denied.kinds.includes(kind)),
    mcp: allowed?.mcp?.filter(({ server }) => !denied.mcp?.some((other) => other.server === server)),
  };
}

// It counts from $0. Commands from before it did start at $1, and nobody uses only a second argument.
const firstArgumentOf = (text: string) => (/(?<!\\)\$0(?![\d.,])|\$ARGUMENTS\[/.test(text) ? 0 : 1);

const commands: HostCommands = {
  folders: [
    {
      folder: '.claude/commands',
      ending: '.md',
      nested: true,
      openToModel: true,
      syntax: [
        { pattern: /\$ARGUMENTS\[(\d+)\]/g, read: ([index]) => ({ kind: 'argument', position: Number(index) + 1 }) },
        ...dollarSyntax(firstArgumentOf),
      ],
    },
  ],
  writer: {
    fields: ({ description, hint, manual }) => ({
      description,
      'argument-hint': hint,
      'disable-model-invocation': manual || undefined,
    }),
    spell(placeholder) {
      if (placeholder.kind === 'argument') return `$ARGUMENTS[${placeholder.position - 1}]`;
      return placeholder.kind === 'arguments' ? '$ARGUMENTS' : undefined;
    },
    escape: (text) => withoutShellMarks(text).replace(/(?<!\\)\$(?=\d|ARGUMENTS)/g, '\\$'),
  },
};

function servers({ tree }: HostContext): HostServers {
  const switchedOff = [objectIn(tree.json('.claude/settings.json')).disabledMcpjsonServers].flat();
  return {
    files: [
      {
        file: '.mcp.json',
        key: 'mcpServers',
        syntax: [
          { pattern: /\$\{CLAUDE_PROJECT_DIR(?::-[^}]*)?\}/g, read: () => ({ kind: 'project' }) },
          { pattern: /(\$\{CLAUDE_PLUGIN_\w+[^}]*\})/g, read: ([text = '']) => ({ kind: 'private', text }) },
          ...bracedVariables,
        ],
        read: (entry, name) => (switchedOff.includes(name) ? { ...entry, disabled: true } : entry),
      },
    ],
    lacks: ['cwd', 'onlyTools', 'exceptTools'],
    spell: spellBraced,
    write: (server) => (server.url ? { type: 'http', ...server } : { ...server }),
  };
}

export const assets = (context: HostContext): HostAssets => ({
  skills: { folders: ['.claude/skills'], manual: 'frontmatter' },
  commands,
  subagents: {
    folders: [{ folder: '.claude/agents', ending: '.md', nested: true }],
    restrictions: ['hooks', 'isolation'],
    limitsOf,
    fieldsFor(limits) {
      const tools = limits && writeTools(TOOLS, limits).join(', ');
      return tools === '' ? undefined : { tools };
    },
  },
  servers: servers(context),
  // It reads no such file, but many teams keep one in that belief.
  ignore: { others: ['.claudeignore'] },
});
