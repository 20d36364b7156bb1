// A gate's oracle, and whether its failure says anything about the code.
import type { Evidence } from '@keelson/loop';
import type { Session } from './session.ts';

export type RunOracle = (
  name: string,
  options?: { signal?: AbortSignal; expectRed?: boolean },
) => Promise<{
  green: boolean;
  command: string;
  output: string;
  commit?: string;
  /** Why a run that is not green is no real failure either. */
  inconclusive?: string;
}>;

/** How a shell, and cmd with 9009, says that it could not start a program. */
const NOT_STARTED = [126, 127, 9009];
/** A shell's 128 plus SIGHUP, SIGINT, SIGKILL or SIGTERM. */
const KILLED = [129, 130, 137, 143];

/** These exit as a failed test does. */
const NOTHING_RAN = [
  { by: 'cmd', says: /^'.+' is not recognized as an internal or external command/m },
  { by: 'sh', says: /^\S*sh: 0: (cannot|Can't) open /m },
  { by: 'npm', says: /^npm (error|ERR!) (Missing script|code ENOENT|could not determine executable)/im },
  { by: "npm init's script", says: /^"?Error: no test specified/m },
  { by: 'pnpm', says: /^\s?ERR_PNPM_NO_(SCRIPT|IMPORTER_MANIFEST_FOUND)/m },
  { by: 'Yarn', says: /^(error Command ".+" not found|Usage Error: Couldn't find a script)/m },
  { by: 'Node', says: /^Could not find '.+'$|^ {2}requireStack: \[\]/m },
  { by: 'Python', says: /^\S*python[\w.]*: (No module named|can't open file) /m },
  { by: 'make', says: /^g?make: \*\*\* (No rule to make target|No targets|\[.+\] Error 12[67]$)/m },
  { by: 'Jest or Vitest', says: /^No (tests|test files) found/m },
  { by: 'pytest or unittest', says: /^(=+ )?no tests ran\b/im },
];

function whyInconclusive({ green, exitCode, output }: Evidence): string | undefined {
  if (green) return undefined;
  if (exitCode === undefined || KILLED.includes(exitCode)) return 'did not run to its end';
  if (NOT_STARTED.includes(exitCode)) return 'could not be started';
  return NOTHING_RAN.some(({ says }) => says.test(output)) ? 'ran no tests' : undefined;
}

/** A run's file can come from anyone, so a gate can only name a trusted oracle. */
export function trustedOracles({ memory: { root, env } }: Session): RunOracle {
  return async (name, options) => {
    const { runOracle } = await import('@keelson/loop');
    const evidence = await runOracle(name, { ...options, root, env, byName: true });
    return { ...evidence, inconclusive: whyInconclusive(evidence) };
  };
}
