// Calls a project's hook as its host would.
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

/** The hook command for an event, as the host's own settings hold it. */
export function installedCommand(project: Project, host: string, eventName?: string): string {
  const strings = Object.values(project.files()).flatMap(
    (text) => String(text).match(/"node -e (?:[^"\\]|\\.)*"/g) ?? [],
  );
  const command = strings
    .map((text): string => JSON.parse(text))
    .find((line) => line.endsWith(` hook ${host} ${eventName}`) || line.endsWith(` hook ${host}`));
  if (!command) throw new Error(`No hook is installed for ${host} ${eventName}.`);
  return command;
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
  return project.run('sh', ['-c', installedCommand(project, host, eventName)], { ...options, input });
}
