import type { Fields, HostAssets, HostContext, HostServers, ServerFile } from '@keelson/core';
import {
  bracedVariables,
  editorVariables,
  readTools,
  spellBraced,
  type ToolNames,
  writeTools,
} from '@keelson/core/assets';

// The aliases are VS Code's older names, and Claude Code's, which it understands in that host's files.
const TOOLS: ToolNames = {
  names: {
    read: ['read'],
    search: ['search'],
    edit: ['edit', 'create'],
    execute: ['run'],
    web: ['fetch', 'browse'],
    agent: ['delegate'],
  },
  aliases: {
    view: ['read'],
    'read/readFile': ['read'],
    codebase: ['read', 'search'],
    'search/codebase': ['read', 'search'],
    grep: ['search'],
    glob: ['search'],
    write: ['edit', 'create'],
    multiEdit: ['edit', 'create'],
    editFiles: ['edit', 'create'],
    'edit/editFiles': ['edit', 'create'],
    shell: ['run'],
    bash: ['run'],
    runCommands: ['run'],
    'execute/runInTerminal': ['run'],
    fetch: ['fetch'],
    'web/fetch': ['fetch'],
    webFetch: ['fetch', 'browse'],
    webSearch: ['fetch', 'browse'],
    task: ['delegate'],
    todo: [],
  },
  mcp: {
    pattern: /^(?!(?:read|search|edit|execute|web|vscode)\/)([\w-]+)\/([\w-]+|\*)$/,
    spell: (server, tool) => `${server}/${tool ?? '*'}`,
  },
};

/** The CLI reads .github/mcp.json only while there is no .mcp.json, which Claude Code needs. */
export const hasOnlyOwnFile = ({ tree }: HostContext): boolean =>
  tree.has('.github/mcp.json') && !tree.has('.mcp.json');

export const serverFile = (context: HostContext): string =>
  hasOnlyOwnFile(context) && !context.hosts.includes('claude') ? '.github/mcp.json' : '.mcp.json';

const read = ({ tools, ...rest }: Fields): Fields => ({
  ...rest,
  onlyTools: String(tools) === '*' ? undefined : tools,
});

function servers(context: HostContext): HostServers {
  const written = serverFile(context);
  const portable = (file: string): ServerFile => ({
    file,
    key: 'mcpServers',
    syntax: bracedVariables,
    read,
    partial: file !== written,
  });
  return {
    files: [
      ...[...new Set([written, '.github/mcp.json'])].map(portable),
      { file: '.vscode/mcp.json', key: 'servers', syntax: editorVariables, partial: true },
    ],
    // Claude Code reads the same file, and would take no notice of a list of tools.
    lacks: context.hosts.includes('claude') ? ['cwd', 'onlyTools', 'exceptTools'] : ['exceptTools'],
    spell: spellBraced,
    write: ({ onlyTools, ...server }) => ({ ...(server.url && { type: 'http' }), ...server, tools: onlyTools }),
  };
}

export const assets = (context: HostContext): HostAssets => ({
  skills: {
    folders: ['.agents/skills', '.github/skills'],
    borrows: ['.claude/skills'],
    nested: true,
    needs: ['yaml'],
    manual: 'frontmatter',
  },
  // Only VS Code's older agent reads prompt files. GitHub's replacement for them is a skill.
  commands: {
    folders: [
      {
        folder: '.github/prompts',
        ending: '.prompt.md',
        syntax: [{ pattern: /\$\{input:([^:}]+)[^}]*\}/g, read: ([name = '']) => ({ kind: 'input', name }) }],
      },
    ],
    borrows: [{ folder: '.claude/commands', ending: '.md' }],
  },
  subagents: {
    folders: [
      { folder: '.github/agents', ending: '.agent.md' },
      { folder: '.github/agents', ending: '.md' },
    ],
    borrows: [{ folder: '.claude/agents', ending: '.md', nested: true }],
    limitsOf: ({ tools }) => readTools(TOOLS, tools),
    fieldsFor: (limits) => ({ tools: limits && writeTools(TOOLS, limits) }),
    whyNot: (fields) =>
      fields['disable-model-invocation'] === true || fields.infer === false
        ? 'Only a person may start it, which no other host can be told.'
        : undefined,
  },
  servers: servers(context),
});
