// The commands that host configs hold. Hosts pin them by hash, so they must never change.
import type { HookEvent } from './contracts/hook.ts';
import { layout } from './files/project.ts';

// Walks up to the launcher. It has no character that sh, PowerShell or cmd treats specially inside double quotes.
function finder(projectVariable?: string): string {
  const start = `${projectVariable ? `process.env.${projectVariable}||` : ''}process.cwd()`;
  return (
    `for(let d=${start},p;;p=d,d=path.dirname(d)){if(d===p)break;` +
    `let f=d+'/${layout.launcher}';if(fs.existsSync(f)){require(f)(process.argv.slice(1));break}}`
  );
}

/**
 * The shell line for a hook. It works from any subfolder and in any shell. `projectVariable` names a variable in
 * which the host gives the project folder, for hosts whose hooks follow the agent out of the project.
 */
export function hookCommand(host: string, options: { eventName?: string; projectVariable?: string } = {}): string {
  return [`node -e "${finder(options.projectVariable)}" hook`, host, options.eventName].filter(Boolean).join(' ');
}

/** How to start the MCP server. `projectFolder` is the host's own placeholder for the project, if it has one. */
export function mcpCommand(projectFolder?: string): { command: string; args: string[] } {
  const launcher = projectFolder ? [`${projectFolder}/${layout.launcher}`] : ['-e', finder()];
  return { command: 'node', args: [...launcher, 'mcp', 'serve'] };
}

/** Seconds that a hook may take. A stop hook may have to wait for a whole test suite. */
export function hookTimeout(event: HookEvent['type']): number {
  return event === 'stop' ? 900 : 60;
}
