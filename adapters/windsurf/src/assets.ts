import type { HostAssets, HostContext, HostServers } from '@keelson/core';
import { dollarSyntax, editorVariables, readTools, type ToolNames, writeTools } from '@keelson/core/assets';
import { isLegacy, vendors } from './instructions.ts';

const TOOLS: ToolNames = {
  names: { read: ['read'], grep: ['search'], glob: ['search'], edit: ['edit'], write: ['create'], exec: ['run'] },
  mcp: { pattern: /^mcp__([\w-]+?)__([\w-]+|\*)$/, spell: (server, tool) => `mcp__${server}__${tool ?? '*'}` },
};

/** What it imports from each vendor, unless the project has switched that one off. */
const IMPORTED = {
  claude: { skills: '.claude/skills', servers: '.mcp.json' },
  cursor: { skills: '.cursor/skills', servers: '.cursor/mcp.json' },
  copilot: { skills: '.github/skills', servers: undefined },
  codex: { skills: '.codex/skills', servers: undefined },
};

const servers: HostServers = {
  files: [
    {
      file: '.devin/mcp_config.json',
      key: 'mcpServers',
      syntax: editorVariables,
      read: ({ transport, serverUrl, ...rest }) => ({ url: serverUrl, type: transport, ...rest }),
    },
  ],
  lacks: ['cwd', 'onlyTools', 'exceptTools'],
  spell: (placeholder) => (placeholder.kind === 'variable' ? `\${env:${placeholder.name}}` : undefined),
  write: ({ type = 'http', ...server }) => (server.url ? { ...server, transport: type } : server),
};

export function assets(context: HostContext): HostAssets {
  const legacy = isLegacy(context);
  const { reads } = vendors(context);
  const imported = Object.entries(IMPORTED).flatMap(([vendor, files]) => (reads(vendor) ? [files] : []));
  const [own, former] = legacy ? ['.windsurf', '.devin'] : ['.devin', '.windsurf'];
  return {
    skills: {
      folders: ['.agents/skills', `${own}/skills`],
      borrows: ['.windsurf/skills', ...imported.map(({ skills }) => skills)],
      listsCopies: true,
      needs: ['yaml'],
      manual: 'frontmatter',
    },
    commands: { folders: [{ folder: '.windsurf/workflows', ending: '.md', syntax: dollarSyntax(), retired: !legacy }] },
    subagents: {
      folders: [{ folder: '.devin/agents', ending: '.md' }],
      borrows: [{ folder: '.agents/agents', ending: '.md' }],
      limitsOf: (fields) => readTools(TOOLS, fields['allowed-tools']),
      fieldsFor(limits) {
        const tools = limits && writeTools(TOOLS, limits);
        return tools?.length === 0 ? undefined : { 'allowed-tools': tools };
      },
    },
    servers: legacy ? undefined : { ...servers, borrows: imported.flatMap(({ servers: file }) => file ?? []) },
    ignore: { file: `${own}ignore`, others: [`${former}ignore`, '.codeiumignore'] },
  };
}
