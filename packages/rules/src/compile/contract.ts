// Keelson's own words to an agent: how to use it, and which rules there are to ask for.
import { findCheckout, layout, mcpCommand, projectPath, type Rule } from '@keelson/core';

/** A line that every host gets, by which a test can count how often the rules arrive. */
export const CONTRACT_LINE = 'Never work around a refusal: ask the user.';

/** A command that starts the launcher from any folder of the project, in a POSIX shell or PowerShell. */
function launcherCommand(root: string): string {
  const top = findCheckout(root)?.top;
  const folder = top && projectPath(top, root);
  if (folder === undefined || /["$`!\\]/.test(folder)) return `node -e "${mcpCommand().args[1]}"`;
  return `node "$(git rev-parse --show-toplevel)/${folder && `${folder}/`}${layout.launcher}"`;
}

export function contractFor(root: string): string {
  return `## Keelson

\`keelson\` means \`${launcherCommand(root)}\`, or its MCP tools.

- Start with \`keelson boot\`, unless its context has arrived.
- Search with \`keelson memory recall <query>\`. Keep what you learn with \`keelson memory add <text>\`.
- Before a destructive command, run \`keelson guard check -- <command>\`. ${CONTRACT_LINE}
- Follow the rules in \`${layout.rules}/\` whose \`paths\` match your files. After changing a rule, run \`keelson sync\`.
- Say "done" only after the checks pass.`;
}

/** In most hosts, this list is the only way in for a rule that an agent or a person has to ask for. */
export function indexOf(rules: readonly Rule[]): string {
  const [requested, manual] = ['requested', 'manual'].map((kind) => rules.filter(({ when }) => when === kind));
  const lines = [
    ...(requested ?? []).map(({ file, description }) => `- \`${file}\`: ${description}`),
    ...(manual ?? []).map(({ file }) => `- \`${file}\`: only when the user names it`),
  ];
  return `Read these only when they apply:\n\n${lines.join('\n')}`;
}
