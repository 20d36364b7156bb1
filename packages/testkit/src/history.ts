import type { Adapter, HistoryRequest, HostNote, PastConversation } from '@keelson/core';
import type { Project } from './project.ts';

export interface History {
  conversations: PastConversation[];
  notes: HostNote[];
  /** The reason, by file. */
  skipped: Record<string, string>;
}

/** Everything that an adapter's reader finds for a project in its home. */
export async function readHistory(
  adapter: Adapter,
  { root, env }: Pick<Project, 'root' | 'env'>,
  more: Partial<HistoryRequest> = {},
): Promise<History> {
  const reader = await adapter.history?.();
  if (!reader) throw new Error(`The adapter "${adapter.id}" has no history.`);
  const found: History = { conversations: [], notes: [], skipped: {} };
  const skipped = (file: string, reason: string) => Object.assign(found.skipped, { [file]: reason });
  const request = { roots: [root], home: env.HOME ?? '', env, skipped, ...more };
  for await (const conversation of reader.conversations(request)) found.conversations.push(conversation);
  for await (const note of reader.notes?.(request) ?? []) found.notes.push(note);
  return found;
}

/** The text of a JSON Lines file. */
export function toJsonLines(entries: readonly unknown[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
