import type { Fields, HostAssets, HostCommands, HostServers } from '@keelson/core';
import { bracedVariables, readTools, spellBraced, type ToolNames, writeTools } from '@keelson/core/assets';
import { SETTINGS } from './instructions.ts';

const TOOLS: ToolNames = {
  names: {
    read_file: ['read'],
    list_directory: ['search'],
    glob: ['search'],
    grep_search: ['search'],
    replace: ['edit'],
    write_file: ['create'],
    run_shell_command: ['run'],
    web_fetch: ['fetch'],
    google_web_search: ['browse'],
    'mcp_*': ['mcp'],
  },
  aliases: { read_many_files: ['read'], search_file_content: ['search'], write_todos: [] },
  // The first underscore ends the server's name.
  mcp: { pattern: /^mcp_([^_]+)_([\w-]+|\*)$/, spell: (server, tool) => `mcp_${server}_${tool ?? '*'}` },
};

const commands: HostCommands = {
  folders: [
    {
      folder: '.gemini/commands',
      ending: '.toml',
      nested: true,
      bodyKey: 'prompt',
      syntax: [
        {
          pattern: /!\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+)\}/g,
          read: ([command = '']) => ({ kind: 'output', command }),
        },
        { pattern: /(?<=^|\s)@\{([^{}\s]*[./][^{}\s]*)\}/g, read: ([path = '']) => ({ kind: 'file', path }) },
        { pattern: /\{\{args\}\}/g, read: () => ({ kind: 'arguments' }) },
      ],
    },
  ],
  writer: {
    fields: ({ description }) => ({ description }),
    spell: ({ kind }) => (kind === 'arguments' ? '{{args}}' : undefined),
    // It has no way to escape these.
    escape: (text) => text.replaceAll('!{', '! {').replaceAll('{{args}}', '{{ args }}'),
  },
};

function read({ httpUrl, url, type, includeTools, excludeTools, ...rest }: Fields): Fields {
  // With no type it tries both transports, so only the address can tell.
  const guessed = /\/sse\/?$/.test(String(url)) ? 'sse' : undefined;
  return { ...rest, url: httpUrl ?? url, type: type ?? guessed, onlyTools: includeTools, exceptTools: excludeTools };
}

const servers: HostServers = {
  files: [
    {
      file: SETTINGS,
      key: 'mcpServers',
      syntax: [
        ...bracedVariables,
        { pattern: /\$([A-Za-z_]\w*)/g, read: ([name = '']) => ({ kind: 'variable', name }) },
      ],
      read,
    },
  ],
  spell: spellBraced,
  write: ({ url, type, onlyTools, exceptTools, ...rest }) => ({
    ...(type === 'sse' ? { url, type } : { httpUrl: url }),
    ...rest,
    includeTools: onlyTools,
    excludeTools: exceptTools,
  }),
};

export const assets = (): HostAssets => ({
  skills: {
    folders: ['.agents/skills', '.gemini/skills'],
    needs: ['fields'],
    hide: (name) => ({ file: SETTINGS, path: ['skills', 'disabled'], as: 'item', value: name }),
  },
  commands,
  subagents: {
    folders: [{ folder: '.gemini/agents', ending: '.md' }],
    names: /^[a-z\d_-]+$/,
    limitsOf: ({ tools }) => readTools(TOOLS, tools),
    fieldsFor(limits) {
      const tools = limits && writeTools(TOOLS, limits);
      return tools?.length === 0 ? undefined : { tools };
    },
    whyNot: ({ kind }) => (kind === 'remote' ? 'It is a remote agent.' : undefined),
  },
  servers,
  ignore: { file: '.geminiignore' },
});
