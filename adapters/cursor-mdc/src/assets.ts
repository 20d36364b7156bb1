import type { HostAssets } from '@keelson/core';
import { changesFiles, dollarSyntax, editorVariables, READ_ONLY } from '@keelson/core/assets';

export const assets = (): HostAssets => ({
  skills: {
    folders: ['.agents/skills', '.cursor/skills'],
    borrows: ['.claude/skills', '.codex/skills'],
    nested: true,
    listsCopies: true,
    manual: 'frontmatter',
  },
  commands: {
    // It has no placeholders, and adds what was typed to the end. People write Claude Code's all the same.
    folders: [{ folder: '.cursor/commands', ending: '.md', syntax: dollarSyntax() }],
    writer: { fields: () => ({}), spell: () => undefined },
  },
  subagents: {
    folders: [{ folder: '.cursor/agents', ending: '.md' }],
    borrows: [{ folder: '.claude/agents', ending: '.md' }],
    limitsOf: ({ readonly }) => (readonly === true ? READ_ONLY : undefined),
    fieldsFor: (limits) => ({ readonly: changesFiles(limits) ? undefined : true }),
  },
  servers: {
    files: [{ file: '.cursor/mcp.json', key: 'mcpServers', syntax: editorVariables }],
    lacks: ['cwd', 'onlyTools', 'exceptTools'],
    spell(placeholder) {
      if (placeholder.kind === 'variable') return `\${env:${placeholder.name}}`;
      return placeholder.kind === 'project' ? '${workspaceFolder}' : undefined;
    },
    // It finds out by itself which transport an address has.
    write: ({ type: _, ...server }) => (server.url ? server : { type: 'stdio', ...server }),
  },
  ignore: { file: '.cursorignore' },
});
