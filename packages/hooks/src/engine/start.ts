// What a conversation is told when it starts or is resumed, and what memory learns from the journal first.
import { type Boot, bootContext, resumeContext } from '@keelson/boot';
import { learnFromJournal, recap } from '@keelson/journal/start';
import { loopStatus } from '@keelson/loop';
import type { Memory } from '@keelson/memory';
import { openPersonalMemory } from '@keelson/vault/locate';
import { runStatus } from '@keelson/workflows';
import type { NamedRequest } from './proof.ts';

export async function learn({ hasLesson, claim }: NamedRequest, memory: Memory): Promise<void> {
  // A checkout that cannot be written still gets its memory.
  const learned = await learnFromJournal(memory).catch(() => []);
  // The conversation that gave the lesson needs no reminder of it.
  if (hasLesson) for (const id of learned) claim(`record ${id}`);
}

function situation(request: NamedRequest): { status: string[]; journal: string[]; since?: number } {
  const { root, env, host, event, command, resumed } = request;
  // A subagent has its brief, and the rest of the work would only distract it.
  const isSubagent = event.subagent ?? event.parent;
  const past = isSubagent
    ? undefined
    : recap({ root, env, reader: { host, session: event.session }, isResumed: resumed });
  return {
    status: [...loopStatus(request, event.session), ...runStatus(root, command)],
    journal: past?.lines ?? [],
    since: past?.lastActive,
  };
}

export async function onStart(
  request: NamedRequest,
  memory: Memory,
  budget: number,
  characters: number,
): Promise<Boot> {
  const { root, env, command } = request;
  const personal = openPersonalMemory({ root, env, hurried: true });
  try {
    return await bootContext(memory, { ...situation(request), budget, personal, characters, command });
  } finally {
    personal?.close();
  }
}

export const onResume = (request: NamedRequest, memory: Memory): Promise<string> =>
  resumeContext(memory, situation(request));
