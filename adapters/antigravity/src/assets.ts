import type { HostAssets } from '@keelson/core';
import { dollarSyntax, readTools, type ToolNames, writeTools } from '@keelson/core/assets';

const TOOLS: ToolNames = {
  names: {
    view_file: ['read'],
    list_dir: ['search'],
    grep_search: ['search'],
    find_by_name: ['search'],
    replace_file_content: ['edit'],
    write_to_file: ['create'],
    run_command: ['run'],
  },
  aliases: { multi_replace_file_content: ['edit'], read_url_content: ['fetch'], search_web: ['browse'] },
};

export const assets = (): HostAssets => ({
  skills: { folders: ['.agents/skills'], borrows: ['.agent/skills'] },
  commands: {
    folders: ['.agents/workflows', '.agent/workflows'].map((folder) => ({
      folder,
      ending: '.md',
      syntax: dollarSyntax(),
      retired: true,
    })),
  },
  subagents: {
    folders: [{ folder: '.agents/agents', ending: '.md' }],
    limitsOf: ({ tools }) => readTools(TOOLS, tools),
    fieldsFor(limits) {
      const tools = limits && writeTools(TOOLS, limits);
      return tools?.length === 0 ? undefined : { subagent: true, tools };
    },
  },
  servers: {
    // It expands no variables: github.com/google-antigravity/antigravity-cli/issues/233.
    files: [
      {
        file: '.agents/mcp_config.json',
        key: 'mcpServers',
        syntax: [],
        read: ({ serverUrl, disabledTools, ...rest }) => ({ url: serverUrl, ...rest, exceptTools: disabledTools }),
      },
    ],
    lacks: ['cwd', 'onlyTools'],
    spell: () => undefined,
    write: ({ url, type: _, exceptTools, ...rest }) => ({ serverUrl: url, ...rest, disabledTools: exceptTools }),
  },
});
