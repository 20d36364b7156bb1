// Calls a project's hook as its host would.
import { dirname } from 'node:path';
import type { Payload } from '@keelson/core';
import type { Project, Run } from './project.ts';

export interface Call {
  payload: Payload;
  /** For a host whose command line names the event. */
  eventName?: string;
}

function objectInside(text: string): object | undefined {
  try {
    return text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A copy with every string changed, also in JSON that a host sends inside a string. Changing the payload's JSON text
 * instead would break it with the backslashes of a Windows path.
 */
export function withStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_key, item) => {
    if (typeof item !== 'string') return item;
    const nested = objectInside(item);
    return nested ? JSON.stringify(withStrings(nested, change)) : change(item);
  });
}

/**
 * The hook command for an event, as the host's own settings hold it. One that names the launcher by a relative path
 * has to start in the folder of those settings, which is then its `cwd`.
 */
export function installedHook(project: Project, host: string, eventName?: string): { command: string; cwd?: string } {
  for (const [file, text] of Object.entries(project.files())) {
    const command = (String(text).match(/"node (?:[^"\\]|\\.)*"/g) ?? [])
      .filter((quoted) => quoted.includes(` hook ${host}`))
      .map((quoted): string => JSON.parse(quoted))
      .find((line) => line.endsWith(` hook ${host} ${eventName}`) || line.endsWith(` hook ${host}`));
    if (command) return command.startsWith('node -e ') ? { command } : { command, cwd: dirname(file) };
  }
  throw new Error(`No hook is installed for ${host} ${eventName}.`);
}

/** Runs the hook command that is installed for `host`, with a payload in which `/repo` stands for the project. */
export function fireHook(
  project: Project,
  host: string,
  { payload, eventName }: Call,
  options: { cwd?: string; env?: Record<string, string> } = {},
): Run {
  const inProject = (text: string) => text.replace(/(?<=^|")\/repo/g, () => project.root);
  const input = JSON.stringify(withStrings(payload, inProject));
  const { command, cwd = options.cwd } = installedHook(project, host, eventName);
  return project.run('sh', ['-c', command], { ...options, cwd, input });
}
