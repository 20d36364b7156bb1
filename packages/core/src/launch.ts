// The commands that host configs hold. Hosts pin them by hash, so they must never change.
import { posix } from 'node:path';
import type { HookEvent } from './contracts/hook.ts';
import { layout } from './files/project.ts';

// Walks up to the launcher. It has no character that sh, PowerShell or cmd treats specially inside double quotes.
function finder(projectVariable?: string, whenMissing = 'break'): string {
  const start = `${projectVariable ? `process.env.${projectVariable}||` : ''}process.cwd()`;
  return (
    `for(let d=${start},p;;p=d,d=path.dirname(d)){if(d===p)${whenMissing};` +
    `let f=d+'/${layout.launcher}';if(fs.existsSync(f)){require(f)(process.argv.slice(1));break}}`
  );
}

const NO_PROJECT =
  `Keelson: no project is set up at or above '+process.cwd()+'. To start the server from here, ` +
  `use the command node with the arguments PROJECT/${layout.launcher}, mcp and serve.`;

interface HookPlace {
  eventName?: string;
  /** A variable in which the host gives the project folder, for hosts whose hooks follow the agent out of it. */
  projectVariable?: string;
  /** The folder of the project in which the host always starts its hooks. The line then needs no quotes. */
  startsIn?: string;
}

/** The shell line for a hook. It works in any shell, and unless `startsIn` is given, from any subfolder. */
export function hookCommand(host: string, { eventName, projectVariable, startsIn }: HookPlace = {}): string {
  const script =
    startsIn === undefined ? `-e "${finder(projectVariable)}"` : posix.relative(`/${startsIn}`, `/${layout.launcher}`);
  return [`node ${script} hook`, host, eventName].filter(Boolean).join(' ');
}

/**
 * How to start the MCP server. `projectFolder` is the host's own placeholder for the project, if it has one. With
 * `mayStartOutside`, a start outside any project fails and says what to do.
 */
export function mcpCommand(
  projectFolder?: string,
  options: { mayStartOutside?: boolean } = {},
): { command: string; args: string[] } {
  const whenMissing = options.mayStartOutside ? `{console.error('${NO_PROJECT}');process.exit(1)}` : undefined;
  const launcher = projectFolder ? [`${projectFolder}/${layout.launcher}`] : ['-e', finder(undefined, whenMissing)];
  return { command: 'node', args: [...launcher, 'mcp', 'serve'] };
}

/** Seconds that a hook may take. A stop hook may have to wait for a whole test suite. */
export function hookTimeout(event: HookEvent['type']): number {
  return event === 'stop' ? 900 : 60;
}
